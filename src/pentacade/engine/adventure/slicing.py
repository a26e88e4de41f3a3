"""Cuts an adventure down to what its ending depends on, so that side quests multiply nothing."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from pentacade.engine.adventure.acts import Act, Fact, Facts, Guard


def bearing_on(goal: Guard, acts: Sequence[Act], start: str) -> tuple[list[Act], Facts]:
    """The acts that could help or hinder the goal, and the facts that they turn on.

    Whatever is left out changes none of those facts, and leads nowhere that can't be left.
    """
    facts = goal.facts
    while True:
        deeds = _behind(facts, acts)
        needed = {start, *(room for act in deeds for room in (act.room, act.to) if room)}
        needed |= {act.to for act in acts if act.to and (act.is_mishap or act.room is None)}
        rooms = _without_blind_alleys(acts, needed)
        kept = [
            _with_real_rivals(facts, act)
            for act in acts
            if act in deeds or (act.to in rooms and (act.room is None or act.room in rooms))
        ]
        if (wider := facts.union(*(act.turns_on for act in kept))) == facts:
            return [_about(facts, act) for act in kept], facts
        facts = wider


def _behind(facts: Facts, acts: Sequence[Act]) -> set[Act]:
    """The acts that change these facts, those that change what they ask for, and so on."""
    changers: defaultdict[Fact, list[Act]] = defaultdict(list)
    for act in acts:
        for fact in act.changes:
            changers[fact].append(act)
    deeds, pending = set[Act](), list(facts)
    while pending:
        for act in changers.pop(pending.pop(), ()):
            deeds.add(act)
            pending += act.when.facts
    return deeds


def _with_real_rivals(facts: Facts, act: Act) -> Act:
    """A rival that happens once, and changes nothing that matters, is only a delay."""
    rivals = tuple(it for it in act.rivals if it.changes & facts or not it.is_fleeting)
    return act if rivals == act.rivals else replace(act, rivals=rivals)


def _about(facts: Facts, act: Act) -> Act:
    if act.gains <= facts and act.sheds <= facts:
        return act
    return replace(act, gains=act.gains & facts, sheds=act.sheds & facts)


def _without_blind_alleys(acts: Sequence[Act], needed: Collection[str]) -> set[str]:
    """A room can go if it has one neighbour, a way back that is always open, and no new peril."""
    neighbours: dict[str, set[str]] = {room: set() for room in needed}
    always_open = set()
    perils, sure_perils = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    for act in acts:
        if act.room and act.to and act.is_mishap:
            neighbours.setdefault(act.room, set())
            perils[act.room].add(act.to)
            sure_perils[act.room] |= {act.to} if act.is_always_open else set()
        elif act.room and act.to:
            neighbours.setdefault(act.room, set()).add(act.to)
            neighbours.setdefault(act.to, set()).add(act.room)
            if act.is_way and act.is_always_open:
                always_open.add((act.room, act.to))
    pending = list(neighbours)
    while pending:
        room = pending.pop()
        if room not in needed and len(others := neighbours.get(room, set())) == 1:
            (other,) = others
            is_as_safe = perils[room] <= {other, *sure_perils[other]}
            if other != room and (room, other) in always_open and is_as_safe:
                del neighbours[room]
                neighbours[other].remove(room)
                pending.append(other)
    return set(neighbours)
