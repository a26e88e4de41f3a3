"""Reading what follows a verb: things, counts, lists and a target."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from msgspec import Struct

from pentacade.engine import nouns
from pentacade.engine.commands import C, Command, Order, Pick, Slot
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed, typed
from pentacade.engine.view import Span
from pentacade.engine.words import Words

_PRONOUNS = {("it",), ("them",), ("him",), ("her",), ("that",), ("this",)}
_EVERYTHING = {("all",), ("everything",)}
_SEPARATORS = {",", "and"}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_OPTIONS = 6


class Gap(Struct, frozen=True):
    """A command with a noun still to come. An option is an answer, even if it is also a verb."""

    before: Words
    after: Words = ()
    options: Sequence[Noun] = ()
    is_open: bool = False
    """Whether any other answer is tried too."""


class Unclear(Refusal):
    """A question for the player, whose next line may fill the gap."""

    def __init__(self, gap: Gap, question: str) -> None:
        super().__init__(question)
        self.gap = gap


@dataclass
class Sentence(Generic[C]):
    """A line whose verb is known. Its parts are positions, so that a question can leave a gap."""

    context: C
    command: Command[C]
    words: Words
    it: Noun | None

    def order(self, start: int) -> Order:
        """Resolve the words from `start` on."""
        command, end = self.command, len(self.words)
        if command.thing is None:
            if start < end:
                raise Refusal(f"`{command.verb}` takes nothing after it.")
            return Order(command.verb)
        link = self._link(command.thing, start)
        picks = self._picks(command.thing, start, link)
        if command.target is None or (link == end and not command.target.question):
            return Order(command.verb, picks)
        if link + 1 >= end:
            before = (*self.words[:link], command.links[0])
            gap = Gap(before, (), nouns.shown(command.target.nouns(self.context)), is_open=True)
            raise Unclear(gap, command.target.question or f"{command.links[0].title()} what?")
        return Order(command.verb, picks, self._noun(command.target, link + 1, end))

    def _link(self, slot: Slot[C], start: int) -> int:
        """Where the thing ends, if one is named. A name may itself hold a linking word."""
        first, end = start + 1 if slot.question else start, len(self.words)
        links = [at for at in range(first, end) if self.words[at] in self.command.links]
        if not links:
            return end
        return next((at for at in (end, *links) if self._is_name(slot, start, at)), links[0])

    def _picks(self, slot: Slot[C], start: int, end: int) -> list[Pick]:
        if start == end:
            if slot.question:
                raise self._what(slot, start)
            return []
        if not slot.several:
            return [Pick(self._noun(slot, start, end))]
        if self.words[start:end] in _EVERYTHING:
            return self._everything(slot)
        if end - start > 1 and self._is_name(slot, start, end):
            return [Pick(self._noun(slot, start, end))]
        cuts = [at for at in range(start, end) if self.words[at] in _SEPARATORS]
        parts = zip([start, *(cut + 1 for cut in cuts)], [*cuts, end], strict=True)
        picks = [self._pick(slot, first, last) for first, last in parts if first < last]
        if not picks:
            raise self._what(slot, start)
        return picks

    def _everything(self, slot: Slot[C]) -> list[Pick]:
        if self.command.destructive:
            raise Refusal(f"Name each thing that you want to {self.command.verb}.")
        picks = [Pick(noun, None) for noun in nouns.shown(slot.nouns(self.context))]
        if not picks:
            raise Refusal(f"There is nothing to {self.command.verb}.")
        return picks

    def _pick(self, slot: Slot[C], start: int, end: int) -> Pick:
        first = self.words[start]
        if end - start > 1 and not self._is_name(slot, start, end):
            if first == "all":
                return Pick(self._noun(slot, start + 1, end), None)
            if first in _NUMBERS:
                return Pick(self._noun(slot, start + 1, end), _NUMBERS.index(first) + 1)
            if first.removeprefix("-").isdecimal():
                if int(first) < 1:
                    raise Refusal("The number must be 1 or more.")
                return Pick(self._noun(slot, start + 1, end), int(first))
            if (last := self.words[end - 1]).isdecimal() and int(last):
                return Pick(self._noun(slot, start, end - 1), int(last))
        noun = self._noun(slot, start, end)
        phrase, *singulars = nouns.forms(self.words[start:end])
        is_plural = phrase not in nouns.names(noun) and set(singulars) & set(nouns.names(noun))
        return Pick(noun, None if is_plural and not self.command.destructive else 1)

    def _is_name(self, slot: Slot[C], start: int, end: int) -> bool:
        phrase = self.words[start:end]
        return bool(phrase and nouns.exactly(phrase, list(slot.nouns(self.context))))

    def _noun(self, slot: Slot[C], start: int, end: int) -> Noun:
        phrase = self.words[start:end]
        in_reach = list(slot.nouns(self.context))
        if phrase in _PRONOUNS and not nouns.exactly(phrase, in_reach):
            if self.it is None:
                raise Refusal("I'm not sure what ", typed(phrase[0]), " means. Name the thing.")
            phrase = nouns.names(self.it)[0]
            found = nouns.exactly(phrase, in_reach)
        else:
            found = nouns.exactly(phrase, in_reach) or self._guesses(slot, phrase, in_reach)
        if len(found) == 1:
            return found[0]
        if found:
            raise which_one(Gap(self.words[:start], self.words[end:], found))
        before, quotes, after = slot.missing.partition("{}")
        reason: list[str | Span] = [before, typed(" ".join(phrase)), after] if quotes else [before]
        if meant := nouns.suggestion(phrase, in_reach):
            reason.append(f" Did you mean `{meant.name}`?")
        raise Refusal(*reason)

    def _guesses(self, slot: Slot[C], phrase: Words, in_reach: list[Noun]) -> list[Noun]:
        whole_names = slot.whole_names(self.context) if slot.whole_names else ()
        if self.command.destructive or any(form in whole_names for form in nouns.forms(phrase)):
            return []
        return nouns.partly(phrase, in_reach)

    def _what(self, slot: Slot[C], start: int) -> Refusal:
        """The answer to a bare verb."""
        in_reach = nouns.shown(slot.nouns(self.context))
        if not in_reach:
            return Refusal(f"There is nothing to {self.command.verb} here.")
        gap = Gap(self.words[:start], (), in_reach, is_open=True)
        return Unclear(gap, f"{slot.question} You could say {_options(in_reach)}.")


def which_one(gap: Gap) -> Unclear:
    return Unclear(gap, f"Which one: {_options(gap.options)}?")


def _options(options: Sequence[Noun]) -> str:
    spelt = [f"`{noun.name}`" for noun in options]
    if len(spelt) > _MOST_OPTIONS:
        spelt[_MOST_OPTIONS - 1 :] = ["another"]
    return listed(spelt, "or")
