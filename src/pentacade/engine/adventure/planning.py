"""Planning as if nothing were ever lost or shut.

That is more generous than any real game. So what can't be reached here can't be reached at all,
while a plan made here still has to be tried against the real rules.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from pentacade.engine.adventure.acts import Act, Fact, Facts, Guard, lasting


def reachable(acts: Sequence[Act], known: Iterable[Fact]) -> dict[Fact, Act | None]:
    """Every fact that can come true, with the first act that makes it so. Rooms are facts too."""
    unmet = [set(wants(act)) for act in acts]
    waiting: defaultdict[Fact, list[int]] = defaultdict(list)
    for index, needs in enumerate(unmet):
        for need in needs:
            waiting[need].append(index)

    achieved: dict[Fact, Act | None] = dict.fromkeys(known)
    queue = deque(achieved)

    def do(act: Act) -> None:
        arrival: list[Fact] = [("room", act.to)] if act.to else []
        for gain in (*sorted(act.gains), *arrival):
            if gain not in achieved:
                achieved[gain] = act
                queue.append(gain)

    for act, needs in zip(acts, unmet, strict=True):
        if not needs:
            do(act)
    while queue:
        fact = queue.popleft()
        for index in waiting[fact]:
            unmet[index].discard(fact)
            if not unmet[index]:
                do(acts[index])
    return achieved


def plan(acts: Sequence[Act], known: Iterable[Fact], goal: Iterable[Fact]) -> list[Act] | None:
    """The acts that a goal depends on, travel aside, in an order that works; or else None."""
    achieved, wanted = reachable(acts, known), list(goal)
    if not all(fact in achieved for fact in wanted):
        return None
    needed: set[Act] = set()
    while wanted:
        act = achieved[wanted.pop()]
        if act and act not in needed:
            needed.add(act)
            wanted += wants(act)
    return list(dict.fromkeys(it for it in achieved.values() if it and it.gains and it in needed))


def is_hopeless(acts: Sequence[Act], facts: Facts, room: str, goal: Guard) -> bool:
    """If so the goal is surely out of reach. If not, it still may be."""
    for_good = lasting(facts, acts)
    left = [act for act in acts if for_good.isdisjoint(act.when.lacks)]
    in_reach = reachable(left, [("room", room), *facts])
    return not (for_good.isdisjoint(goal.lacks) and goal.needs <= in_reach.keys())


def wants(act: Act) -> list[Fact]:
    return [("room", act.room), *act.when.needs] if act.room else [*act.when.needs]
