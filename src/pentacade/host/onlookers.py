"""Rations the looks that screens take for news, so that a crowd can't hold up a command."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from pentacade.store import presence

LOOKS_AT_ONCE = 4

_CROWD = 32
"""Of screens. Fewer can't keep the event loop busy with news."""
_REST_FACTOR, _LONGEST_REST = 6, 0.25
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
        """Held for a look, and for showing what it finds. A command waits behind only a few."""
        self.waiting += 1
        try:
            async with self._turns:
                yield
                if self.by_game.total() > _CROWD:
                    await _rest()
        finally:
            self.waiting -= 1

    @property
    def heartbeat(self) -> float:
        """The least time between a screen's looks when no bell rings."""
        return min(self.by_game.total() / _IDLE_LOOKS_A_SECOND, _SLOWEST)


async def _rest() -> None:
    """For longer, the busier the event loop is. So under load, news comes in fewer, larger lots."""
    began = time.perf_counter()
    for _ in range(2):  # The news is drawn or sent in the first of these rounds.
        await asyncio.sleep(0)
    await asyncio.sleep(min(_REST_FACTOR * (time.perf_counter() - began), _LONGEST_REST))
