"""Carries bells between the nodes that share a PostgreSQL.

It only hurries them. A bell that is lost, as when a node is killed just after a commit, is made up
for at the next heartbeat.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator
from secrets import token_hex

import msgspec

from pentacade.host.bells import Bells
from pentacade.host.chores import Chore, alongside
from pentacade.store.base import Unavailable
from pentacade.store.postgres import PostgresStore
from pentacade.store.switchboard import LONGEST_SIGNAL, Line, line_to

_SHORTEST_GAP = 0.02
"""In seconds, between two batches, however busy the node is."""
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0
_MOST_WAITING = 10_000
_EVERYONE = None
"""In place of a topic."""

_SIGNAL = msgspec.json.Decoder(tuple[str, list[str | tuple[str, ...] | None]])
"""The node that sent it, and the topics. A channel comes back as a tuple that is equal to it."""

_log = logging.getLogger(__name__)


class Relay:
    def __init__(self, bells: Bells, store: PostgresStore) -> None:
        self._bells = bells
        self._store = store
        self._node = token_hex(8)
        self._waiting: set[Hashable] = set()
        self._has_news = asyncio.Event()

    async def run(self) -> None:
        self._bells.pass_on = self._queue
        async with alongside(self._keep_open(self._send)):
            await self._keep_open(self._receive)

    def _queue(self, topics: Iterable[Hashable]) -> None:
        self._waiting.update(topics)
        if len(self._waiting) > _MOST_WAITING:
            self._waiting = {_EVERYONE}
        self._has_news.set()

    async def _keep_open(self, use: Callable[[Line], Awaitable[None]]) -> None:
        pause = _FIRST_PAUSE
        while True:
            try:
                async with line_to(self._store) as line:
                    pause = _FIRST_PAUSE
                    await use(line)
            except Unavailable as trouble:
                if pause == _FIRST_PAUSE:
                    _log.warning("A line to the other nodes is down, for now: %s", trouble)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _send(self, line: Line) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            batch, self._waiting = self._waiting, set()
            try:
                for signal in _packed(self._node, batch):
                    await line.send(signal)
            except BaseException:
                self._queue(batch)
                raise
            await asyncio.sleep(_SHORTEST_GAP)

    async def _receive(self, line: Line) -> None:
        await line.listen()
        self._bells.ring_everyone()  # For whatever was rung while nothing listened.
        async for signal in line.signals():
            try:
                node, topics = _SIGNAL.decode(signal)
            except msgspec.DecodeError:  # From a later release, perhaps.
                node, topics = "", [_EVERYONE]
            if node == self._node:
                continue
            if _EVERYONE in topics:
                self._bells.ring_everyone()
            else:
                self._bells.ring_here(topics)


def _packed(node: str, topics: Iterable[Hashable]) -> Iterator[str]:
    """In signals that are short enough. A topic that fits in none rings everyone."""
    signal = msgspec.json.encode((node, listed := list(topics)))
    if len(signal) <= LONGEST_SIGNAL:
        yield signal.decode()
    elif half := len(listed) // 2:
        yield from _packed(node, listed[:half])
        yield from _packed(node, listed[half:])
    else:
        yield from _packed(node, [_EVERYONE])


async def on_one_node(
    store: PostgresStore, job: str, begin: Callable[[], Chore], retry_seconds: float
) -> None:
    """Do a job while no other node does. One that loses the store stops, and any may take over."""
    while True:
        try:
            async with line_to(store) as line:
                await line.claim(job, retry_seconds)
                async with alongside(line.hold()):
                    return await begin()
        except Unavailable:
            await asyncio.sleep(retry_seconds)
