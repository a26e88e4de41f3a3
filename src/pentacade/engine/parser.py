"""One forgiving parser for every game: from a typed line to an order."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from msgspec import Struct

from pentacade.engine import nouns
from pentacade.engine.commands import C, Command, Order, Pick
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.phrases import Gap, Sentence, which_one
from pentacade.engine.prose import listed, typed
from pentacade.engine.view import Action
from pentacade.engine.words import Words, closest, words


class Memory(Struct, frozen=True):
    """What a conversation remembers. It belongs to a connection, and is never saved."""

    it: Noun | None = None
    last: str = ""
    """The command that `again` repeats."""
    gap: Gap | None = None
    """The open "which one?", if any."""
    unconfirmed: str = ""
    """The command that `yes` would confirm."""


class Parser(Generic[C]):
    def __init__(
        self, commands: Sequence[Command[C]], actions: Callable[[C], Sequence[Action]]
    ) -> None:
        self._actions = actions
        self.commands = {command.verb: command for command in commands}
        self._bare = [command for command in commands if command.bare]
        self._verbs = {
            words(name): command
            for command in commands
            for name in (command.verb, *command.synonyms)
        }
        self._longest = max(map(len, self._verbs))

    def parse(self, context: C, line: str, memory: Memory) -> Order:
        """The order that a line gives. Raises a Refusal if it gives none."""
        said = words(line)
        if not said:
            raise Refusal("Type a command, or `help` to see what you can do.")
        if memory.gap and (filled := self._fill(context, memory.gap, said)):
            said = filled
        if found := self._find_verb(said):
            try:
                return self._order(context, *found, line, memory)
            except Refusal:
                # A bare name may begin with a verb, as Look Out Point does.
                if order := self._bare_order(context, said, whole=True):
                    return order
                raise
        for whole in (True, False):
            if order := self._bare_order(context, said, whole=whole):
                return order
        return self._order(context, self._expand(context, said), said, 1, line, memory)

    def named(self, text: str) -> Command[C] | None:
        return self._verbs.get(words(text))

    def complete(self, context: C, line: str) -> list[str]:
        """Whole lines that begin like this one: first a verb, then any noun in reach."""
        said = words(line)
        if (found := self._find_verb(said)) and (found[2] < len(said) or line.endswith(" ")):
            return self._complete_noun(context, *found)
        starts = [command.verb for command in self.commands.values() if not command.bare]
        starts += [
            noun.name for _, reach in self._bare_nouns(context) for noun in nouns.shown(reach)
        ]
        return sorted(
            {start for start in starts if start.lower().startswith(line.lstrip().lower())}
        )

    def _complete_noun(self, context: C, command: Command[C], said: Words, start: int) -> list[str]:
        slot = command.thing
        if links := [at for at in range(start + 1, len(said)) if said[at] in command.links]:
            slot, start = command.target, links[0] + 1
        in_reach = nouns.shown(slot.nouns(context)) if slot else []
        begun = " ".join(said[start:])
        found = [noun for noun in in_reach if " ".join(words(noun.name)).startswith(begun)]
        found = found or (nouns.partly(said[start:], in_reach) if begun else [])
        return [" ".join((*said[:start], noun.name)) for noun in found]

    def _fill(self, context: C, gap: Gap, said: Words) -> Words | None:
        """The finished command, if this line is an answer and not a change of subject."""
        found = nouns.exactly(said, gap.options)
        is_bare_name = any(nouns.exactly(said, reach) for _, reach in self._bare_nouns(context))
        if not found and (self._find_verb(said) or is_bare_name):
            return None
        if not gap.options:
            return (*gap.before, *said)
        found = found or nouns.partly(tuple(w for w in said if w != "one") or said, gap.options)
        answer = words(found[0].name) if len(found) == 1 else said
        return (*gap.before, *answer, *gap.after) if found else None

    def _find_verb(self, said: Words) -> tuple[Command[C], Words, int] | None:
        """The command, the words in their usual order, and where the verb ends."""
        if len(said) > 2 and (said[0], said[-1]) in self._verbs:  # As in "pick it up".
            said = (said[0], said[-1], *said[1:-1])
        for length in range(min(self._longest, len(said)), 0, -1):
            if command := self._verbs.get(said[:length]):
                return command, said, length
        return None

    def _order(
        self, context: C, command: Command[C], said: Words, start: int, line: str, memory: Memory
    ) -> Order:
        if command.guard:
            command.guard(context)
        if command.free_text:
            _, *text = line.split(maxsplit=start)
            return Order(command.verb, text=text[-1].strip() if len(text) == start else "")
        return Sentence(context, command, said, memory.it).order(start)

    def _bare_nouns(self, context: C) -> Iterator[tuple[Command[C], list[Noun]]]:
        return ((each, list(each.thing.nouns(context))) for each in self._bare if each.thing)

    def _bare_order(self, context: C, said: Words, *, whole: bool) -> Order | None:
        """The order given by a noun alone, if this line is one."""
        if not whole and self._beginning_with(said[0]):
            return None
        match = nouns.exactly if whole else nouns.partly
        for command, in_reach in self._bare_nouns(context):
            if found := match(said, in_reach):
                if command.guard:
                    command.guard(context)
                if len(found) > 1:
                    raise which_one(Gap((), (), found))
                return Order(command.verb, [Pick(found[0])])
        return None

    def _beginning_with(self, start: str) -> list[Command[C]]:
        """The commands that a prefix could mean. Their own verbs come before any synonym."""
        own = [each for verb, each in self.commands.items() if verb.startswith(start)]
        others = (
            each
            for (name, *rest), each in self._verbs.items()
            if not rest and name.startswith(start)
        )
        return own or list({each.verb: each for each in others}.values())

    def _expand(self, context: C, said: Words) -> Command[C]:
        """The command whose verb begins with the first word."""
        found = self._beginning_with(said[0])
        if len(found) == 1 and not found[0].destructive and len(said[0]) > 1:
            return found[0]
        if any(nouns.exactly(said[:1], in_reach) for _, in_reach in self._bare_nouns(context)):
            raise Refusal("One command at a time, please.")
        # Nobody should be nudged toward a destructive command by a chance few letters.
        meant = [command.verb for command in found if not command.destructive or len(said[0]) > 3]
        meant = meant or self._slips(context, said)
        advice = "Type `help` to see what you can do."
        if meant:
            advice = f"Did you mean {listed((f'`{name}`' for name in meant[:4]), 'or')}?"
        raise Refusal("I don't understand ", typed(said[0]), f". {advice}")

    def _slips(self, context: C, said: Words) -> list[str]:
        """A verb spelt like the first word, and what can be done with the thing that follows."""
        verb = closest(said[0], (name[0] for name in self._verbs if len(name) == 1))
        if verb and len(said[0]) > 4:
            return [verb]
        uses = [
            action.command
            for action in self._actions(context)
            if action.featured
            and not action.secret
            and set(said[1:]) & set(words(action.command)[-1:])
        ]
        if verb or uses:
            return uses + ([verb] if verb else [])
        meant = (nouns.suggestion(said, in_reach) for _, in_reach in self._bare_nouns(context))
        return [noun.name for noun in meant if noun]
