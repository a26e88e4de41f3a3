"""The commands for authors. Each imports what it needs when it runs, for a quick start."""

import os
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from pentacade import games
from pentacade.cli.home import default_store
from pentacade.cli.options import Database, GameName
from pentacade.engine.dice import MAX_SEED
from pentacade.engine.game import BotWithModes
from pentacade.engine.packs.loader import PackFolder
from pentacade.games import GAME_IDS

app = typer.Typer()


def _target(target: str) -> str:
    if target.lower() in GAME_IDS:
        return target.lower()
    if not os.access(target, os.F_OK):
        known = ", ".join(GAME_IDS)
        raise typer.BadParameter(f"{target!r} is neither a game ({known}) nor a pack.")
    return target


Target = Annotated[
    str, typer.Argument(callback=_target, help="A game's name, a pack's folder, or a stage.")
]
NewFolder = Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]


@app.command()
def new(
    game: GameName,
    folder: NewFolder,
    full: Annotated[bool, typer.Option("--full", help="Copy the whole shipped pack.")] = False,
) -> None:
    """Start a pack of your own: a small one that already plays."""
    from pentacade.studio.new import make

    print("\n".join(make(game, folder, full=full)))


@app.command()
def edit(
    pack: Annotated[Path, typer.Argument(help="A pack's folder, or a stage.")],
) -> None:
    """Edit a pack in your browser, and play it there."""
    if not os.access(pack, os.F_OK):
        game = str(pack).lower() if str(pack).lower() in GAME_IDS else "GAME"
        raise typer.BadParameter(
            f"there is no pack {str(pack)!r}. Make one: pentacade new {game} DIR"
        )
    from pentacade.cli import serving

    serving.run_editor(pack)


@app.command("import")
def import_(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="An SPRQ rooms.json.")],
    folder: NewFolder,
    db: Database = None,
) -> None:
    """Turn an SPRQ rooms.json into a pack, and the players in it into saves."""
    from pentacade.studio.importing import import_world

    store = db or context.find_root().params["db"] or default_store()
    print("\n".join(import_world(file, folder, store)))


@app.command()
def check(
    target: Target,
    json: Annotated[bool, typer.Option("--json", help="Print it all as JSON.")] = False,
) -> None:
    """Find every error in a pack, and say whether it can be won."""
    from pentacade.studio.check import check_path

    checked = check_path(_path(target))
    print(checked.as_json() if json else "\n".join(checked.lines()))
    if not checked.passed:
        raise typer.Exit(1)


@app.command()
def solve(
    target: Target,
    seed: Annotated[
        int, typer.Option(metavar="N", min=0, max=MAX_SEED, help="The seed of the save to win.")
    ] = 1,
    mode: Annotated[
        str | None, typer.Option("--mode", metavar="MODE", help="Win SPRQ in this mode.")
    ] = None,
) -> None:
    """Print commands that win a new save with that seed."""
    from pentacade.studio.progress import spinner

    referee = games.referee_for(_folder(target))
    bot = referee.game.bot()
    with spinner() as progress:
        if mode is None:
            commands = bot.solve(referee.pack, seed, progress)
        elif isinstance(bot, BotWithModes):
            commands = bot.solve_mode(referee.pack, mode, seed, progress)
        else:
            raise typer.BadParameter("this game has no modes.", param_hint="'--mode'")
    print("\n".join(commands))


@app.command()
def simulate(
    target: Target,
    runs: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 20,
    seed: Annotated[
        int, typer.Option(metavar="N", min=0, max=MAX_SEED, help="The first game's seed.")
    ] = 1,
    json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write a page, with plots.")
    ] = None,
) -> None:
    """Let bots play, and report on the game's balance."""
    from pentacade.studio.simulate import print_report, simulate

    outcome = simulate(_folder(target), runs, seed, page=report)
    if json:
        print(msgspec.json.encode(outcome).decode())
    else:
        print_report(outcome)


def _folder(target: str) -> PackFolder:
    return games.open_pack(_path(target))


def _path(target: str) -> Path:
    return games.shipped_pack(target) if target in GAME_IDS else Path(target)
