"""A world in memory, for solvers, simulations and tests. It runs the same referee as the host."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from datetime import UTC, datetime, timedelta
from typing import Generic, NamedTuple, Self

from msgspec.structs import replace

from pentacade.engine.commands import C
from pentacade.engine.context import Changes, Notice, Player, Standing, Visitor, Wake
from pentacade.engine.documents import Key, Stored
from pentacade.engine.parser import Memory
from pentacade.engine.referee import Referee, Ruling, Seat
from pentacade.engine.view import Block, Reply

EPOCH = datetime(2027, 1, 1, tzinfo=UTC)


class Timer(NamedTuple):
    name: str
    is_the_worlds: bool


class Sandbox(Generic[C]):
    """One player, alone, on a new save. The clock moves only by `wait`."""

    is_shared = False

    def __init__(self, referee: Referee[C], seed: int) -> None:
        self.referee = referee
        self.player = Player("player", "Player", seed)
        self.now = EPOCH
        self.documents: dict[Key, Stored] = {}
        self.timers: dict[Timer, datetime] = {}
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

    def arrange(self, change: Callable[[C], object]) -> Reply:
        """Change the state directly, to set up a trial."""
        change(context := self.peek())
        self._write(context.changes())
        self.reply = self.referee.show(self.seat, context.log)
        return self.reply

    def wait(self, duration: timedelta) -> Reply:
        """Let time pass, waking each timer at the moment when it is due."""
        start, end = self.now, self.now + duration
        news: list[Block] = []
        while due := [(time, timer) for timer, time in self.timers.items() if time <= end]:
            self.now, timer = min(due)
            del self.timers[timer]
            if timer.is_the_worlds:
                self._write(changes := self.referee.wake_world(self, Wake(timer.name), self.now))
                news += changes.letters.get(self.player.id, ())
            else:
                news += self.wake(Wake(timer.name)).log
        self.now = end
        self.reply = self.referee.show(
            self.seat, [*news, *self.referee.meanwhile(self.seat, start)]
        )
        return self.reply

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

    def names(self, players: Collection[str]) -> Mapping[str, str]:
        return {self.player.id: self.player.name}

    def present(self, place: str | None) -> Sequence[Visitor]:
        return ()

    def top(self, board: str, count: int) -> Sequence[Standing]:
        if board not in self.scores:
            return []
        return [Standing(self.player.name, self.scores[board], self.player.id)]

    def notices(self, count: int) -> Sequence[Notice]:
        return ()

    def _keep(self, ruling: Ruling) -> Reply:
        if ruling.changes:
            self._write(ruling.changes)
        self.reply = ruling.reply
        if ruling.job:
            self.reply = replace(self.reply, log=[*self.reply.log, *ruling.job()])
        return self.reply

    def _write(self, changes: Changes) -> None:
        for key, stored in changes.documents.items():
            if stored:
                self.documents[key] = stored
            else:
                self.documents.pop(key, None)
        for is_the_worlds, timers in ((False, changes.timers), (True, changes.world_timers)):
            for name, due in timers.items():
                if due:
                    self.timers[Timer(name, is_the_worlds)] = due
                else:
                    self.timers.pop(Timer(name, is_the_worlds), None)
        for (board, _), score in changes.scores.items():
            self.scores[board] = max(score, self.scores.get(board, score))
