"""A visit: one connection to one save. This is all of the host that a game's screen needs."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.prose import prose
from pentacade.engine.referee import Referee, Ruling
from pentacade.engine.view import Reply, Span
from pentacade.host import history
from pentacade.host.bells import LOBBY, Ear
from pentacade.host.chores import alongside
from pentacade.host.clerk import Clerk
from pentacade.host.jobs import Jobs
from pentacade.host.limits import Allowances
from pentacade.host.resends import spend_or_recall
from pentacade.host.sitting import Bookmark, Mark, Sitting
from pentacade.store import presence, receipts
from pentacade.store.base import T, Unavailable

_HISTORY = 16


class Visit:
    """Any of its methods raises Dismissed once the save is gone, or its owner banned."""

    def __init__(
        self,
        clerk: Clerk,
        jobs: Jobs,
        referee: Referee[Any],
        bookmark: Bookmark,
        opening: Reply,
        allowances: Allowances | None,
    ) -> None:
        self.pack = referee.pack
        self.save = bookmark.save
        self.latest = opening
        """The last reply. At first, the one that opens the game."""
        self._clerk = clerk
        self._jobs = jobs
        self._referee = referee
        self._bookmark = bookmark
        self._allowances = allowances
        self._ear = Ear(clerk.bells)
        self._one_at_a_time = asyncio.Lock()
        self._commands_begun = 0

    @property
    def mark(self) -> Mark:
        return Mark(self._referee.pack_digest, self._bookmark.place, self._bookmark.cursor)

    async def send(
        self, line: str, command_id: str | None = None, *, resends: bool = False
    ) -> Reply:
        """Play a command. The reply comes only once it is saved.

        A command that comes again with the same id gets the same answer, and has no second effect.
        A client that `resends` gets Unavailable in place of an answer, since an earlier try of its
        may have been saved.
        """
        began, outcome = time.perf_counter(), "failed"
        try:
            async with self._one_at_a_time:
                ruling = await self._rule_on(line, command_id)
                found = await self._jobs.run(self.save.account, ruling.job) if ruling.job else ()
            self.latest = replace(ruling.reply, log=[*ruling.reply.log, *found])
            outcome = "ok" if self.latest.ok else "refused"
            if self.latest.view.changes_at:
                self._ear.rung.set()  # The listener has an earlier deadline to learn of.
            if ruling.spoke and self._allowances and not self._silenced():
                self._allowances.chat.spend(self.save.account)
        except Dismissed:
            raise
        except Failure as failure:
            if resends and isinstance(failure, Unavailable):
                self._clerk.on_command(self.save.game, outcome, time.perf_counter() - began)
                raise
            log = [prose(Span(str(failure), "bad"))]
            self.latest = Reply(False, log, self.latest.view, self.latest.actions)
        self._clerk.on_command(self.save.game, outcome, time.perf_counter() - began)
        return self.latest

    async def follow(self, link: str) -> Reply:
        """Play a command that came in an address, if it is one that may."""
        if not self._referee.is_linkable(link):
            refusal = prose("That link asks for something that only you can type.", tone="warning")
            return replace(self.latest, ok=False, log=[refusal])
        return await self.send(link)

    async def poll(self) -> Reply | None:
        """What has happened without a command of ours, if anything has."""
        async with self._one_at_a_time:
            reply = await self._transact(Sitting.look)
        if not reply.log and (reply.view, reply.actions) == (self.latest.view, self.latest.actions):
            return None
        self.latest = reply
        return reply

    @asynccontextmanager
    async def attended(
        self, on_news: Callable[[Reply], None], *, live: bool = False, by_post: bool = False
    ) -> AsyncIterator[None]:
        """Within this block the player is present, and news is passed on. After it, they leave.

        A `live` screen redraws by itself, so a game may time its player. One who plays `by_post`
        has no connection to lose, so their leaving means only that they have gone quiet.
        """

        async def listen() -> None:
            while True:
                try:
                    await self._pass_on_news(on_news)
                except Dismissed:
                    raise
                except Failure:
                    continue  # The next command will meet the trouble, and report it.

        self._bookmark = replace(self._bookmark, is_live=live, is_by_post=by_post)
        self._tune()
        try:
            with self._clerk.onlookers.joined(self.save.game):
                async with alongside(listen()):
                    yield
        finally:
            await self.close()

    async def complete(self, line: str) -> list[str]:
        with suppress(Failure):
            if self._allowances:
                self._allowances.commands.spend(self.save.account)
            async with self._one_at_a_time:
                return await self._transact(lambda it: self._referee.complete(it.seat, line))
        return []

    async def history(self) -> list[history.Exchange]:
        """The last few exchanges from before this visit."""
        past, _ = await self._clerk.transact(
            lambda db, _: history.since(db, self.save, 0, _HISTORY)
        )
        shown = self.latest.log
        return [it for it in past if it.command or not all(block in shown for block in it.log)]

    async def close(self) -> None:
        try:
            async with self._one_at_a_time:
                await self._transact(Sitting.depart)
        except Failure:
            await self._slip_away()
        finally:
            self._ear.close()

    async def _pass_on_news(self, on_news: Callable[[Reply], None]) -> None:
        """Waits until there may be some, and then for a turn to look."""
        onlookers, changes_at = self._clerk.onlookers, self.latest.view.changes_at
        await self._ear.wait(self._clerk.seconds_until(changes_at), onlookers.heartbeat)
        begun = self._commands_begun
        async with self._one_at_a_time:
            pass  # A turn is too scarce to spend on waiting for a hint.
        async with onlookers.turn():
            # The answer to a later command brings the news anyway.
            if begun == self._commands_begun and (reply := await self.poll()):
                on_news(reply)

    async def _slip_away(self) -> None:
        """For a player whom the game can't see off, such as one who is banned."""
        with suppress(Failure):  # Every move is saved already, and the lease will lapse.
            await self._clerk.transact(lambda db, _: presence.leave(db, self._bookmark.visit))
            self._clerk.bells.ring(LOBBY)

    async def _rule_on(self, line: str, command_id: str | None) -> Ruling:
        if self._allowances:
            commands, account = self._allowances.commands, self.save.account
            if kept := await spend_or_recall(self._clerk, commands, account, command_id):
                return _repeated(kept, replace(self.latest, log=(), beats=()))
        self._commands_begun += 1
        return await self._transact(lambda sitting: _play(sitting, line, command_id))

    def _silenced(self) -> str:
        chat = self._allowances and self._allowances.chat
        return chat.refusal if chat and chat.is_spent(self.save.account) else ""

    def _tune(self) -> None:
        self._ear.tune(filter(None, (self.save.id, self._bookmark.channel)))

    async def _transact(self, act: Callable[[Sitting], T]) -> T:
        silenced = self._silenced()

        def work(connection: Connection, now: datetime) -> tuple[T, Sitting]:
            sitting = Sitting(connection, self._referee, self._bookmark, now, silenced)
            return act(sitting), sitting

        result, sitting = await self._clerk.transact(work)
        self._bookmark = sitting.bookmark
        self._tune()
        self._clerk.bells.ring(*sitting.touched, but=self._ear)
        return result


def _play(sitting: Sitting, line: str, command_id: str | None) -> Ruling:
    connection, account = sitting.connection, sitting.save.account
    if command_id and (kept := receipts.find(connection, account, command_id)):
        return _repeated(kept, sitting.look())
    ruling = sitting.command(line)
    # A job is not done yet, and can safely be done twice, so its answer is not kept.
    if command_id and not ruling.job:
        receipt = receipts.Receipt(ruling.reply.ok, ruling.reply.log, ruling.reply.farewell)
        receipts.keep(connection, account, command_id, receipt, sitting.now)
    return ruling


def _repeated(kept: receipts.Receipt, now: Reply) -> Ruling:
    news = [block for block in now.log if block not in kept.log]
    return Ruling(replace(now, ok=kept.ok, log=[*kept.log, *news], farewell=kept.farewell))
