"""`pentacade replay`. Only `export` opens a store."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentacade import games
from pentacade.cli.asking import asker
from pentacade.cli.options import ConfigFile, Database, GameName, Plain, Player, Yes, load_config
from pentacade.engine.errors import Failure
from pentacade.engine.prose import counted
from pentacade.host.names import LOCAL_PLAYER

if TYPE_CHECKING:
    from pentacade.host.replays.verifying import Difference

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

File = Annotated[Path, typer.Argument(help="A replay, from `replay export`.")]
Pack = Annotated[
    Path | None, typer.Option(help="The pack that it was played with, if not shipped.")
]

_MOST_LINES = 20


@app.callback()
def replay() -> None:
    """Export a game to a file; watch or verify one."""


@app.command()
def export(
    context: typer.Context,
    game: GameName,
    file: Annotated[Path, typer.Argument(help="Where to write it, as in my-game.replay.")],
    slot: Annotated[
        int | None, typer.Option(metavar="N", help="This slot, not the one last played.")
    ] = None,
    player: Player = None,
    pack: Pack = None,
    yes: Yes = False,
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    """Write a save's game so far to a file. A host can name any account with --player."""
    from pentacade.host.clerk import real_time
    from pentacade.host.replays import exporting, files
    from pentacade.store.files import drafted
    from pentacade.store.opening import locate, open_store

    before = context.find_root().params
    location = load_config(config, db=db or before["db"]).db
    name, referee = player or before["player"] or LOCAL_PLAYER, games.load(game, pack)
    place = locate(location)
    store_file = place if isinstance(place, Path) else None
    if store_file and not store_file.exists():
        raise Failure(
            f"There is no store at {store_file}. Play a game first, or name one with --db."
        )
    with closing(open_store(location)) as store:
        made, slot, caveat = exporting.export(store, name, referee, slot, real_time())
    with drafted(file, asker(yes), store_file) as draft:
        files.write(made, draft)
    whose = f"{made.header.player}'s {made.look.pack.title}, slot {slot},"
    print(f"Exported {whose} to {file}: {counted(made.commands, 'command')}.")
    if note := f"{made.lost_beginning} {caveat}".strip():
        print(note)


@app.command()
def watch(
    context: typer.Context,
    file: File,
    plain: Plain = False,
    web: Annotated[bool, typer.Option("--web", help="In your browser.")] = False,
) -> None:
    """Play a replay back. It needs neither its pack nor its release."""
    if plain and web:
        raise typer.BadParameter("give only one of --plain and --web.")
    from pentacade.host.replays import files

    if web:
        from pentacade.cli import serving

        serving.run_replay(files.read(file))
    else:
        from pentacade.cli import local

        is_plain = plain or context.find_root().params["plain"]
        local.run_replay(files.read(file), "plain" if is_plain else "screen")


@app.command()
def verify(file: File, pack: Pack = None) -> None:
    """Check a replay against the real rules. It reports the first difference."""
    from pentacade.fronts.reel import billing
    from pentacade.host.replays import files, verifying

    recorded = files.read(file)
    game = recorded.look.pack.game
    referee = games.load(game, pack) if game in games.GAME_IDS else None
    if (lacks := verifying.missing(recorded, referee)) or referee is None:
        lines = (f"  {files.inert(lack)}" for lack in lacks)
        raise Failure("\n".join([f"{file} can be watched, but not verified. Missing:", *lines]))
    if not verifying.has_its_packs_look(recorded, referee):
        raise Failure(f"{file} doesn't verify: its title, colours or art are not its pack's.")
    difference, summary = verifying.verify(recorded, referee)
    if difference:
        raise Failure(f"{file} doesn't verify. {_described(difference)}")
    print(f"Verified. {billing(recorded)}\nIt ends at: {files.inert(summary)}")


def _described(difference: "Difference") -> str:
    from pentacade.fronts.text import echoed, plain_text
    from pentacade.host.replays.files import inert

    number, step, what, *sides = difference
    given = f"'{echoed(step.input)}'" if step.input else step.kind
    recorded, found = ([inert(it) for it in plain_text(side).split("\n") if it] for side in sides)
    changed = [f"- {it}" for it in recorded if it not in found][:_MOST_LINES]
    changed += [f"+ {it}" for it in found if it not in recorded][:_MOST_LINES]
    lines = [f"At step {number:,} ({given}), {what}."]
    if changed:
        lines += ["The file has (-), and the rules give (+):", *(f"  {it}" for it in changed)]
    return "\n".join(lines)
