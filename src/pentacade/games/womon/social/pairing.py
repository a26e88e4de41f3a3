"""Who talks to whom in one round of a scene."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

Desires = Mapping[tuple[str, str], Mapping[str, float]]
"""For each person and each other person, the desire for every action."""


class Approach(NamedTuple):
    who: str
    whom: str
    action: str


class Round(NamedTuple):
    initial: list[Approach]
    """The pairs who are each other's first choice."""
    others: list[Approach]


def hplus(values: Iterable[float]) -> float:
    """A sum with diminishing returns. It is rounded, so that equal sums are always a tie."""
    ranked = sorted((value for value in values if value > 0), reverse=True)
    return round(sum(value / rank for rank, value in enumerate(ranked, start=1)), 9)


def pair_off(free: Sequence[str], desires: Desires) -> Round:
    """`free` is in cast order. `max` takes the first of equals, so that order settles ties."""
    fd = {(x, y): hplus(desires.get((x, y), {}).values()) for x in free for y in free if x != y}

    def approach(who: str, whom: str) -> Approach:
        wishes = desires[who, whom]
        return Approach(who, whom, max(wishes, key=wishes.__getitem__))

    def first_choice(x: str) -> str | None:
        wanted = (y for y in free if y != x and fd[x, y] > 0)
        return max(wanted, key=lambda y: fd[x, y], default=None)

    choices = {x: first_choice(x) for x in free}
    initial = [
        approach(x, y) if fd[x, y] >= fd[y, x] else approach(y, x)
        for index, x in enumerate(free)
        if (y := choices[x]) in free[index + 1 :] and y and choices[y] == x
    ]

    left = [x for x in free if not any(x in pair[:2] for pair in initial)]
    others = []
    while pair := _most_wanted(left, fd):
        a, b = pair
        others.append(approach(a, b) if fd[a, b] > 0 else approach(b, a))
        left = [x for x in left if x not in pair]
    return Round(initial, others)


def _most_wanted(
    free: Sequence[str], fd: Mapping[tuple[str, str], float]
) -> tuple[str, str] | None:
    """The A with the highest RD, and the B whom A most wants of those who want A."""
    candidates = []
    for a in free:
        if admirers := [b for b in free if b != a and fd[b, a] > 0]:
            rd = hplus(fd[a, b] for b in admirers)
            b = max(admirers, key=lambda b: (fd[a, b], fd[b, a]))
            candidates.append(((rd, fd[b, a]), (a, b)))
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None
