"""Walks every state of an adventure's puzzles, to find a win and any way of being stranded.

A state is the facts that the ending depends on, and a zone: rooms that all reach each other.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from pentacade.engine.adventure.acts import Act, Facts, Guard
from pentacade.engine.adventure.slicing import bearing_on

Node = TypeVar("Node", bound=Hashable)
Zone = frozenset[str]
State = tuple[Facts, Zone]

BUDGET = 200_000


@dataclass(frozen=True)
class Survey:
    states: int
    is_complete: bool
    """If not, the budget ran out, and nothing can be said of dead ends."""
    win: list[Act] | None
    dead_end: list[Act] | None
    """The fewest acts after which there is no winning. Ways within a zone are left out."""


def survey(
    acts: Sequence[Act], facts: Facts, room: str, goal: Guard, budget: int = BUDGET
) -> Survey:
    kept, that_matter = bearing_on(goal, acts, room)
    world = _World(kept, that_matter)
    start = world.state(facts, room)
    came_by: dict[State, tuple[State, Act] | None] = {start: None}
    leads_to: defaultdict[State, list[tuple[State, Act]]] = defaultdict(list)
    wins, queue = [], deque([start])
    while queue and len(came_by) <= budget:
        state = queue.popleft()
        if goal.holds(state[0]):
            wins.append(state)
            continue
        for act, after in world.onward(state):
            if not act.is_mishap:
                leads_to[after].append((state, act))
            if after not in came_by:
                came_by[after] = (state, act)
                queue.append(after)

    towards_a_win = _back_from(wins, leads_to)
    stranded = next((it for it in came_by if it not in towards_a_win), None) if not queue else None
    return Survey(
        len(came_by),
        is_complete=not queue,
        win=_chain(start, towards_a_win) if start in towards_a_win else None,
        dead_end=_chain(stranded, came_by)[::-1] if stranded else None,
    )


class _World:
    def __init__(self, acts: Sequence[Act], facts: Facts) -> None:
        self._acts = acts
        self._facts = facts
        self._ways = [act for act in acts if act.is_way]
        guards = (each.when.facts for way in self._ways for each in (way, *way.rivals))
        self._keys: Facts = frozenset().union(*guards)
        self._zones: dict[tuple[Facts, str], Zone] = {}
        self._in_zone: dict[Zone, list[Act]] = {}

    def state(self, facts: Facts, room: str) -> State:
        keys = facts & self._keys
        if (keys, room) not in self._zones:
            zone = self._zone(keys, room)
            self._zones |= {(keys, each): zone for each in zone}
        return facts & self._facts, self._zones[keys, room]

    def onward(self, state: State) -> Iterator[tuple[Act, State]]:
        facts, zone = state
        for act in self._to_try_in(zone):
            if act.is_open(facts):
                after = self.state(act.after(facts), act.to or act.room or min(zone))
                if after != state:
                    yield act, after

    def _to_try_in(self, zone: Zone) -> list[Act]:
        """An act that opens or shuts a way is tried in every room, if it can be done in any."""
        if zone not in self._in_zone:
            found = self._in_zone[zone] = []
            for act in self._acts:
                if act.room is None and self._keys & (act.gains | act.losses):
                    found += [replace(act, room=room) for room in sorted(zone)]
                elif act.room is None or (act.room in zone and not self._is_idle(act, zone)):
                    found.append(act)
        return self._in_zone[zone]

    @staticmethod
    def _is_idle(act: Act, zone: Zone) -> bool:
        return act.to in zone and not (act.gains or act.losses)

    def _zone(self, facts: Facts, room: str) -> Zone:
        forth: defaultdict[str, list[str]] = defaultdict(list)
        back: defaultdict[str, list[str]] = defaultdict(list)
        for way in self._ways:
            if way.room and way.to and way.is_open(facts):
                forth[way.room].append(way.to)
                back[way.to].append(way.room)
        return _reach(room, forth.__getitem__) & _reach(room, back.__getitem__)


def _reach(start: Node, onward: Callable[[Node], Iterable[Node]]) -> frozenset[Node]:
    seen, pending = {start}, [start]
    while pending:
        fresh = set(onward(pending.pop())) - seen
        seen |= fresh
        pending += fresh
    return frozenset(seen)


def _back_from(
    wins: Sequence[State], leads_to: dict[State, list[tuple[State, Act]]]
) -> dict[State, tuple[State, Act] | None]:
    """Each state that can be won from, with the next step of its shortest win."""
    steps: dict[State, tuple[State, Act] | None] = dict.fromkeys(wins)
    queue = deque(wins)
    while queue:
        state = queue.popleft()
        for before, act in leads_to[state]:
            if before not in steps:
                steps[before] = (state, act)
                queue.append(before)
    return steps


def _chain(state: State, links: dict[State, tuple[State, Act] | None]) -> list[Act]:
    acts = []
    while link := links[state]:
        state, act = link
        acts.append(act)
    return acts
