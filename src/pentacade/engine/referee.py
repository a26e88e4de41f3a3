"""Runs a game's rules on one input, and reports what they would change. It stores nothing."""

from collections.abc import Sequence
from datetime import datetime
from typing import Generic

from msgspec import Struct

from pentacade.engine import achievements
from pentacade.engine.commands import C, Command, Order
from pentacade.engine.context import NOBODY, Changes, Job, Player, Wake, World
from pentacade.engine.errors import Refusal
from pentacade.engine.game import Game, Programme
from pentacade.engine.help import with_common_commands
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.parser import Memory, Parser
from pentacade.engine.phrases import Unclear
from pentacade.engine.prose import prose
from pentacade.engine.view import Action, Block, Reply
from pentacade.engine.words import MAX_COMMAND, fault_in, words

_YES = {"yes", "y"}
_NO = {("no",), ("cancel",), ("never", "mind")}


class Seat(Struct, frozen=True):
    """A player in a world at a moment."""

    world: World
    player: Player
    now: datetime


class Ruling(Struct, frozen=True):
    """What came of one input. `changes` is None if no rule ran."""

    reply: Reply
    changes: Changes | None = None
    command: str = ""
    """The command as resolved, for the journal."""
    memory: Memory = Memory()
    job: Job | None = None
    spoke: bool = False


class Referee(Generic[C]):
    """One game, played with one pack."""

    def __init__(self, game: Game[C], pack: Pack, pack_digest: str = "") -> None:
        self.game = game
        self.pack = pack
        self.pack_digest = pack_digest
        self._parser = Parser(with_common_commands(game.commands), game.actions)

    def start(self, seat: Seat) -> Ruling:
        context = self.context(seat)
        self.game.start(context)
        return Ruling(self._reply(context), context.changes())

    def wake(self, seat: Seat, wake: Wake) -> Ruling:
        context = self.context(seat)
        self.game.wake(context, wake)
        return Ruling(self._reply(context), context.changes())

    def wake_world(self, world: World, wake: Wake, now: datetime) -> Changes:
        context = self.context(Seat(world, NOBODY, now))
        if self.game.wake_world:
            self.game.wake_world(context, wake)
        achievements.settle(context)
        return context.changes()

    def programme(self, world: World, now: datetime) -> Programme:
        assert self.game.programme
        return self.game.programme(self.context(Seat(world, NOBODY, now)))

    def meanwhile(self, seat: Seat, since: datetime) -> Sequence[Block]:
        if not self.game.meanwhile:
            return ()
        self.game.meanwhile(context := self.context(seat), since)
        return context.log

    def is_linkable(self, line: str) -> bool:
        command = self._parser.commands.get(line.partition(" ")[0])
        return command is not None and command.linkable

    def command(self, seat: Seat, line: str, memory: Memory) -> Ruling:
        try:
            return self._obey(self.context(seat), _checked(line), memory)
        except Refusal as refusal:
            gap = refusal.gap if isinstance(refusal, Unclear) else None
            reply = self.show(seat, [prose(*refusal.reason, tone="warning")], ok=False)
            return Ruling(reply, memory=Memory(it=memory.it, last=memory.last, gap=gap))

    def show(self, seat: Seat, log: Sequence[Block] = (), *, ok: bool = True) -> Reply:
        """How things stand, with no rule run."""
        context = self.context(seat)
        return Reply(ok, log, self.game.view(context), self.game.actions(context))

    def complete(self, seat: Seat, line: str) -> list[str]:
        try:
            return self._parser.complete(self.context(seat), line[:MAX_COMMAND])
        except Refusal:
            return []

    def context(self, seat: Seat) -> C:
        return self.game.context(self.pack, seat.world, seat.player, seat.now)

    def _obey(self, context: C, line: str, memory: Memory) -> Ruling:
        """First the words that refer to the conversation itself: no, yes and again."""
        said = words(line)
        if said in _NO or (said == ("n",) and memory.unconfirmed):
            if not (memory.unconfirmed or memory.gap):
                raise Refusal("Nobody asked, but noted.")
            context.say("Never mind, then.")
            return Ruling(self._reply(context), memory=Memory(it=memory.it, last=memory.last))
        if said and said[0] in _YES:
            # A button says `yes panic`, so it can never confirm a later question by accident.
            if not (line := " ".join(said[1:]) or memory.unconfirmed):
                raise Refusal("There is nothing to say yes to.")
            return self._run(context, line, memory, confirmed=True)
        if memory.last and self._parser.named(line) is self._parser.commands["again"]:
            line = memory.last
        return self._run(context, line, memory, confirmed=False)

    def _run(self, context: C, line: str, memory: Memory, *, confirmed: bool) -> Ruling:
        order = self._parser.parse(context, line, memory)
        command = self._parser.commands[order.verb]
        if command.speech and context.player.silenced:
            raise Refusal(context.player.silenced)
        spelt = self._spelt(context, command, order)
        it = order.picks[-1].noun if order.picks and not command.bare else memory.it
        if command.confirm and not confirmed:
            context.say(command.confirm(context, order), " Type `yes` or `no`.", tone="warning")
            memory = Memory(it=it, last=memory.last, unconfirmed=spelt)
            return Ruling(self._reply(context, _answers(spelt)), memory=memory)

        self.game.apply(context, command, order)
        return Ruling(
            self._reply(context, farewell=order.verb == "quit"),
            context.changes(),
            command=f"yes {spelt}" if command.confirm else spelt,
            memory=Memory(it=context.it or it, last=spelt),
            job=context.job,
            spoke=command.speech,
        )

    def _spelt(self, context: C, command: Command[C], order: Order) -> str:
        """A bare command keeps its verb where the thing alone means something else, like `wait`."""
        spelt = command.spell(order)
        is_misread = command.bare and self._reading(context, spelt) != order
        return f"{command.verb} {spelt}" if is_misread else spelt

    def _reading(self, context: C, line: str) -> Order | None:
        """The order that a line gives by itself, if any."""
        said = words(line)
        if said in _NO or _YES.intersection(said[:1]):
            return None
        try:
            return self._parser.parse(context, line, Memory())
        except Refusal:
            return None

    def _reply(self, context: C, answers: Sequence[Action] = (), farewell: bool = False) -> Reply:
        achievements.settle(context)
        actions = [*answers, *self.game.actions(context)]
        return Reply(True, context.log, self.game.view(context), actions, context.beats, farewell)


def _answers(command: str) -> list[Action]:
    return [
        Action(f"yes {command}", "yes", "Answer", featured=True),
        Action("no", "no", "Answer", featured=True),
    ]


def _checked(line: str) -> str:
    if fault := fault_in(line, "command"):
        raise Refusal(fault)
    line = line.replace("\t", " ").strip()
    return "help" if line == "?" else line
