"""Tells connections when to look at the store again. A bell carries no news of its own.

Only this process rings. What another process writes is found at the next heartbeat.
"""

import asyncio
from collections import defaultdict
from collections.abc import Hashable, Iterable
from contextlib import suppress
from math import inf

LOBBY = "lobby"
"""Rung when someone speaks there, comes or goes."""
ACCOUNTS = "accounts"
"""Rung when a login is revoked. The other topics are a channel, a save's id and an account's."""


class Bells:
    def __init__(self, heartbeat: float) -> None:
        self.heartbeat = heartbeat
        self.ears: defaultdict[Hashable, set[Ear]] = defaultdict(set)

    def ring(self, *topics: Hashable, but: "Ear | None" = None) -> None:
        for topic in topics:
            for ear in self.ears.get(topic, ()):
                if ear is not but:
                    ear.rung.set()


class Ear:
    """Listens from `tune` until `close`, and remembers a bell that rings between two waits."""

    def __init__(self, bells: Bells, *topics: Hashable) -> None:
        self.rung = asyncio.Event()
        self._bells = bells
        self._topics: frozenset[Hashable] = frozenset()
        self.tune(topics)

    def tune(self, topics: Iterable[Hashable]) -> None:
        wanted, ears = frozenset(topics), self._bells.ears
        for topic in wanted - self._topics:
            ears[topic].add(self)
        for topic in self._topics - wanted:
            ears[topic].remove(self)
            if not ears[topic]:
                del ears[topic]
        self._topics = wanted

    def close(self) -> None:
        self.tune(())

    async def wait(self, at_most: float = inf) -> None:
        """Until a bell or a heartbeat, whichever comes first."""
        with suppress(TimeoutError):
            async with asyncio.timeout(min(at_most, self._bells.heartbeat)):
                await self.rung.wait()
        self.rung.clear()
