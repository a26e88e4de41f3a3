"""Conditions and effects: the closed vocabulary in which a pack says "if" and "then"."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import Annotated, Protocol

from pentacade.engine.packs.fields import Count, Flag, Many, Model, Text, refers_to, short_for

ItemId = Annotated[str, refers_to("items", "item")]


class Facts(Protocol):
    """What a condition can ask about."""

    @property
    def flags(self) -> Container[str]: ...

    @property
    def inventory(self) -> Container[str]: ...


class Condition(Model):
    """True when all of its parts are, so an empty one always holds."""

    flag: Many[Flag] = ()
    not_flag: Many[Flag] = ()
    has: Many[ItemId] = ()
    lacks: Many[ItemId] = ()

    def holds(self, facts: Facts) -> bool:
        return self is ALWAYS or (
            all(flag in facts.flags for flag in self.flag)
            and all(item in facts.inventory for item in self.has)
            and not any(flag in facts.flags for flag in self.not_flag)
            and not any(item in facts.inventory for item in self.lacks)
        )


ALWAYS = Condition.model_construct()


class Subject(Protocol):
    """What an effect can change. Each game decides what a gift means when pockets are full."""

    def set_flag(self, flag: str) -> None: ...

    def receive(self, item: str, count: int) -> None: ...

    def surrender(self, item: str) -> None: ...

    def earn(self, money: int) -> None: ...


class Effect(Model):
    take: Many[ItemId] = ()
    give: Many[ItemId] = ()
    money: Count = 0
    set: Many[Flag] = ()

    def apply(self, subject: Subject) -> None:
        for item in self.take:
            subject.surrender(item)
        for item, count in Counter(self.give).items():
            subject.receive(item, count)
        if self.money:
            subject.earn(self.money)
        for flag in self.set:
            subject.set_flag(flag)


NOTHING = Effect.model_construct()


class Reaction(Model):
    """Words and an effect, on a condition. `once` names a flag that stops it happening twice."""

    say: Text
    when: Condition = ALWAYS
    then: Effect = NOTHING
    once: Flag | None = None

    @property
    def sets(self) -> tuple[str, ...]:
        return (*self.then.set, self.once) if self.once else self.then.set

    @property
    def stops_itself(self) -> bool:
        """Whether it sets a flag that stops it from happening again."""
        return bool(self.once or set(self.when.not_flag) & set(self.then.set))

    def applies(self, facts: Facts) -> bool:
        return (
            (self.once is None or self.once not in facts.flags)
            and self.when.holds(facts)
            and all(item in facts.inventory for item in self.then.take)
        )

    def apply(self, subject: Subject) -> None:
        self.then.apply(subject)
        if self.once:
            subject.set_flag(self.once)


Reactions = Many[Annotated[Reaction, short_for("say")]]


def first_that_applies(reactions: Iterable[Reaction], facts: Facts) -> Reaction | None:
    return next((reaction for reaction in reactions if reaction.applies(facts)), None)
