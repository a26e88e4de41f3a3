"""Conversations: what someone can be asked about, and what they remember being asked."""

from collections.abc import Container, Iterable
from functools import cached_property
from typing import Annotated

from pentacade.engine.conditions import ALWAYS, Condition, Facts, Reaction, Reactions
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import Entries, NamedById, Text, each_short_for
from pentacade.engine.view import Span


class Topic(NamedById):
    say: Reactions
    when: Condition = ALWAYS
    again: Text | None = None
    """Said instead to someone who has heard that very answer before."""
    secret: bool = False
    """If so it is never listed, and has to be thought of."""

    @cached_property
    def noun(self) -> Noun:
        return Noun("topic", self.id, self.name, self.also, self.secret)

    def answer(self, facts: Facts) -> tuple[str, Reaction] | None:
        """The first that applies, with a key by which to remember having heard it."""
        answers = enumerate(self.say) if self.when.holds(facts) else ()
        return next(((f"{self.id}/{n}", it) for n, it in answers if it.applies(facts)), None)

    def is_fresh(self, facts: Facts, heard: Container[str]) -> bool:
        answer = self.answer(facts)
        return answer is not None and answer[0] not in heard


Topics = Annotated[Entries[Topic], each_short_for("say")]


def open_topics(topics: Iterable[Topic], facts: Facts) -> list[Topic]:
    return [topic for topic in topics if topic.answer(facts)]


def menu(
    topics: Iterable[Topic], facts: Facts, heard: Container[str]
) -> tuple[list[Span], list[Span]]:
    """The listed topics that would bring something new, and then the rest."""
    listed = [topic for topic in open_topics(topics, facts) if not topic.secret]
    fresh = [topic for topic in listed if topic.is_fresh(facts, heard)]
    return (
        [Span(topic.name, "command") for topic in fresh],
        [Span(topic.name, "faint") for topic in listed if topic not in fresh],
    )
