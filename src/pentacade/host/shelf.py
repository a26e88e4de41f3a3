"""The games on offer, each with one pack."""

import asyncio
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from pentacade import games
from pentacade.engine.errors import Dismissed
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.referee import Referee


class Shelf:
    """A game that isn't given here has its shipped pack, which is loaded when it is wanted."""

    def __init__(self, loaded: Iterable[Referee[Any]] = ()) -> None:
        self._referees = {referee.game.id: referee for referee in loaded}

    @cached_property
    def posters(self) -> dict[str, Pack]:
        """By game, in lobby order."""
        loaded = {game: referee.pack for game, referee in self._referees.items()}
        return {game: loaded.get(game) or games.poster(game) for game in games.GAME_IDS} | loaded

    async def referee(self, game: str) -> Referee[Any]:
        if game not in self._referees:
            if game not in games.GAME_IDS:
                raise Dismissed(f"There is no such game. Choose from: {', '.join(games.GAME_IDS)}.")
            shipped = await asyncio.to_thread(games.load, game)
            self._referees.setdefault(game, shipped)  # Another may have been put there meanwhile.
        return self._referees[game]

    def put(self, referee: Referee[Any]) -> None:
        """In place of its game's pack. A visit that is open goes on with the one that it has."""
        self._referees[referee.game.id] = referee
        self.posters[referee.game.id] = referee.pack
