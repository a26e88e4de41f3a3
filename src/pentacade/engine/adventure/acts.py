"""An adventure as acts on facts: exact about what is gained and lost, and silent on all else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pentacade.engine.conditions import ALWAYS, Condition, Reaction
from pentacade.engine.packs.problems import KeyPath

Fact = tuple[Literal["room", "flag", "item"], str]
Facts = frozenset[Fact]


def flags(ids: Iterable[str]) -> list[Fact]:
    return [("flag", flag) for flag in ids]


def items(ids: Iterable[str]) -> list[Fact]:
    return [("item", item) for item in ids]


def mark(*words: str) -> Fact:
    """A flag for a model's own use. No pack can name it, since an id has no spaces."""
    return "flag", " ".join(words)


def is_mark(fact: Fact) -> bool:
    return " " in fact[1]


@dataclass(frozen=True)
class Guard:
    needs: Facts = frozenset()
    lacks: Facts = frozenset()

    @classmethod
    def of(
        cls, *conditions: Condition, needs: Iterable[Fact] = (), lacks: Iterable[Fact] = ()
    ) -> "Guard":
        for it in conditions:
            if it is not ALWAYS:
                needs = (*needs, *flags(it.flag), *items(it.has))
                lacks = (*lacks, *flags(it.not_flag), *items(it.lacks))
        return cls(frozenset(needs), frozenset(lacks)) if needs or lacks else _OPEN

    def __and__(self, other: "Guard") -> "Guard":
        return Guard(self.needs | other.needs, self.lacks | other.lacks)

    def holds(self, facts: Facts) -> bool:
        return self.needs <= facts and self.lacks.isdisjoint(facts)

    @property
    def facts(self) -> Facts:
        return self.needs | self.lacks


_OPEN = Guard()


@dataclass(frozen=True, eq=False)
class Act:
    """A command, in one room or with None in any. One that only leads `to` a room is a way."""

    room: str | None
    command: str
    when: Guard = _OPEN
    gains: Facts = frozenset()
    losses: Facts = frozenset()
    to: str | None = None
    rivals: tuple["Act", ...] = ()
    """If any of these can happen, it happens instead."""
    is_fleeting: bool = False
    """Whether it can happen only once, and so stands in no other's way for long."""
    is_mishap: bool = False
    """It may befall a player, but no plan may count on it."""
    sheds: Facts = frozenset()
    """Items that it can't be done with. Other acts must be able to put each of them down."""
    presumes: Facts = frozenset()
    """Flags that it needs too, and that have been taken as given."""
    key: KeyPath = ()
    """Where the pack describes it."""

    @property
    def is_way(self) -> bool:
        return self.to is not None and not (self.changes or self.sheds or self.is_mishap)

    @property
    def is_always_open(self) -> bool:
        return not (self.when.needs or self.when.lacks or self.rivals)

    @property
    def changes(self) -> Facts:
        return self.gains | self.losses

    @property
    def turns_on(self) -> Facts:
        return self.when.facts.union(*(rival.when.facts for rival in self.rivals))

    def is_open(self, facts: Facts) -> bool:
        return (
            self.when.holds(facts)
            and self.sheds.isdisjoint(facts)
            and not any(it.when.holds(facts) for it in self.rivals)
        )

    def after(self, facts: Facts) -> Facts:
        return facts - self.losses | self.gains


def given(settled: Facts, acts: Iterable[Act]) -> list[Act]:
    """The acts that are left once these flags are set, with no more mention of them."""

    def without(act: Act) -> Act:
        if settled.isdisjoint(act.turns_on | act.gains):
            return act
        return replace(
            act,
            when=Guard(act.when.needs - settled, act.when.lacks),
            gains=act.gains - settled,
            rivals=tuple(given(settled, (replace(rival, rivals=()) for rival in act.rivals))),
            presumes=act.when.needs & settled,
        )

    return [without(act) for act in acts if settled.isdisjoint(act.when.lacks)]


def lasting(facts: Iterable[Fact], acts: Iterable[Act]) -> Facts:
    """Those that nothing takes away."""
    return frozenset(facts).difference(*(act.losses for act in acts))


def reacting(
    room: str | None,
    command: str,
    when: Guard,
    reactions: Sequence[Reaction],
    rivals: tuple[Act, ...] = (),
    key: KeyPath = (),
) -> Iterator[Act]:
    """An act for each reaction that changes something. The first that applies is the one."""
    for number, reaction in enumerate(reactions):
        effect, once = reaction.then, [reaction.once] if reaction.once else []
        act = Act(
            room,
            command,
            when & Guard.of(reaction.when, needs=items(effect.take), lacks=flags(once)),
            gains=frozenset([*flags(reaction.sets), *items(effect.give)]),
            losses=frozenset(items(effect.take)),
            rivals=rivals,
            is_fleeting=reaction.stops_itself,
            key=(*key, number) if key else (),
        )
        if act.changes:
            yield act
        rivals = (*rivals, act)
