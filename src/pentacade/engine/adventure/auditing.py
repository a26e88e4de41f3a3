"""What `check` looks for in any world of rooms and items."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from pentacade.engine.adventure.layout import Cell, beyond
from pentacade.engine.adventure.rooms import Room
from pentacade.engine.conditions import Condition, Reaction
from pentacade.engine.packs.fields import Entry, did_you_mean
from pentacade.engine.packs.problems import KeyPath, Problem
from pentacade.engine.words import Words, words

Reactions = Iterable[tuple[KeyPath, Reaction]]
Conditions = Iterable[tuple[KeyPath, Condition]]


def reactions_in(rooms: Iterable[Room[Any]]) -> Reactions:
    for room in rooms:
        for key, reactions in room.all_reactions():
            yield from ((("rooms", room.id, *key, n), each) for n, each in enumerate(reactions))


def conditions_in(rooms: Collection[Room[Any]]) -> Conditions:
    yield from (((*key, "when"), reaction.when) for key, reaction in reactions_in(rooms))
    for room in rooms:
        at = ("rooms", room.id)
        yield from (((*at, "things", id, "when"), thing.when) for id, thing in room.things.items())
        yield from (((*at, "exits", way), out.when) for way, out in room.exits.items())
        yield from (((*at, "items", n), placed.when) for n, placed in enumerate(room.items))
        yield from (((*at, "later", n), rewrite.when) for n, rewrite in enumerate(room.later))


def unknown_flags(conditions: Conditions, known: Collection[str]) -> Iterator[Problem]:
    for key, condition in conditions:
        for flag in (*condition.flag, *condition.not_flag):
            if flag not in known:
                advice = did_you_mean(flag, sorted(known))
                yield Problem(key, f"nothing sets the flag '{flag}'{advice}")


def endless_gifts(reactions: Reactions) -> Iterator[Problem]:
    for key, reaction in reactions:
        effect = reaction.then
        if (effect.give or effect.money) and not (effect.take or reaction.stops_itself):
            yield Problem(key, "this gives something every time; add 'once'", warning=True)


def namesakes(
    key: KeyPath, entries: Mapping[str, Entry], others: Iterable[Entry] = ()
) -> Iterator[Problem]:
    """Commands name things, so two that can be in reach together need different names."""
    seen: dict[Words, str] = {words(other.name): other.id for other in others}
    for entry in entries.values():
        if (name := words(entry.name)) in seen:
            yield Problem((*key, entry.id, "name"), f"'{seen[name]}' has this name too")
        seen[name] = entry.id


def crooked_exits(room: Room[Any], grid: Mapping[str, Cell]) -> Iterator[Problem]:
    for direction, way_out in room.exits.items():
        if grid.get(way_out.to) not in (None, beyond(grid[room.id], direction)):
            cause = f"on the map, '{way_out.to}' is not one step {direction} of here"
            yield Problem(("rooms", room.id, "exits", direction), cause, warning=True)
