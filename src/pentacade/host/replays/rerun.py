"""A private world played again in memory, one recorded step at a time, by the real rules."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from pentacade.engine.circumstances import Circumstances
from pentacade.engine.context import ARRIVAL, DEPARTURE, Notice, Player, Standing, Wake
from pentacade.engine.parser import Memory
from pentacade.engine.referee import Referee, Ruling
from pentacade.engine.sandbox import Sandbox, Timer
from pentacade.engine.view import Block, Reply
from pentacade.host.replays.model import Scene, Step


class Impossible(Exception):
    """The rules would not have let a step happen. Says why as a clause, and what they said."""

    def __init__(self, why: str, said: Sequence[Block] = ()) -> None:
        super().__init__(why)
        self.said = said


class _World(Sandbox[Any]):
    """What lies beyond the save is whatever the step in hand says that it was."""

    def __init__(self, referee: Referee[Any], player: Player) -> None:
        # A sandbox starts its game at once, and this one must wait for its first step.
        self.referee, self.player = referee, player
        self.documents, self.timers, self.scores = {}, {}, {}
        self.seen = Circumstances()

    def set_in(self, seen: Circumstances) -> None:
        self.seen, name = seen, seen.name or self.player.name
        self.player = replace(
            self.player, name=name, is_live=seen.is_live, is_by_post=seen.is_by_post
        )

    def top(self, board: str, count: int) -> Sequence[Standing]:
        return self.seen.boards.get(board, ())[:count]

    def notices(self, count: int) -> Sequence[Notice]:
        return self.seen.notices[:count]

    def next_letter(self, until: datetime) -> Sequence[Block]:
        """Runs the world's timers, as far as the first that tells the player something."""
        while due := self.overdue(until, the_worlds=True):
            self.now, timer = due
            del self.timers[timer]
            self._write(changes := self.referee.wake_world(self, Wake(timer.name), self.now))
            if letter := changes.letters.get(self.player.id):
                return letter
        return ()

    def overdue(self, now: datetime, *, the_worlds: bool) -> tuple[datetime, Timer] | None:
        of_that_kind = (it for it in self.timers.items() if it[0].is_the_worlds == the_worlds)
        return min(((due, timer) for timer, due in of_that_kind if due <= now), default=None)

    def commit(self, ruling: Ruling) -> None:
        if ruling.changes is None:
            raise Impossible("the rules don't accept that command here", ruling.reply.log)
        self._write(ruling.changes)


class Rerun:
    def __init__(self, referee: Referee[Any], save: str, name: str, seed: int) -> None:
        self._referee = referee
        self._world = _World(referee, Player(save, name, seed))
        self._last: Step | None = None
        self._is_watched = False
        self.summary = ""
        self.changes_at: datetime | None = None
        """When the clock alone will next change the screen, if the player is there to see it."""

    def play(self, step: Step) -> Step:
        """The step as the rules have it, given only its time, kind, input and circumstances."""
        world, last = self._world, self._last
        if (step.kind == "start") != (last is None):
            raise Impossible("a game starts once, at its first step")
        wake = Wake(step.input) if step.kind == "wake" else None
        if step.kind != "clock":
            world.set_in(step.circumstances)
        letter = world.next_letter(step.at)
        if bool(letter) != (wake == Wake("")):
            why = "a timer would have gone off before it" if letter else "no timer was due"
            raise Impossible(why, letter)
        world.now = step.at
        is_heard = self._is_watched and wake != ARRIVAL
        news = self._referee.meanwhile(world.seat, last.at) if last and is_heard else ()
        if letter or step.kind == "clock":
            ruling = Ruling(self._referee.show(world.seat, letter))
        else:
            world.commit(ruling := self._rule_on(step, wake))
        self._move_on(step, wake, ruling.reply)
        findings = ruling.job() if ruling.job else ()
        scene = Scene.of(ruling.reply.view)
        return replace(step, output=ruling.reply.log, news=news, findings=findings, scene=scene)

    def _rule_on(self, step: Step, wake: Wake | None) -> Ruling:
        world = self._world
        overdue = world.overdue(step.at, the_worlds=False)
        if step.kind == "start":
            return self._referee.start(world.seat)
        if wake is None:
            if overdue:
                raise Impossible("a timer would have gone off before it")
            return self._referee.command(world.seat, step.input, Memory())
        if wake not in (ARRIVAL, DEPARTURE):
            if overdue != (step.at, timer := Timer(wake.name, False)):
                raise Impossible("no such timer was due")
            del world.timers[timer]
        return self._referee.wake(world.seat, wake)

    def _move_on(self, step: Step, wake: Wake | None, reply: Reply) -> None:
        self._last, self.summary = step, reply.view.summary
        if wake in (None, ARRIVAL, DEPARTURE):
            self._is_watched = wake != DEPARTURE
        self.changes_at = reply.view.changes_at if self._is_watched else None
