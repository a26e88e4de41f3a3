"""Tells connections when to look at the store again. A bell carries no news of its own.

On PostgreSQL a relay carries it to the other nodes. Whatever else another process writes is found
at the next heartbeat.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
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
        self.pass_on: Callable[[Iterable[Hashable]], None] | None = None
        """To the other nodes. A topic must be text, or a tuple of texts."""

    def ring(self, *topics: Hashable, but: "Ear | None" = None) -> None:
        self.ring_here(topics, but)
        if topics and self.pass_on:
            self.pass_on(topics)

    def ring_everyone(self) -> None:
        """On this node."""
        self.ring_here(self.ears)

    def ring_here(self, topics: Iterable[Hashable], but: "Ear | None" = None) -> None:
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

    async def wait(self, at_most: float = inf, heartbeat: float = 0) -> None:
        """Until a bell or a heartbeat, whichever comes first. A slower heartbeat may be given."""
        heartbeat = max(heartbeat, self._bells.heartbeat)
        with suppress(TimeoutError):
            async with asyncio.timeout(min(at_most, heartbeat)):
                await self.rung.wait()
        self.rung.clear()
