"""The lobby's company: who is here, and what they say."""

from bisect import bisect_right
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.view import Prose, Span
from pentacade.engine.words import fault_in
from pentacade.host.bells import LOBBY
from pentacade.host.chores import alongside
from pentacade.host.lookout import ChatLine, Person, Sight, lobby_channel
from pentacade.host.member import Member, why_unwelcome
from pentacade.host.resends import spend_or_recall
from pentacade.host.sitting import MUTED
from pentacade.store import accounts, channels, receipts


class Company(Struct, frozen=True):
    people: Sequence[Person] = ()
    """Everyone."""
    chat: Sequence[ChatLine] = ()
    """Only what is new."""


class Lounge:
    """One connection's place in the lobby."""

    def __init__(self, member: Member, after: int | None = None, recall: int = 50) -> None:
        """It reads on from the line `after` or, with none, recalls the last few."""
        self._recall = recall
        self._member = member
        self._clerk = member.host.clerk
        self._lookout = member.host.lookout
        self._cursor = after

    async def say(self, text: str, line_id: str | None = None) -> None:
        """A line that comes again with the same id is not said again."""
        if fault := fault_in(text, "line of chat"):
            raise Failure(fault)
        if not (text := " ".join(text.split())):
            raise Failure("Say what?")
        speaker = self._member.account.id

        def post(connection: Connection, now: datetime) -> bool:
            account = accounts.get(connection, speaker)
            if not account or account.banned:
                raise Dismissed(why_unwelcome(account))
            if line_id and receipts.find(connection, speaker, line_id):
                return False
            if account.muted:
                raise Failure(MUTED)
            if line_id:
                receipts.keep(connection, speaker, line_id, receipts.Receipt(ok=True), now)
            line = Prose((Span(account.title, "player"), Span(text, "player")))
            channels.post(connection, lobby_channel(connection), speaker, line, now)
            return True

        was_said = await spend_or_recall(
            self._clerk, self._member.allowances.chat, speaker, line_id
        )
        if not was_said and await self._clerk.transact(post):
            self._clerk.bells.ring(LOBBY)

    @asynccontextmanager
    async def attended(self, on_news: Callable[[Company], None]) -> AsyncIterator[None]:
        """Passes on how things stand at once, and then each change."""

        async def listen(people: Sequence[Person]) -> None:
            while await has_changed.wait():
                has_changed.clear()
                company = self._read_on(self._lookout.latest)
                if company.chat or company.people != people:
                    on_news(company)
                people = company.people

        with self._lookout.followed() as has_changed:
            on_news(first := self._read_on(await self._lookout.look()))
            async with alongside(listen(first.people)):
                yield

    async def look_round(self) -> Sequence[Person]:
        return (await self._lookout.look()).people

    def _read_on(self, sight: Sight) -> Company:
        cursor, self._cursor = self._cursor, sight.newest
        if cursor is None or not 0 <= cursor <= sight.newest:
            cursor = sight.newest - self._recall
        first_unread = bisect_right(sight.chat, cursor, key=lambda line: line.number)
        return Company(sight.people, sight.chat[first_unread:])
