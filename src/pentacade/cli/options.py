"""Options that several commands share."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentacade.cli.home import home
from pentacade.engine.errors import Failure
from pentacade.games import GAME_IDS
from pentacade.host.names import checked_name

if TYPE_CHECKING:
    from pentacade.server.config import Config


def _game(name: str) -> str:
    if name.lower() not in GAME_IDS:
        raise typer.BadParameter(f"there is no game {name!r}. Choose from: {', '.join(GAME_IDS)}.")
    return name.lower()


def _player(name: str | None) -> str | None:
    try:
        return None if name is None else checked_name(name)
    except Failure as failure:
        raise typer.BadParameter(str(failure)) from failure


GameName = Annotated[str, typer.Argument(callback=_game, help=f"One of: {', '.join(GAME_IDS)}.")]
Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        help="The store: a path, sqlite:///FILE or postgresql://... Also read from PENTACADE_DB.",
    ),
]
ConfigFile = Annotated[
    Path | None,
    typer.Option(
        "--config",
        metavar="FILE",
        help="The server's settings. By default config.toml in the data folder, if it is there.",
    ),
]
Player = Annotated[
    str | None, typer.Option(metavar="NAME", callback=_player, help="Whose saves to use.")
]
Plain = Annotated[bool, typer.Option("--plain", help="Line by line, for screen readers and pipes.")]
Yes = Annotated[bool, typer.Option("--yes", help="Don't ask first.")]


def load_config(file: Path | None, **options: str | int | None) -> "Config":
    from pentacade.server.settings import load

    return load(home(), file, os.environ, {k: v for k, v in options.items() if v is not None})
