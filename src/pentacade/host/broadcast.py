"""A league as the public sees it, with no save: its programme, and its chat in both directions."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Self

from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.game import LEAGUE, Feature, Programme
from pentacade.engine.referee import Referee
from pentacade.engine.view import Prose, Span
from pentacade.engine.words import fault_in
from pentacade.host import timekeeper
from pentacade.host.gate import Gate
from pentacade.host.member import why_unwelcome
from pentacade.host.sitting import MUTED
from pentacade.store import accounts, channels, receipts, saves
from pentacade.store.channels import Channel, Post
from pentacade.store.worlds import StoredWorld


class Airing(Struct, frozen=True):
    features: Sequence[Feature]
    chat: Sequence[Post]
    newest: int
    """The number of the last message in its place."""


class Broadcast:
    def __init__(self, gate: Gate, referee: Referee[Any]) -> None:
        self.pack = referee.pack
        self._clerk = gate.host.clerk
        self._allowances = gate.allowances
        self._referee = referee

    @classmethod
    async def of_the_league(cls, gate: Gate) -> Self:
        """Of the first cabinet that has one, which is never an extra."""
        shelf = gate.host.shelf
        referees = [await shelf.referee(cabinet) for cabinet in shelf.posters]
        return cls(gate, next(referee for referee in referees if referee.game.programme))

    async def look(self, after: int | None) -> Airing:
        """With the chat since a message, or with None no chat."""

        def read(connection: Connection, now: datetime) -> Airing:
            programme, channel = self._read(connection, now)
            posts = () if after is None else channels.read(connection, channel, after)
            chat = [post for post in posts if post.text.chat]
            return Airing(programme.features, chat, channels.latest(connection, channel))

        return await self._clerk.transact(read)

    async def say(self, speaker: str, text: str, line_id: str) -> int | None:
        """Returns the line's number, unless it had been said already."""
        if fault := fault_in(text := " ".join(text.split()), "line of chat"):
            raise Failure(fault)
        self._allowances.chat.spend(speaker)

        def post(connection: Connection, now: datetime) -> tuple[Channel, int] | None:
            account = accounts.get(connection, speaker)
            if not account or account.banned:
                raise Dismissed(why_unwelcome(account))
            if account.muted:
                raise Failure(MUTED)
            if receipts.find(connection, speaker, line_id):
                return None
            receipts.keep(connection, speaker, line_id, receipts.Receipt(ok=True), now)
            _, channel = self._read(connection, now)
            spans = (Span(account.title, "title"), Span(": ", "faint"), Span(text, "player"))
            channels.post(connection, channel, speaker, Prose(spans, chat=True), now)
            return channel, channels.latest(connection, channel)

        if not (posted := await self._clerk.transact(post)):
            return None
        self._clerk.bells.ring(posted[0])
        return posted[1]

    def _read(self, connection: Connection, now: datetime) -> tuple[Programme, Channel]:
        game, pack = self._referee.game.id, self.pack.pack.id
        world = saves.world_for(connection, game, pack, LEAGUE)
        save = timekeeper.nobodys_save(world, game, pack, LEAGUE, now)
        programme = self._referee.programme(StoredWorld(connection, save, now), now)
        return programme, channels.of_place(world, programme.place)
