"""One forgiving parser for every game: from a typed line to an order."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from msgspec import Struct

from pentacade.engine import nouns
from pentacade.engine.commands import C, Command, Order, Pick
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.phrases import Gap, Sentence, which_one
from pentacade.engine.prose import listed, typed
from pentacade.engine.view import Action
from pentacade.engine.words import Words, closest, words

_SHORT_WORD = 4
"""A word this short is a letter away from many others, so a likeness to it proves little."""


class Memory(Struct, frozen=True):
    """What a conversation remembers. It belongs to a connection, and is never saved."""

    it: Noun | None = None
    last: str = ""
    """The command that `again` repeats."""
    gap: Gap | None = None
    """The open "which one?", if any."""
    unconfirmed: str = ""
    """The command that `yes` would confirm."""


class Opening(NamedTuple, Generic[C]):
    """A line, split after its verb."""

    command: Command[C]
    verb: Words
    rest: Words


class Parser(Generic[C]):
    def __init__(
        self, commands: Sequence[Command[C]], actions: Callable[[C], Sequence[Action]]
    ) -> None:
        self.commands = {command.verb: command for command in commands}
        self._actions = actions
        self._bare = [command for command in commands if command.bare]
        self._verbs = {
            words(name): command
            for command in commands
            for name in (command.verb, *command.synonyms)
        }
        self._longest = max(map(len, self._verbs))

    def parse(self, context: C, line: str, memory: Memory) -> Order:
        """The order that a line gives, or a Refusal. Whole words always beat parts of words."""
        said = words(line)
        if not said:
            raise Refusal("Type a command, or `help` to see what you can do.")
        if memory.gap:
            said = self._filled(context, memory.gap, said) or said

        if opening := self._opening(said):
            is_of_use = opening.command.is_listed(context)
            if not is_of_use and (order := self._bare_order(context, said, nouns.partly)):
                return order
            try:
                return _order(context, opening, line, memory)
            except Refusal:
                # A bare name may begin with a verb, as Look Out Point does.
                if order := self._bare_order(context, said, nouns.exactly):
                    return order
                raise
        if order := self._bare_order(context, said, nouns.exactly):
            return order

        begun = self._beginning_with(context, said[0])
        if len(begun) == 1 and not begun[0].destructive and len(said[0]) > 1:
            return _order(context, Opening(begun[0], said[:1], said[1:]), line, memory)
        if not begun and (order := self._bare_order(context, said, nouns.partly)):
            return order
        raise self._not_understood(context, said, begun)

    def named(self, text: str) -> Command[C] | None:
        return self._verbs.get(words(text))

    def complete(self, context: C, line: str) -> list[str]:
        """Whole lines that begin like this one: first a verb, then any noun in reach."""
        # The word being typed is kept even if it is `a` or `the`, since it may be only a start.
        done, _, begun = line.rpartition(" ")
        opening = self._opening(words(done) + words(begun))
        if opening and (opening.rest or line.endswith(" ")):
            return _completions(context, opening)
        starts = [it.verb for it in self.commands.values() if not it.bare and it.is_listed(context)]
        starts += [
            noun.name for _, reach in self._bare_nouns(context) for noun in nouns.shown(reach)
        ]
        return sorted(
            {start for start in starts if start.lower().startswith(line.lstrip().lower())}
        )

    def _opening(self, said: Words) -> Opening[C] | None:
        if len(said) > 2 and (said[0], said[-1]) in self._verbs:  # As in "pick it up".
            said = (said[0], said[-1], *said[1:-1])
        for length in range(min(self._longest, len(said)), 0, -1):
            if command := self._verbs.get(said[:length]):
                return Opening(command, said[:length], said[length:])
        return None

    def _beginning_with(self, context: C, start: str) -> list[Command[C]]:
        """The commands that a prefix could mean. Their own verbs come before any synonym."""
        of_use = {verb: it for verb, it in self.commands.items() if it.is_listed(context)}
        own = [command for verb, command in of_use.items() if verb.startswith(start)]
        others = {
            command.verb: command
            for name, command in self._verbs.items()
            if len(name) == 1 and name[0].startswith(start) and command.verb in of_use
        }
        return own or list(others.values())

    def _filled(self, context: C, gap: Gap, said: Words) -> Words | None:
        """The finished command, if this line is an answer and not a change of subject."""
        chosen = nouns.exactly(said, gap.options)
        if not chosen and (self._opening(said) or self._is_bare_name(context, said)):
            return None
        is_nickname = chosen and nouns.names(chosen[0])[0] != said
        if is_nickname and any(words(it.command) == said for it in self._actions(context)):
            return None  # A button must not lose to a name that the question never showed.
        if gap.is_open:
            return (*gap.before, *said)
        chosen = chosen or nouns.partly(tuple(w for w in said if w != "one") or said, gap.options)
        answer = words(chosen[0].name) if len(chosen) == 1 else said
        return (*gap.before, *answer, *gap.after) if chosen else None

    def _bare_nouns(self, context: C) -> Iterator[tuple[Command[C], list[Noun]]]:
        return ((each, list(each.thing.nouns(context))) for each in self._bare if each.thing)

    def _is_bare_name(self, context: C, said: Words) -> bool:
        return any(nouns.exactly(said, in_reach) for _, in_reach in self._bare_nouns(context))

    def _bare_order(
        self, context: C, said: Words, match: Callable[[Words, Sequence[Noun]], list[Noun]]
    ) -> Order | None:
        """The order given by a noun alone, if this line is one."""
        for command, in_reach in self._bare_nouns(context):
            if found := match(said, in_reach):
                if command.guard:
                    command.guard(context)
                if len(found) > 1:
                    raise which_one(Gap((), (), found))
                return Order(command.verb, [Pick(found[0])])
        return None

    def _not_understood(self, context: C, said: Words, begun: list[Command[C]]) -> Refusal:
        if self._is_bare_name(context, said[:1]):
            return Refusal("One command at a time, please.")
        is_telling = len(said[0]) >= _SHORT_WORD
        meant = [command.verb for command in begun if is_telling or not command.destructive]
        advice = "Type `help` to see what you can do."
        if meant := meant or self._slips(context, said):
            advice = f"Did you mean {listed((f'`{name}`' for name in meant[:4]), 'or')}?"
        return Refusal("I don't understand ", typed(said[0]), f". {advice}")

    def _slips(self, context: C, said: Words) -> list[str]:
        """A verb spelt like the first word, and what can be done with the thing that follows."""
        verb = closest(said[0], (name[0] for name in self._verbs if len(name) == 1))
        if verb and len(said[0]) > _SHORT_WORD:
            return [verb, *self._as_catch_all(context, said)]
        offered = [a.command for a in self._actions(context) if a.featured and not a.secret]
        meant = [command for command in offered if words(command)[-1] in said[1:]]
        meant = meant or self._as_catch_all(context, said)
        meant += [verb] if verb else []
        names = (nouns.suggestion(said, in_reach) for _, in_reach in self._bare_nouns(context))
        return meant or [noun.name for noun in names if noun]

    def _as_catch_all(self, context: C, said: Words) -> list[str]:
        """As `use seedling` for "plant a seedling"."""
        for command in (each for each in self.commands.values() if each.catch_all and said[1:]):
            with suppress(Refusal):
                order = _order(context, Opening(command, said[:1], said[1:]), "", Memory())
                return [command.spell(order)]
        return []


def _order(context: C, opening: Opening[C], line: str, memory: Memory) -> Order:
    command, verb, rest = opening
    if command.guard:
        command.guard(context)
    if command.free_text:
        return Order(command.verb, text=_text_after(verb, line))
    return Sentence(context, command, verb + rest, memory.it).order(len(verb))


def _text_after(verb: Words, line: str) -> str:
    """The rest of the line, just as it was typed."""
    while line:
        word, _, line = line.partition(" ")
        if verb[-1] in words(word):
            break
    return line.strip()


def _completions(context: C, opening: Opening[C]) -> list[str]:
    command, done, begun = opening
    slot = command.thing
    if links := [at for at, word in enumerate(begun) if at and word in command.links]:
        slot, done, begun = command.target, done + begun[: links[0] + 1], begun[links[0] + 1 :]
    in_reach = nouns.shown(slot.nouns(context)) if slot else []
    found = [noun for noun in in_reach if " ".join(words(noun.name)).startswith(" ".join(begun))]
    if begun and not found:
        found = nouns.partly(begun, in_reach)
    return [" ".join((*done, noun.name)) for noun in found]
