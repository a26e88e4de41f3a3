"""The games in the arcade. This is the one place that names them."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

from pentacade.engine.conversion import Conversion
from pentacade.engine.errors import Failure
from pentacade.engine.game import Game
from pentacade.engine.packs.fields import Model
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.packs.manifest import MANIFEST_FILE, Pack
from pentacade.engine.referee import Referee
from pentacade.engine.workshop import Workshop

GAME_IDS = ("sprq", "mobquest", "moonchild", "turkey", "womon")
"""In lobby order. Each is a folder here, with a `game.py` that defines GAME, and a `pack/`."""


def game(game_id: str) -> Game[Any]:
    """A game is imported when it is first played, so that five start as fast as one."""
    found: Game[Any] = import_module(f"{__name__}.{game_id}.game").GAME
    return found


def workshop(game_id: str) -> Workshop:
    found: Workshop = import_module(f"{__name__}.{game_id}.workshop").WORKSHOP
    return found


def shipped_pack(game_id: str) -> Path:
    return Path(__file__).parent / game_id / "pack"


def open_pack(path: Path) -> PackFolder:
    """A pack's folder, or a lone stage, which borrows what it needs from the shipped pack."""
    if os.path.isfile(path) and path.name != MANIFEST_FILE:  # noqa: PTH113  (this one never raises)
        return PackFolder(shipped_pack("mobquest"), lone=path)
    return PackFolder(path.parent if path.name == MANIFEST_FILE else path)


def poster(game_id: str) -> Pack:
    """The shipped pack's title, look and achievements, without the cost of loading its world."""
    return PackFolder(shipped_pack(game_id), poster_only=True).load(Pack)


def load(game_id: str, pack: Path | None = None, hosting: Model | None = None) -> Referee[Any]:
    """A game with its shipped pack, or with another that must be for it, as a host has set it."""
    referee = referee_for(open_pack(pack or shipped_pack(game_id)))
    if referee.game.id != game_id:
        raise Failure(f"That pack is for {referee.game.id}. Try: pentacade play {referee.game.id}")
    if hosting:
        return Referee(referee.game, referee.pack.hosted(hosting), referee.pack_digest)
    return referee


def convert(world: object, title: str) -> Conversion:
    """The parsed rooms.json of the original SPRQ as a pack, with the shipped one's look."""
    converting = import_module(f"{__name__}.sprq.importing.converting")
    conversion: Conversion = converting.convert(world, title, poster("sprq").theme)
    return conversion


def referee_for(folder: PackFolder) -> Referee[Any]:
    """A pack, loaded and joined to the game that it is for."""
    its_game = game(folder.game_id(GAME_IDS))
    return Referee(its_game, folder.load(its_game.pack_model), folder.digest())
