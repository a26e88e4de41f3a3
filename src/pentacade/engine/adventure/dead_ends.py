"""Walks every state of an adventure's puzzles, to find a win and any way of being stranded.

A state is the facts that the ending depends on, and a zone: rooms that all reach each other.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice

from pentacade.engine.adventure import areas
from pentacade.engine.adventure.acts import Act, Facts, Guard, given
from pentacade.engine.adventure.assurance import head_start
from pentacade.engine.adventure.planning import Planner, is_hopeless, wants
from pentacade.engine.adventure.slicing import bearing_on

Zone = frozenset[str]
State = tuple[Facts, Zone]
Steps = dict[State, tuple[State, Act] | None]

BUDGET = 2_000_000
"""Acts tried, over all states: a few seconds."""
MOST_DEAD_ENDS = 5
_MOST_PROBES = 500


@dataclass(frozen=True)
class Survey:
    states: int
    is_complete: bool
    """If not, the budget ran out, and there may be a win or a dead end that wasn't found."""
    win: list[Act] | None
    dead_ends: list[list[Act]]
    """For each different mistake, a short way to make it. Ways within a zone are left out."""
    that_matter: Facts


def survey(acts: Sequence[Act], facts: Facts, room: str, goal: Guard) -> Survey:
    kept, that_matter = bearing_on(goal, acts, room)
    districts = areas.Districts(kept)
    found = _walk(districts.acts, facts & that_matter, districts.of(room), goal)
    dead_ends = found.dead_ends
    if not found.is_complete:
        dead_ends += _probe(districts.acts, facts, districts.of(room), goal)
    return replace(
        found,
        win=None if found.win is None else districts.originals(found.win),
        dead_ends=[districts.originals(path) for path in _one_of_each(dead_ends)],
    )


def survey_the_doubtful(acts: Sequence[Act], facts: Facts, room: str, goal: Guard) -> Survey:
    """As `survey`, with the same dead ends, but far fewer states where much can't go wrong.

    Flags that can always be had are taken as set, so no path says how to get them.
    """
    kept, _ = bearing_on(goal, acts, room)
    districts = areas.Districts(kept)
    sure = head_start(districts.acts, facts, districts.of(room), goal)
    rest = Guard(goal.needs - sure, goal.lacks)
    if not rest.facts:
        return Survey(1, True, [], [], frozenset())
    return survey(given(sure, acts), facts, room, rest)


def _walk(acts: Sequence[Act], facts: Facts, room: str, goal: Guard) -> Survey:
    world = _World(acts)
    start = world.state(facts, room)
    came_by: Steps = {start: None}
    leads_to: defaultdict[State, list[tuple[State, Act]]] = defaultdict(list)
    wins, queue = [], deque([start])
    while queue and world.effort <= BUDGET:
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
    hopeful = _back_from([*wins, *queue], leads_to) if queue else towards_a_win
    lost = (it for it, step in came_by.items() if it not in hopeful and step and step[0] in hopeful)
    return Survey(
        len(came_by),
        is_complete=not queue,
        win=_chain(start, towards_a_win) if start in towards_a_win else None,
        dead_ends=_one_of_each(_chain(state, came_by)[::-1] for state in lost),
        that_matter=goal.facts.union(*(act.turns_on for act in acts)),
    )


def _probe(acts: Sequence[Act], facts: Facts, room: str, goal: Guard) -> Iterator[list[Act]]:
    """For when there are too many states: go straight to each act, and see what hope it leaves."""
    planner = Planner([act for act in acts if not act.is_mishap])
    for act in islice(acts, _MOST_PROBES):
        if (path := planner.plan([("room", room), *sorted(facts)], wants(act))) is not None:
            before = reduce(lambda so_far, step: step.after(so_far), path, facts)
            here = act.room or next((it.to or it.room for it in path[::-1]), None) or room
            is_fatal = is_hopeless(acts, act.after(before), act.to or here, goal)
            if is_fatal and act.is_open(before) and not is_hopeless(acts, before, here, goal):
                yield [*path, act]


def _one_of_each(paths: Iterable[list[Act]]) -> list[list[Act]]:
    """Selling a key and eating it are one mistake."""
    found: dict[Facts | str, list[Act]] = {}
    for path in paths:
        found.setdefault(path[-1].losses or path[-1].gains or path[-1].to or "", path)
    return list(found.values())[:MOST_DEAD_ENDS]


class _World:
    def __init__(self, acts: Sequence[Act]) -> None:
        self.effort = 0
        self._acts = acts
        self._ways = [act for act in acts if act.is_way and act.room]
        self._keys: Facts = frozenset().union(*(way.turns_on for way in self._ways))
        self._zones: dict[tuple[Facts, str], Zone] = {}
        self._in_zone: dict[Zone, list[Act]] = {}

    def state(self, facts: Facts, room: str) -> State:
        keys = facts & self._keys
        if (keys, room) not in self._zones:
            self.effort += len(self._ways)
            zone = areas.zone(room, areas.links(way for way in self._ways if way.is_open(keys)))
            self._zones |= {(keys, each): zone for each in zone}
        return facts, self._zones[keys, room]

    def onward(self, state: State) -> Iterator[tuple[Act, State]]:
        facts, zone = state
        self.effort += len(acts := self._to_try_in(zone))
        for act in acts:
            if act.is_open(facts):
                after = self.state(act.after(facts), act.to or act.room or min(zone))
                if after != state:
                    yield act, after

    def _to_try_in(self, zone: Zone) -> list[Act]:
        """An act that opens or shuts a way is tried in every room, if it can be done in any."""
        if zone not in self._in_zone:
            self.effort += len(self._acts)
            found = self._in_zone[zone] = []
            for act in self._acts:
                if act.room is None and self._keys & act.changes:
                    found += [replace(act, room=room) for room in sorted(zone)]
                elif (act.room is None or act.room in zone) and (act.changes or act.to not in zone):
                    found.append(act)
        return self._in_zone[zone]


def _back_from(ends: Sequence[State], leads_to: dict[State, list[tuple[State, Act]]]) -> Steps:
    """Each state that leads to one of these, with the next step of its shortest way there."""
    steps: Steps = dict.fromkeys(ends)
    queue = deque(ends)
    while queue:
        state = queue.popleft()
        for before, act in leads_to[state]:
            if before not in steps:
                steps[before] = (state, act)
                queue.append(before)
    return steps


def _chain(state: State, links: Steps) -> list[Act]:
    acts = []
    while link := links[state]:
        state, act = link
        acts.append(act)
    return acts
