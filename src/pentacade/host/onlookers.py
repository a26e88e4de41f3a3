"""Rations the looks that screens take for news, so that a crowd can't hold up a command."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from pentacade.store import presence

LOOKS_AT_ONCE = 4

_IDLE_LOOKS_A_SECOND = 250
_SLOWEST = presence.LEASE.total_seconds() / 4
"""A look also renews the player's lease."""


class Onlookers:
    def __init__(self) -> None:
        self.by_game: Counter[str] = Counter()
        self.waiting = 0
        self._turns = asyncio.Semaphore(LOOKS_AT_ONCE)

    @contextmanager
    def joined(self, game: str) -> Iterator[None]:
        self.by_game[game] += 1
        try:
            yield
        finally:
            self.by_game[game] -= 1

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Held for a look. However many want one, a command waits behind only a few."""
        self.waiting += 1
        try:
            async with self._turns:
                yield
        finally:
            self.waiting -= 1

    @property
    def heartbeat(self) -> float:
        """The least time between a screen's looks when no bell rings."""
        return min(self.by_game.total() / _IDLE_LOOKS_A_SECOND, _SLOWEST)
