"""A world in memory, for solvers, simulations and tests. It runs the same referee as the host."""

from collections.abc import Sequence
from copy import copy
from datetime import UTC, datetime, timedelta
from typing import Generic, Self

from msgspec.structs import replace

from pentacade.engine.commands import C
from pentacade.engine.context import Player, Standing, Visitor, Wake
from pentacade.engine.documents import Key, Stored
from pentacade.engine.parser import Memory
from pentacade.engine.referee import Referee, Ruling, Seat
from pentacade.engine.view import Reply

EPOCH = datetime(2027, 1, 1, tzinfo=UTC)


class Sandbox(Generic[C]):
    """One player, alone, on a new save. The clock moves only by `wait`."""

    def __init__(self, referee: Referee[C], seed: int) -> None:
        self.referee = referee
        self.player = Player("player", "Player", seed)
        self.now = EPOCH
        self.documents: dict[Key, Stored] = {}
        self.timers: dict[str, datetime] = {}
        self.scores: dict[str, int] = {}
        self.memory = Memory()
        self.reply = self._keep(referee.start(self.seat))

    @property
    def seat(self) -> Seat:
        return Seat(self, self.player, self.now)

    def send(self, line: str) -> Reply:
        ruling = self.referee.command(self.seat, line, self.memory)
        self.memory = ruling.memory
        return self._keep(ruling)

    def wake(self, wake: Wake) -> Reply:
        return self._keep(self.referee.wake(self.seat, wake))

    def wait(self, duration: timedelta) -> None:
        """Let time pass, waking each timer at the moment when it is due."""
        end = self.now + duration
        while due := [(time, name) for name, time in self.timers.items() if time <= end]:
            self.now, name = min(due)
            del self.timers[name]
            self.wake(Wake(name))
        self.now = end

    def fork(self) -> Self:
        """A copy that goes its own way from here."""
        twin = copy(self)
        twin.documents, twin.timers = dict(self.documents), dict(self.timers)
        twin.scores = dict(self.scores)
        return twin

    def peek(self) -> C:
        """A context for reading the state. What is changed through it is thrown away."""
        return self.referee.context(self.seat)

    def read(self, key: Key) -> Stored | None:
        return self.documents.get(key)

    def present(self, place: str | None) -> Sequence[Visitor]:
        return ()

    def top(self, board: str, count: int) -> Sequence[Standing]:
        return [Standing(self.player.name, self.scores[board])] if board in self.scores else []

    def _keep(self, ruling: Ruling) -> Reply:
        if changes := ruling.changes:
            for key, stored in changes.documents.items():
                if stored:
                    self.documents[key] = stored
                else:
                    self.documents.pop(key, None)
            for name, due in changes.timers.items():
                if due:
                    self.timers[name] = due
                else:
                    self.timers.pop(name, None)
            for board, score in changes.scores.items():
                self.scores[board] = max(score, self.scores.get(board, score))
        self.reply = ruling.reply
        if ruling.job:
            self.reply = replace(self.reply, log=[*self.reply.log, *ruling.job()])
        return self.reply
