"""One transaction's worth of play: the rules run, and all that they did is written down."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from pentacade.engine.context import ARRIVAL, DEPARTURE, Job, Player, Wake
from pentacade.engine.parser import Memory
from pentacade.engine.referee import Referee, Ruling, Seat
from pentacade.engine.view import Block, Reply
from pentacade.store import channels, journal, presence, saves
from pentacade.store.saves import Save
from pentacade.store.worlds import StoredWorld


class Bookmark(Struct, frozen=True):
    """All that a visit carries from one transaction to the next. It moves on only at a commit."""

    visit: str
    save: Save
    player: Player
    memory: Memory = Memory()
    place: str | None = None
    cursor: int = 0
    """The last message read in that place."""
    renewed: datetime | None = None
    """When the lease on being present was last taken out."""


class Sitting:
    """A transaction may be run again, so each attempt gets a new one of these."""

    def __init__(
        self, connection: Connection, referee: Referee[Any], bookmark: Bookmark, now: datetime
    ) -> None:
        self.connection = connection
        self.referee = referee
        self.bookmark = bookmark
        self.save = bookmark.save
        self.now = now
        self._world = StoredWorld(connection, self.save, now)
        self.seat = Seat(self._world, bookmark.player, now)
        self._news: list[Block] = []
        self.job: Job | None = None
        """Left by the command, to be run once the transaction is over."""

    def start(self) -> Reply:
        return self._answer(self._record(self.referee.start(self.seat), "start", ""))

    def arrive(self) -> Reply:
        """The arrival comes before any timer, since it may have to mend the save for an edit."""
        self._news += self._wake(ARRIVAL, self.now)
        return self.look()

    def depart(self) -> None:
        if not presence.leave(self.connection, self.bookmark.visit, self.save, self.now):
            self._wake(DEPARTURE, self.now)

    def command(self, line: str) -> Reply:
        self._catch_up()
        ruling = self.referee.command(self.seat, line, self.bookmark.memory)
        self.bookmark = replace(self.bookmark, memory=ruling.memory)
        self.job = ruling.job
        return self._answer(self._record(ruling, "command", ruling.command))

    def look(self) -> Reply:
        """How things stand, with any news."""
        self._catch_up()
        return self._answer(self.referee.show(self.seat))

    def _catch_up(self) -> None:
        """Run the overdue timers, each at the time when it was due, and read the messages."""
        while timer := self._world.take_overdue_timer():
            name, due = timer
            self._news += self._wake(Wake(name), due)
        mark = self.bookmark
        if mark.place is not None:
            news, cursor = channels.read(self.connection, self.save, mark.place, mark.cursor)
            self._news += news
            self.bookmark = replace(mark, cursor=cursor)

    def _wake(self, wake: Wake, at: datetime) -> Sequence[Block]:
        ruling = self.referee.wake(replace(self.seat, now=at), wake)
        return self._record(ruling, "wake", wake.name, at).log

    def _record(
        self, ruling: Ruling, kind: journal.Kind, line: str, at: datetime | None = None
    ) -> Reply:
        if ruling.changes is not None:
            self._world.write(ruling.changes)
            journal.append(self.connection, self.save, at or self.now, kind, line, ruling.reply.log)
            saves.touch(self.connection, self.save, ruling.reply.view.summary, self.now)
        return ruling.reply

    def _answer(self, reply: Reply) -> Reply:
        if self.save.realm is not None:
            self._be_present(reply.view.place)
        return replace(reply, log=[*self._news, *reply.log]) if self._news else reply

    def _be_present(self, place: str) -> None:
        mark = self.bookmark
        if place != mark.place:
            presence.move(self.connection, self.save, place)
            cursor = channels.latest(self.connection, self.save, place)
            mark = replace(mark, place=place, cursor=cursor)
        if mark.renewed is None or abs(self.now - mark.renewed) > presence.LEASE / 3:
            presence.renew(self.connection, mark.visit, self.save, place, self.now)
            mark = replace(mark, renewed=self.now)
        self.bookmark = mark
