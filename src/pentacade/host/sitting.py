"""One transaction's worth of play: the rules run, and all that they did is written down."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from pentacade import __version__
from pentacade.engine.circumstances import Circumstances
from pentacade.engine.context import ARRIVAL, DEPARTURE, Player, Wake
from pentacade.engine.errors import Dismissed
from pentacade.engine.parser import Memory
from pentacade.engine.prose import prose
from pentacade.engine.referee import Referee, Ruling, Seat
from pentacade.engine.view import Block, Reply, Span
from pentacade.host import history, timekeeper
from pentacade.host.bells import LOBBY
from pentacade.store import channels, journal, presence, saves, timers
from pentacade.store.saves import Save
from pentacade.store.worlds import StoredWorld

BANNED = "This account has been banned by the host."
MUTED = "The host has muted you, so nobody would hear that."

_MISSED_FOR = timedelta(minutes=10)
"""How far back a connection that was cut can read what it missed."""


class Bookmark(Struct, frozen=True):
    """All that a visit carries from one transaction to the next. It moves on only at a commit."""

    visit: str
    save: Save
    memory: Memory = Memory()
    place: str | None = None
    cursor: int = 0
    """The last message read in that place."""
    entry: int | None = None
    """The last of the save's journal entries that this visit made or has shown."""
    heard: datetime | None = None
    """How far the game has told of what the clock brings."""
    renewed: datetime | None = None
    """When the lease on being present was last taken out."""
    is_live: bool = False
    is_by_post: bool = False

    @property
    def channel(self) -> channels.Channel | None:
        if self.place is None or self.save.realm is None:
            return None
        return channels.of_place(self.save.world, self.place)


class Mark(Struct, frozen=True, array_like=True):
    """Where a visit had read to. A client keeps it, and gives it back when it reconnects."""

    pack_digest: str
    place: str | None
    cursor: int


