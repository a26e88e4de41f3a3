"""The lobby's company: who is here, and what they say."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.prose import prose
from pentacade.engine.view import Prose, Span
from pentacade.engine.words import fault_in
from pentacade.host.bells import LOBBY, Ear
from pentacade.host.chores import alongside
from pentacade.host.member import LOGGED_OUT, Member
from pentacade.host.sitting import MUTED
from pentacade.store import accounts, channels, presence, receipts, saves

_PEOPLE_SHOWN = 200
_SHORTEST_GAP = 0.05
"""In seconds, between two looks, however busy the lobby is."""


class Person(Struct, frozen=True):
    id: str
    name: str
    playing: str | None
    """The game's title."""
    watchable: bool


class ChatLine(Struct, frozen=True):
    number: int
    name: str
    text: str
    at: datetime

    @property
    def prose(self) -> Prose:
        return prose(Span(f"{self.name}: ", "player"), Span(self.text))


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
        self._cursor = after

    async def say(self, text: str, line_id: str | None = None) -> None:
        """A line that comes again with the same id is not said again."""
        if fault := fault_in(text, "line of chat"):
            raise Failure(fault)
        if not (text := " ".join(text.split())):
            raise Failure("Say what?")
        self._member.allowances.chat.spend(speaker := self._member.account.id)

        def work(connection: Connection, now: datetime) -> None:
            if not (account := accounts.get(connection, speaker)):
                raise Dismissed(LOGGED_OUT)
            if account.muted or account.banned:
                raise Failure(MUTED)
            if line_id:
                if receipts.find(connection, speaker, line_id):
                    return
                receipts.keep(connection, speaker, line_id, receipts.Receipt(ok=True), now)
            line = Prose((Span(account.title, "player"), Span(text, "player")))
            channels.post(connection, _channel(connection), speaker, line, now)

        await self._clerk.transact(work)
        self._clerk.bells.ring(LOBBY)

    @asynccontextmanager
    async def attended(self, on_news: Callable[[Company], None]) -> AsyncIterator[None]:
        """Passes on how things stand at once, and then each change."""

        async def listen(people: Sequence[Person]) -> None:
            while True:
                await ear.wait()
                with suppress(Failure):
                    company = await self._look()
                    if company.chat or company.people != people:
                        on_news(company)
                    people = company.people
                await asyncio.sleep(_SHORTEST_GAP)

        with closing(Ear(self._clerk.bells, LOBBY)) as ear:
            on_news(first := await self._look())
            async with alongside(listen(first.people)):
                yield

    async def look_round(self) -> list[Person]:
        return await self._clerk.transact(self._people)

    def _people(self, connection: Connection, now: datetime) -> list[Person]:
        titles = {game: it.pack.title for game, it in self._member.host.shelf.posters.items()}
        return [
            Person(it.id, it.title, titles.get(game or ""), it.watchable and game in titles)
            for it, game in presence.everyone(connection, now, _PEOPLE_SHOWN)
        ]

    async def _look(self) -> Company:
        def work(connection: Connection, now: datetime) -> tuple[Company, int]:
            channel = _channel(connection)
            newest = channels.latest(connection, channel)
            is_new_here = self._cursor is None or not 0 <= self._cursor <= newest
            cursor = newest - self._recall if is_new_here else self._cursor or 0
            chat = [
                ChatLine(post.number, post.text.spans[0].text, post.text.spans[1].text, post.at)
                for post in channels.read(connection, channel, cursor)
                if now - post.at < channels.KEPT_FOR
            ]
            return Company(self._people(connection, now), chat), newest

        company, self._cursor = await self._clerk.transact(work)
        return company


def _channel(connection: Connection) -> channels.Channel:
    """The lobby is a place in a world of its own, which belongs to no game."""
    return channels.of_place(saves.world_for(connection, "", "", LOBBY), LOBBY)
