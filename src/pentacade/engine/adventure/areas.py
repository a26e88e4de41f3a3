"""Rooms that all reach each other are as good as one, so a search need not grow with the map."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from pentacade.engine.adventure.acts import Act

Links = Iterable[tuple[str, str]]


def links(acts: Iterable[Act]) -> list[tuple[str, str]]:
    return [(act.room, act.to) for act in acts if act.room and act.to]


def reach(start: str, links: Links) -> set[str]:
    return _reach(start, _onward(links), ())


def zone(room: str, links: Collection[tuple[str, str]]) -> frozenset[str]:
    """The rooms that this one has a way to, and a way back from."""
    return frozenset(reach(room, links) & reach(room, ((to, at) for at, to in links)))


def areas(links: Collection[tuple[str, str]]) -> dict[str, str]:
    """Each linked room's zone, by the name of the first room in it. This is Kosaraju's method."""
    back, names = _onward((to, at) for at, to in links), dict[str, str]()
    for room in reversed(_in_finishing_order(_onward(links))):
        if room not in names:
            rooms = _reach(room, back, names)
            names |= dict.fromkeys(rooms, min(rooms))
    return names


class Districts:
    """A world in which the rooms that are always joined have been merged."""

    def __init__(self, acts: Sequence[Act]) -> None:
        self._names = areas(links(act for act in acts if act.is_way and act.is_always_open))
        self._originals: dict[Act, Act] = {}
        seen = set()
        for act in acts:
            room, to = act.room and self.of(act.room), act.to and self.of(act.to)
            rivals = tuple(rival.when for rival in act.rivals)
            gist = (room, to, act.when, act.gains, act.losses, rivals, act.is_mishap)
            if gist not in seen and (act.changes or to not in (None, room)):
                seen.add(gist)
                self._originals[replace(act, room=room, to=to)] = act
        self.acts = list(self._originals)

    def of(self, room: str) -> str:
        return self._names.get(room, room)

    def originals(self, acts: Iterable[Act]) -> list[Act]:
        return [self._originals.get(act, act) for act in acts]


def _onward(links: Links) -> dict[str, list[str]]:
    onward: defaultdict[str, list[str]] = defaultdict(list)
    for room, to in links:
        onward[room].append(to)
    return dict(onward)


def _reach(start: str, onward: Mapping[str, list[str]], barred: Collection[str]) -> set[str]:
    seen, pending = {start}, [start]
    while pending:
        fresh = {to for to in onward.get(pending.pop(), ()) if to not in seen and to not in barred}
        seen |= fresh
        pending += fresh
    return seen


def _in_finishing_order(onward: Mapping[str, list[str]]) -> list[str]:
    """Of a depth-first walk. It keeps its own stack, since a corridor can be any length."""
    finished, seen = [], set[str]()
    for start in (room for room in onward if room not in seen):
        seen.add(start)
        stack = [(start, iter(onward[start]))]
        while stack:
            if to := next((to for to in stack[-1][1] if to not in seen), None):
                seen.add(to)
                stack.append((to, iter(onward.get(to, ()))))
            else:
                finished.append(stack.pop()[0])
    return finished