class Sitting:
    """A transaction may be run again, so each attempt gets a new one of these."""

    def __init__(
        self,
        connection: Connection,
        referee: Referee[Any],
        bookmark: Bookmark,
        now: datetime,
        silenced: str = "",
    ) -> None:
        self.connection = connection
        self.referee = referee
        self.bookmark = bookmark
        self.save = bookmark.save
        self.now = now
        self.touched = timekeeper.catch_up(referee, self.save, connection, now)
        """The bells to ring after the commit."""
        if not (found := saves.owner_and_entry(connection, self.save)):
            raise Dismissed("This save has been deleted, or moved to another account.")
        account, self._newest_entry = found
        if account.banned:
            raise Dismissed(BANNED)
        self._world = StoredWorld(connection, self.save, now)
        silenced = MUTED if account.muted else silenced
        manner = bookmark.is_live, bookmark.is_by_post
        player = Player(self.save.id, account.title, self.save.seed, silenced, *manner)
        self.seat = Seat(self._world, player, now)
        self._news: list[Block] = []

    def start(self) -> Reply:
        self.touched.add(LOBBY)
        return self._answer(self._record(self.referee.start(self.seat), "start", ""))

    def arrive(self, mark: Mark | None = None) -> Reply:
        """The arrival comes before any timer, since it may have to mend the save for an edit."""
        self._news += history.letters(self.connection, self.save)
        ruling = self.referee.wake(self.seat, ARRIVAL)
        if not presence.is_open(self.connection, self.save, self.now):
            self.touched.add(LOBBY)
        elif ruling.changes:  # To everyone else, a second screen is no arrival.
            ruling = replace(ruling, changes=replace(ruling.changes, messages=[]))
        greeting = self._record(ruling, "wake", ARRIVAL.name)
        if not mark or mark.pack_digest != self.referee.pack_digest:
            self._news += greeting.log
        if mark:
            self._read_on_from(mark, greeting.view.place)
        return self.look()

    def depart(self) -> None:
        presence.leave(self.connection, self.bookmark.visit)
        if not presence.is_open(self.connection, self.save, self.now):
            self._wake(DEPARTURE, self.now)
            self.touched.add(LOBBY)

    def command(self, line: str) -> Ruling:
        self._catch_up()
        ruling = self.referee.command(self.seat, line, self.bookmark.memory)
        self.bookmark = replace(self.bookmark, memory=ruling.memory)
        return replace(ruling, reply=self._answer(self._record(ruling, "command", ruling.command)))

    def look(self) -> Reply:
        """How things stand, with any news."""
        self._catch_up()
        return self._answer(self.referee.show(self.seat))

    def _catch_up(self) -> None:
        """Read what other screens did, run overdue timers as of when they were due, and listen."""
        if (entry := self.bookmark.entry) is not None and entry < self._newest_entry:
            for exchange in history.since(self.connection, self.save, entry)[0]:
                if exchange.command:
                    elsewhere = Span("On your other screen: ", "faint")
                    self._news.append(prose(elsewhere, Span(exchange.command, "player")))
                self._news += exchange.log
            self.bookmark = replace(self.bookmark, entry=self._newest_entry)
        while timer := timers.OF_SAVES.take_overdue(self.connection, self.save.id, self.now):
            name, due = timer
            self._news += self._wake(Wake(name), due)
        if heard := self.bookmark.heard:
            self._news += self.referee.meanwhile(self.seat, heard)
        if channel := self.bookmark.channel:
            for post in channels.read(self.connection, channel, self.bookmark.cursor):
                if post.sender != self.save.id:
                    self._news.append(post.text)
                self.bookmark = replace(self.bookmark, cursor=post.number)

    def _read_on_from(self, mark: Mark, place: str) -> None:
        """A mark comes from a client, so it opens only the recent past of where the player is."""
        resumed = replace(self.bookmark, place=place)
        if not (channel := resumed.channel):
            return
        latest = partial(channels.latest, self.connection, channel)
        if place == mark.place:
            cursor = mark.cursor
        else:  # The answer to a move was lost, so all since that move is unread.
            cursor = latest(before=journal.last_command_at(self.connection, self.save))
        oldest = latest(before=self.now - _MISSED_FOR)
        self.bookmark = replace(resumed, cursor=min(max(cursor, oldest), latest()))

    def _wake(self, wake: Wake, at: datetime) -> Sequence[Block]:
        ruling = self.referee.wake(replace(self.seat, now=at), wake)
        return self._record(ruling, "wake", wake.name, at).log

    def _record(
        self, ruling: Ruling, kind: journal.Kind, line: str, at: datetime | None = None
    ) -> Reply:
        if (changes := ruling.changes) is not None:
            reply, save = ruling.reply, self.save
            self._world.write(changes)
            seen = self._circumstances(is_opening=kind == "wake" and line == ARRIVAL.name)
            entry = journal.append(
                self.connection, save.id, at or self.now, kind, line, reply.log, seen
            )
            self.bookmark = replace(self.bookmark, entry=entry)
            saves.touch(self.connection, save, reply.view.summary, self.now)
            self.touched |= {save.id, *timekeeper.bells_for(save, changes)}
        return ruling.reply

    def _circumstances(self, *, is_opening: bool) -> Circumstances | None:
        """Only a private world can be played again, so only its journal has any use for them."""
        if self._world.is_shared:
            return None
        player = self.seat.player
        return replace(
            self._world.circumstances(player.name),
            is_live=player.is_live,
            is_by_post=player.is_by_post,
            release=__version__ if is_opening else "",
            pack_digest=self.referee.pack_digest if is_opening else "",
        )

    def _answer(self, reply: Reply) -> Reply:
        self._be_present(reply.view.place)
        return replace(reply, log=[*self._news, *reply.log]) if self._news else reply

    def _be_present(self, place: str) -> None:
        mark = replace(self.bookmark, heard=self.now)
        if place != mark.place:
            presence.move(self.connection, self.save, place)
            mark = replace(mark, place=place)
            if channel := mark.channel:
                mark = replace(mark, cursor=channels.latest(self.connection, channel))
        if mark.renewed is None or abs(self.now - mark.renewed) > presence.LEASE / 3:
            presence.renew(self.connection, mark.visit, self.save, place, self.now)
            mark = replace(mark, renewed=self.now)
        self.bookmark = mark
