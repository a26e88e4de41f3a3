"""Cuts an adventure down to what its ending depends on, so that side quests multiply nothing."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from pentacade.engine.adventure.acts import Act, Facts, Guard


def bearing_on(goal: Guard, acts: Sequence[Act], start: str) -> tuple[list[Act], Facts]:
    """The acts that could help or hinder the goal, and the facts that they turn on.

    Whatever is left out changes none of those facts, and leads nowhere that can't be left.
    """
    facts = goal.facts
    while True:
        deeds = {act for act in acts if (act.gains | act.losses) & facts}
        rooms = _without_blind_alleys(acts, {start, *(act.room for act in deeds if act.room)})
        kept = [
            replace(act, rivals=tuple(it for it in act.rivals if it in deeds or not it.is_fleeting))
            for act in acts
            if act in deeds or (act.room in rooms and act.to in rooms)
        ]
        guards = (each.when.facts for act in kept for each in (act, *act.rivals))
        if (wider := facts.union(*guards)) == facts:
            return [replace(act, gains=act.gains & facts) for act in kept], facts
        facts = wider


def _without_blind_alleys(acts: Sequence[Act], needed: Collection[str]) -> set[str]:
    """A room can go if it has one neighbour, and a way back that is always open."""
    neighbours: dict[str, set[str]] = {room: set() for room in needed}
    always_open = set()
    for act in acts:
        if act.room and act.to and not act.is_mishap:
            neighbours.setdefault(act.room, set()).add(act.to)
            neighbours.setdefault(act.to, set()).add(act.room)
            if act.is_way and not (act.when.facts or act.rivals):
                always_open.add((act.room, act.to))
    while alleys := [
        (room, other)
        for room, others in neighbours.items()
        for other in others
        if room not in needed and len(others) == 1 and (room, other) in always_open
    ]:
        room, other = alleys[0]
        del neighbours[room]
        neighbours[other].remove(room)
    return set(neighbours)
