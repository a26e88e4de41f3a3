"""The commands and their options. Each imports what it needs when it runs, for a quick start."""

from pathlib import Path
from typing import Annotated

import typer

from pentacade import __version__, games
from pentacade.cli import admin, authoring, replays
from pentacade.cli.home import default_store
from pentacade.cli.options import ConfigFile, Database, GameName, Plain, Player, load_config
from pentacade.engine.dice import MAX_SEED
from pentacade.engine.errors import Failure
from pentacade.host.names import LOCAL_PLAYER

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(authoring.app)
app.add_typer(replays.app, name="replay")
app.add_typer(admin.app, name="admin")


def _version(asked: bool) -> None:
    if asked:
        print(f"pentacade {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def lobby(
    context: typer.Context,
    player: Player = None,
    db: Database = None,
    plain: Plain = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A self-hosted arcade. With no command, opens the lobby."""
    if context.invoked_subcommand is None:
        from pentacade.cli import local

        local.run_lobby(
            db or default_store(), player or LOCAL_PLAYER, "plain" if plain else "screen"
        )


@app.command()
def play(
    context: typer.Context,
    game: GameName,
    plain: Plain = False,
    json: Annotated[bool, typer.Option("--json", help="One JSON line for each command.")] = False,
    web: Annotated[bool, typer.Option("--web", help="In your browser, with no login.")] = False,
    player: Player = None,
    pack: Annotated[Path | None, typer.Option(help="Play this pack, not the shipped one.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Start another slot.")] = False,
    slot: Annotated[int | None, typer.Option(metavar="N", help="Resume this slot.")] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=MAX_SEED, help="Seed a new save.")
    ] = None,
    db: Database = None,
) -> None:
    """Play a game, from where you left off."""
    if plain + json + web > 1:
        raise typer.BadParameter("give only one of --plain, --json and --web.")
    if new and slot is not None:
        raise typer.BadParameter("--new starts a slot and --slot resumes one; give one of them.")
    from pentacade.cli import local
    from pentacade.host.host import NoSuchSave, Wish

    before = context.find_root().params  # These three may also come before `play`.
    store, name = db or before["db"] or default_store(), player or before["player"] or LOCAL_PLAYER
    referee, wish = games.load(game, pack), Wish(slot, new, seed)
    try:
        if web:
            from pentacade.cli import serving

            serving.run_solo(store, name, referee, wish)
        else:
            front: local.Front = (
                "json" if json else "plain" if plain or before["plain"] else "screen"
            )
            local.run_game(store, name, referee, wish, front)
    except NoSuchSave as failure:
        raise Failure(f"{failure} --new starts another.") from failure


@app.command()
def serve(
    context: typer.Context,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Where to listen: 127.0.0.1, or 0.0.0.0 for all."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="The site's port: 8000.")
    ] = None,
    ssh_port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="The port for SSH: 2222.")
    ] = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Host the arcade for others, in a browser and over SSH."""
    from pentacade.cli import serving

    db = db or context.find_root().params["db"]
    serving.run_server(load_config(config, host=host, port=port, ssh_port=ssh_port, db=db))


@app.command()
def discord(context: typer.Context, config: ConfigFile = None, db: Database = None) -> None:
    """Host the arcade as a Discord bot. Its token goes in TOKEN."""
    from pentacade.cli import serving

    serving.run_bot(load_config(config, db=db or context.find_root().params["db"]))
