"""The cabinets on offer, each a game with one pack.

A game's own cabinet goes by the game's id, and one for an extra pack by `GAME.PACK`.
"""

import asyncio
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from pentacade import games
from pentacade.engine.errors import Dismissed
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.referee import Referee


def is_extra(cabinet: str) -> bool:
    return "." in cabinet


def _extra(game: str, pack: str) -> str:
    return f"{game}.{pack}"


class Shelf:
    """A game that isn't given here has its shipped pack, which is loaded when it is wanted."""

    def __init__(
        self, own: Iterable[Referee[Any]] = (), extras: Iterable[Referee[Any]] = ()
    ) -> None:
        self._referees = {referee.game.id: referee for referee in own}
        self._referees |= {_extra(it.game.id, it.pack.pack.id): it for it in extras}

    @cached_property
    def posters(self) -> dict[str, Pack]:
        """By cabinet, in lobby order."""
        loaded = {cabinet: referee.pack for cabinet, referee in self._referees.items()}
        return {game: loaded.get(game) or games.poster(game) for game in games.GAME_IDS} | loaded

    def cabinet_for(self, game: str, pack: str) -> str | None:
        """Where a save or a world is played, if its pack is on offer."""
        for cabinet in (game, _extra(game, pack)):
            if (poster := self.posters.get(cabinet)) and poster.pack.id == pack:
                return cabinet
        return None

    async def referee(self, cabinet: str) -> Referee[Any]:
        if cabinet not in self._referees:
            if cabinet not in games.GAME_IDS:
                raise Dismissed(f"There is no such game. Choose from: {', '.join(self.posters)}.")
            shipped = await asyncio.to_thread(games.load, cabinet)
            self._referees.setdefault(cabinet, shipped)  # One may have been put there meanwhile.
        return self._referees[cabinet]

    def put(self, referee: Referee[Any]) -> None:
        """In its game's own cabinet. A visit that is open goes on with the pack that it has."""
        self._referees[referee.game.id] = referee
        self.posters[referee.game.id] = referee.pack
