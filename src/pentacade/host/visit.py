"""A visit: one connection to one save. This is all of the host that a game's screen needs."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from pentacade.engine.context import Job
from pentacade.engine.errors import Failure
from pentacade.engine.prose import prose
from pentacade.engine.referee import Referee
from pentacade.engine.view import Reply, Span
from pentacade.host import jobs
from pentacade.host.sitting import Bookmark, Sitting
from pentacade.store import receipts
from pentacade.store.base import Store, T

Clock = Callable[[], datetime]

POLL_SECONDS = 0.5

_log = logging.getLogger(__name__)


class Visit:
    def __init__(
        self, store: Store, clock: Clock, referee: Referee[Any], bookmark: Bookmark, opening: Reply
    ) -> None:
        self.pack = referee.pack
        self.latest = opening
        """The last reply. At first, the one that opens the game."""
        self._store = store
        self._clock = clock
        self._referee = referee
        self._bookmark = bookmark
        self._one_at_a_time = asyncio.Lock()

    async def send(self, line: str, command_id: str | None = None) -> Reply:
        """Play a command. The reply comes only once it is saved.

        A command that comes again with the same id gets the same reply, and has no second effect.
        """

        def play(sitting: Sitting) -> tuple[Reply, Job | None]:
            connection, account = sitting.connection, sitting.save.account
            if command_id and (reply := receipts.find(connection, account, command_id)):
                return reply, None
            reply = sitting.command(line)
            # A job is not done yet, and can safely be done twice, so its reply is not kept.
            if command_id and not sitting.job:
                receipts.keep(connection, account, command_id, reply, sitting.now)
            return reply, sitting.job

        try:
            reply, job = await self._transact(play)
            if job:
                async with self._one_at_a_time:
                    reply = replace(reply, log=[*reply.log, *await jobs.run(job)])
            self.latest = reply
        except Failure as failure:
            log = [prose(Span(str(failure), "bad"))]
            self.latest = Reply(False, log, self.latest.view, self.latest.actions)
        return self.latest

    async def poll(self) -> Reply | None:
        """What has happened without a command of ours, if anything has."""
        reply = await self._transact(Sitting.look)
        if not reply.log and reply.view == self.latest.view:
            return None
        self.latest = reply
        return reply

    @asynccontextmanager
    async def attended(self, on_news: Callable[[Reply], None]) -> AsyncIterator[None]:
        """Within this block the player is present, and news is passed on. After it, they leave."""

        async def listen() -> None:
            while True:
                await asyncio.sleep(POLL_SECONDS)
                with suppress(Failure):  # The next command will meet the trouble, and report it.
                    if reply := await self.poll():
                        on_news(reply)

        listener = asyncio.create_task(listen())
        try:
            yield
        finally:
            listener.cancel()
            await self.close()

    async def complete(self, line: str) -> list[str]:
        with suppress(Failure):
            return await self._transact(lambda sitting: self._referee.complete(sitting.seat, line))
        return []

    async def close(self) -> None:
        with suppress(Failure):  # Every move is saved already, and the lease will lapse.
            await self._transact(Sitting.depart)

    async def _transact(self, act: Callable[[Sitting], T]) -> T:
        def work(connection: Connection) -> tuple[T, Bookmark]:
            sitting = Sitting(connection, self._referee, self._bookmark, self._clock())
            return act(sitting), sitting.bookmark

        async with self._one_at_a_time:
            result, self._bookmark = await transact(self._store, work)
        return result


async def transact(store: Store, work: Callable[[Connection], T]) -> T:
    """Run one transaction. A bug is logged and becomes a Failure, with nothing written."""
    try:
        return await asyncio.wrap_future(store.submit(work))
    except Failure:
        raise
    except Exception as bug:
        _log.exception("A transaction was rolled back")
        raise Failure(
            "Sorry: that ran into a bug in Pentacade. Nothing was changed, and the details are in "
            "the log."
        ) from bug
