"""Finds the flags that a player can still get whatever they have done, and so needs no search.

Twelve bosses in any order are 4,096 states. But if every room has a way home, and from home each
boss can always be reached and beaten, then no order can go wrong, and one state stands for all.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from pentacade.engine.adventure.acts import Act, Fact, Facts, Guard, given, lasting
from pentacade.engine.adventure.areas import links, reach, zone
from pentacade.engine.adventure.slicing import bearing_on


def head_start(acts: Sequence[Act], facts: Facts, home: str, goal: Guard) -> Facts:
    """Flags that can be taken as set from the start, without hiding any dead end or making one."""
    if goal.lacks:  # Then it counts what comes first.
        return frozenset()
    sure = _Assurer(acts, facts, home).flags()
    if goal.needs <= sure:
        return sure
    if lasting(goal.needs, acts) != goal.needs:  # It could be lost again before the last flag.
        sure = _Assurer(acts, facts, home).flags(among=sure - goal.needs)
    while meddlers := sure and _meddlers(sure, acts, home, goal):
        sure = _Assurer(acts, facts, home).flags(among=sure - meddlers)
    return sure


def _meddlers(sure: Facts, acts: Sequence[Act], home: str, goal: Guard) -> Facts:
    """Those whose setting brings or prevents something else that matters, so that when counts."""
    left = given(sure, acts)
    _, that_matter = bearing_on(Guard(goal.needs - sure), left, home)
    ways: defaultdict[tuple[str | None, str | None], list[Guard]] = defaultdict(list)
    for way in (act for act in left if act.is_way and not act.rivals):
        ways[way.room, way.to].append(way.when)

    def is_a_passage(act: Act) -> bool:
        others = ways[act.room, act.to]
        return bool(act.to) and not any(it & act.when == act.when for it in others)

    found: set[Fact] = set()
    for act in acts:
        ties = sure & (act.gains | act.when.lacks).union(*(it.when.needs for it in act.rivals))
        if ties and ((act.changes | act.when.needs) & that_matter or is_a_passage(act)):
            found |= ties
    return frozenset(found)


class _Assurer:
    """Each flag is assured by showing that, while it is not set, there is a way to set it."""

    def __init__(self, acts: Sequence[Act], facts: Facts, home: str) -> None:
        self._acts, self._facts, self._home = acts, facts, home
        self._givers: defaultdict[Fact, list[Act]] = defaultdict(list)
        self._users: defaultdict[Fact, list[Act]] = defaultdict(list)
        for act in acts:
            for fact in act.gains:
                self._givers[fact].append(act)
            for fact in act.when.needs:
                self._users[fact].append(act)
        self._lasting = lasting([*facts, *self._givers], acts)
        self._sure = facts & self._lasting
        self._nearby: frozenset[str] = frozenset()
        self._not_before = cache(self._all_not_before)

    def flags(self, among: Facts | None = None) -> Facts:
        if not self._every_room_leads_home():
            return frozenset()
        ways = [act for act in self._acts if act.is_way]
        hoped_for = self._lasting if among is None else among
        self._sure &= hoped_for
        while True:
            self._nearby = zone(self._home, links(it for it in ways if _stays_open(it, self._sure)))
            wanted = (fact for fact in hoped_for - self._sure if fact[0] == "flag")
            if not (more := {flag for flag in wanted if self._can_be_set(flag)}):
                return self._sure
            self._sure |= more

    def _every_room_leads_home(self) -> bool:
        implied = self._implied_by_rooms()
        moves = (act for act in self._acts if act.room and not act.is_mishap)
        back = [it for it in moves if it.room in implied and _stays_open(it, implied[it.room])]
        return implied.keys() <= reach(self._home, ((to, at) for at, to in links(back)))

    def _implied_by_rooms(self) -> dict[str, Facts]:
        """What whoever is in each room must have gained for good, to have got there."""
        moves: defaultdict[str | None, list[Act]] = defaultdict(list)
        for act in self._acts:
            moves[act.room] += [act] if act.to else []
        implied, pending = {self._home: self._sure}, [self._home]
        while pending:
            room = pending.pop()
            for act in (*moves[room], *moves[None]):
                to, on_arrival = act.to or room, (act.when.needs | act.gains) & self._lasting
                on_arrival |= implied[room]
                if to not in implied or not implied[to] <= on_arrival:
                    implied[to] = implied.get(to, on_arrival) & on_arrival
                    pending.append(to)
        return implied

    def _can_be_set(self, flag: Fact) -> bool:
        return any(
            self._is_unhindered(act, flag, flag)
            and all(self._is_on_tap(need, flag) for need in act.when.needs - self._sure)
            for act in self._givers[flag]
        )

    def _is_on_tap(self, item: Fact, until: Fact) -> bool:
        """Whether it can be had again, however often it is lost."""
        return item[0] == "item" and any(
            act.when.needs <= self._sure
            and not (act.losses or act.to or act.gains - self._sure - {item})
            and self._is_unhindered(act, item, until)
            for act in self._givers[item]
        )

    def _is_unhindered(self, act: Act, prize: Fact, until: Fact) -> bool:
        """For someone who has all that it needs, but neither its prize nor the flag `until`."""

        def is_false(fact: Fact) -> bool:
            is_ever_true = fact in self._facts or self._givers[fact]
            return fact == prize or not is_ever_true or fact in self._not_before(until)

        def is_harmless(rival: Act) -> bool:
            is_shut = rival.when.lacks & self._sure or any(map(is_false, rival.when.needs))
            return bool(is_shut) or (prize in rival.gains and prize == until)

        return (
            not act.is_mishap
            and (act.room is None or act.room in self._nearby)
            and all(map(is_false, act.when.lacks))
            and all(map(is_harmless, act.rivals))
        )

    def _all_not_before(self, flag: Fact) -> set[Fact]:
        """The facts that come only with a flag, or after it."""
        later, pending = {flag}, [*self._givers[flag], *self._users[flag]]
        while pending:
            for fact in pending.pop().gains.difference(self._facts, later):
                others = (act for act in self._givers[fact] if flag not in act.gains)
                if not any(later.isdisjoint(act.when.needs) for act in others):
                    later.add(fact)
                    pending += self._users[fact]
        return later


def _stays_open(act: Act, for_good: Facts) -> bool:
    return act.when.needs <= for_good and not (act.when.lacks or act.rivals)
