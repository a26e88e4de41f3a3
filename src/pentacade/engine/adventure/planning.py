"""Planning as if nothing were ever lost or shut.

That is more generous than any real game. So what can't be reached here can't be reached at all,
while a plan made here still has to be tried against the real rules.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence

from pentacade.engine.adventure.acts import Act, Fact, Facts, Guard, lasting


class Planner:
    """The acts are indexed once, so that a plan costs only as much of the world as it explores."""

    def __init__(self, acts: Sequence[Act]) -> None:
        self.acts = acts
        self._needs: dict[Act, int] = {}
        self._waiting: defaultdict[Fact, list[Act]] = defaultdict(list)
        for act in acts:
            self._needs[act] = len(needs := set(wants(act)))
            for need in needs:
                self._waiting[need].append(act)
        self._free = [act for act in acts if not self._needs[act]]

    def discoveries(self, known: Iterable[Fact]) -> Iterator[tuple[Fact, Act | None]]:
        """Every fact that can come true, the nearest first, with the act that makes it so."""
        seen, met = dict.fromkeys(known), defaultdict[Act, int](int)
        yield from seen.items()
        queue, ready = deque(seen), self._free
        while True:
            for act in ready:
                arrival: list[Fact] = [("room", act.to)] if act.to else []
                for gain in (*sorted(act.gains), *arrival):
                    if gain not in seen:
                        seen[gain] = None
                        queue.append(gain)
                        yield gain, act
            if not queue:
                return
            ready = []
            for act in self._waiting.get(queue.popleft(), ()):
                met[act] += 1
                if met[act] == self._needs[act]:
                    ready.append(act)

    def plan(self, known: Iterable[Fact], goal: Iterable[Fact]) -> list[Act] | None:
        """The acts that a goal depends on, travel aside, in an order that works; or else None."""
        wanted, achieved = list(goal), dict[Fact, Act | None]()
        missing, found = set(wanted), self.discoveries(known)
        while missing:
            if (discovery := next(found, None)) is None:
                return None
            fact, achieved[fact] = discovery
            missing.discard(fact)
        needed: set[Act] = set()
        while wanted:
            act = achieved[wanted.pop()]
            if act and act not in needed:
                needed.add(act)
                wanted += wants(act)
        return [it for it in dict.fromkeys(achieved.values()) if it and it.gains and it in needed]


def reachable(acts: Sequence[Act], known: Iterable[Fact]) -> set[Fact]:
    """Rooms are facts too."""
    return {fact for fact, _ in Planner(acts).discoveries(known)}


def is_hopeless(acts: Sequence[Act], facts: Facts, room: str, goal: Guard) -> bool:
    """If so the goal is surely out of reach. If not, it still may be."""
    for_good = lasting(facts, acts)
    left = [act for act in acts if for_good.isdisjoint(act.when.lacks)]
    in_reach = reachable(left, [("room", room), *facts])
    return not (for_good.isdisjoint(goal.lacks) and goal.needs <= in_reach)


def wants(act: Act) -> list[Fact]:
    return [("room", act.room), *act.when.needs] if act.room else [*act.when.needs]
