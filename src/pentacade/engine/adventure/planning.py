"""Planning in a simplified adventure, where nothing gained is ever lost.

That is more generous than any real game. So what can't be reached here can't be reached at all,
while a plan made here still has to be tried against the real rules.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from pentacade.engine.conditions import Condition

Fact = tuple[Literal["room", "flag", "item"], str]


class Step(Struct, frozen=True):
    """Something that can be done in a room. A step with no command is only a way to travel."""

    room: str
    command: str
    needs: tuple[Fact, ...]
    gives: tuple[Fact, ...]


def needs_of(condition: Condition) -> tuple[Fact, ...]:
    return (*flags(condition.flag), *items(condition.has))


def flags(ids: Iterable[str]) -> list[Fact]:
    return [("flag", flag) for flag in ids]


def items(ids: Iterable[str]) -> list[Fact]:
    return [("item", item) for item in ids]


def reachable(steps: Sequence[Step], known: Iterable[Fact]) -> dict[Fact, Step | None]:
    """Every fact that can come true, with the first step that makes it so."""
    unmet = [{("room", step.room), *step.needs} for step in steps]
    waiting: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, needs in enumerate(unmet):
        for need in needs:
            waiting[need].append(index)

    achieved: dict[Fact, Step | None] = dict.fromkeys(known)
    queue = deque(achieved)
    while queue:
        fact = queue.popleft()
        for index in waiting[fact]:
            unmet[index].discard(fact)
            for gain in () if unmet[index] else steps[index].gives:
                if gain not in achieved:
                    achieved[gain] = steps[index]
                    queue.append(gain)
    return achieved


def plan(steps: Sequence[Step], known: Iterable[Fact], goal: Sequence[Fact]) -> list[Step] | None:
    """The steps that a goal depends on, in an order that works; or None, if there are none."""
    achieved = reachable(steps, known)
    if not all(fact in achieved for fact in goal):
        return None
    needed: set[Step] = set()
    wanted = list(goal)
    while wanted:
        step = achieved[wanted.pop()]
        if step and step not in needed:
            needed.add(step)
            wanted += [("room", step.room), *step.needs]
    return list(dict.fromkeys(s for s in achieved.values() if s and s.command and s in needed))
