"""One look at the lobby, shared by everyone in it, so that a crowd costs the store no more."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.errors import Failure
from pentacade.engine.prose import prose
from pentacade.engine.view import Prose, Span
from pentacade.host.bells import LOBBY, Ear
from pentacade.host.clerk import Clerk
from pentacade.host.shelf import Shelf
from pentacade.store import channels, presence, saves
from pentacade.store.accounts import Account

PEOPLE_SHOWN = 200
LINES_SHOWN = 200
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


class Sight(Struct, frozen=True):
    people: Sequence[Person] = ()
    chat: Sequence[ChatLine] = ()
    newest: int = 0
    """The number of the last line said, even if that has been erased."""


class Lookout:
    def __init__(self, clerk: Clerk, shelf: Shelf) -> None:
        self.latest = Sight()
        self._clerk = clerk
        self._shelf = shelf
        self._followers: set[asyncio.Event] = set()
        self._watch: asyncio.Task[None] | None = None
        self._one_at_a_time = asyncio.Lock()
        self._asked = self._answered = 0

    async def look(self) -> Sight:
        """Afresh. All who ask while one look is under way share the next."""
        ticket = self._asked = self._asked + 1
        async with self._one_at_a_time:
            if self._answered < ticket:
                waiting = self._asked
                self._announce(await self._clerk.transact(self._read))
                self._answered = waiting
        return self.latest

    @contextmanager
    def followed(self) -> Iterator[asyncio.Event]:
        """The event is set at each change of `latest`. With no follower, no watch is kept."""
        self._followers.add(has_changed := asyncio.Event())
        watch = self._watch = self._watch or asyncio.create_task(self._keep_watch())
        try:
            yield has_changed
        finally:
            self._followers.remove(has_changed)
            if not self._followers:
                watch.cancel()
                self._watch = None

    async def _keep_watch(self) -> None:
        with closing(Ear(self._clerk.bells, LOBBY)) as ear:
            while True:
                await ear.wait()
                with suppress(Failure):
                    await self.look()
                await asyncio.sleep(_SHORTEST_GAP)

    def _announce(self, sight: Sight) -> None:
        if sight != self.latest:
            self.latest = sight
            for has_changed in self._followers:
                has_changed.set()

    def _read(self, connection: Connection, now: datetime) -> Sight:
        people = [self._person(*it) for it in presence.everyone(connection, now, PEOPLE_SHOWN)]
        channel = lobby_channel(connection)
        newest = channels.latest(connection, channel)
        chat = [
            ChatLine(post.number, post.text.spans[0].text, post.text.spans[1].text, post.at)
            for post in channels.read(connection, channel, newest - LINES_SHOWN)
            if now - post.at < channels.KEPT_FOR
        ]
        return Sight(people, chat, newest)

    def _person(self, account: Account, game: str | None, pack: str | None) -> Person:
        cabinet = game and pack and self._shelf.cabinet_for(game, pack)
        title = self._shelf.posters[cabinet].pack.title if cabinet else None
        return Person(account.id, account.title, title, account.watchable and bool(cabinet))


def lobby_channel(connection: Connection) -> channels.Channel:
    """The lobby is a place in a world of its own, which belongs to no game."""
    return channels.of_place(saves.world_for(connection, "", "", LOBBY), LOBBY)
