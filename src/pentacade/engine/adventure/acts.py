"""An adventure as acts on facts: exact about what is gained and lost, and silent on all else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pentacade.engine.adventure.planning import Fact, flags, items
from pentacade.engine.conditions import Condition, Reaction

Facts = frozenset[Fact]


@dataclass(frozen=True)
class Guard:
    needs: Facts = frozenset()
    lacks: Facts = frozenset()

    @classmethod
    def of(
        cls, *conditions: Condition, needs: Iterable[Fact] = (), lacks: Iterable[Fact] = ()
    ) -> "Guard":
        return cls(
            frozenset(needs).union(*([*flags(it.flag), *items(it.has)] for it in conditions)),
            frozenset(lacks).union(*([*flags(it.not_flag), *items(it.lacks)] for it in conditions)),
        )

    def __and__(self, other: "Guard") -> "Guard":
        return Guard(self.needs | other.needs, self.lacks | other.lacks)

    def holds(self, facts: Facts) -> bool:
        return self.needs <= facts and self.lacks.isdisjoint(facts)

    @property
    def facts(self) -> Facts:
        return self.needs | self.lacks


@dataclass(frozen=True, eq=False)
class Act:
    """A command, in one room or with None in any. One that only leads `to` a room is a way."""

    room: str | None
    command: str
    when: Guard = Guard()
    gains: Facts = frozenset()
    losses: Facts = frozenset()
    to: str | None = None
    rivals: tuple["Act", ...] = ()
    """If any of these can happen, it happens instead."""
    is_fleeting: bool = False
    """Whether it can happen only once, and so stands in no other's way for long."""
    is_mishap: bool = False
    """It may befall a player, but no plan may count on it."""

    @property
    def is_way(self) -> bool:
        return self.to is not None and not (self.gains or self.losses or self.is_mishap)

    def is_open(self, facts: Facts) -> bool:
        return self.when.holds(facts) and not any(it.when.holds(facts) for it in self.rivals)

    def after(self, facts: Facts) -> Facts:
        return facts - self.losses | self.gains


def reacting(
    room: str | None,
    command: str,
    when: Guard,
    reactions: Sequence[Reaction],
    rivals: tuple[Act, ...] = (),
) -> Iterator[Act]:
    """An act for each reaction that changes something. The first that applies is the one."""
    for reaction in reactions:
        effect, once = reaction.then, [reaction.once] if reaction.once else []
        act = Act(
            room,
            command,
            when & Guard.of(reaction.when, needs=items(effect.take), lacks=flags(once)),
            gains=frozenset([*flags(reaction.sets), *items(effect.give)]),
            losses=frozenset(items(effect.take)),
            rivals=rivals,
            is_fleeting=reaction.stops_itself,
        )
        if act.gains or act.losses:
            yield act
        rivals = (*rivals, act)
