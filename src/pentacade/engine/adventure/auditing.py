"""What `check` looks for in any world of rooms and items."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from pentacade.engine.adventure.layout import Cell, beyond
from pentacade.engine.adventure.rooms import ReactionLists, Room
from pentacade.engine.conditions import ALWAYS, Condition, Reaction
from pentacade.engine.packs.fields import Entry, did_you_mean
from pentacade.engine.packs.problems import KeyPath, Problem
from pentacade.engine.words import Words, words

Reactions = Iterable[tuple[KeyPath, Reaction]]
Conditions = Iterable[tuple[KeyPath, Condition]]


def reaction_lists_in(rooms: Iterable[Room[Any]]) -> ReactionLists:
    for room in rooms:
        yield from ((("rooms", room.id, *key), each) for key, each in room.all_reactions())


def reactions_in(rooms: Iterable[Room[Any]]) -> Reactions:
    for key, reactions in reaction_lists_in(rooms):
        yield from (((*key, n), each) for n, each in enumerate(reactions))


def conditions_in(rooms: Collection[Room[Any]]) -> Conditions:
    yield from (((*key, "when"), reaction.when) for key, reaction in reactions_in(rooms))
    for room in rooms:
        at = ("rooms", room.id)
        yield from (((*at, "things", id, "when"), thing.when) for id, thing in room.things.items())
        yield from (((*at, "exits", way), out.when) for way, out in room.exits.items())
        yield from (((*at, "items", n), placed.when) for n, placed in enumerate(room.items))
        yield from (((*at, "later", n), rewrite.when) for n, rewrite in enumerate(room.later))


def unknown_flags(conditions: Conditions, known: Collection[str]) -> Iterator[Problem]:
    in_order = dict.fromkeys(sorted(known))
    for key, condition in conditions:
        for flag in (*condition.flag, *condition.not_flag):
            if flag not in known:
                yield Problem(key, f"nothing sets the flag '{flag}'{did_you_mean(flag, in_order)}")


def unplanned_moves(
    key: KeyPath, moves: Iterable[str], planned: Collection[str]
) -> Iterator[Problem]:
    """A foe with no plan picks among them all."""
    for move in (move for move in moves if planned and move not in planned):
        yield Problem((*key, "moves", move), "no plan has this move", warning=True)


def unread_flags(
    reactions: Reactions, conditions: Conditions, others: Iterable[str]
) -> Iterator[Problem]:
    """`others` are the flags that the game reads without any condition."""
    reactions = list(reactions)
    read = {*others, *(flag for _, it in conditions for flag in (*it.flag, *it.not_flag))}
    read |= {reaction.once for _, reaction in reactions if reaction.once}
    for key, reaction in reactions:
        for flag in (flag for flag in reaction.then.set if flag not in read):
            yield Problem((*key, "then", "set"), f"nothing asks for the flag '{flag}'", True)


def hidden_reactions(lists: ReactionLists) -> Iterator[Problem]:
    for key, reactions in lists:
        for number, reaction in enumerate(reactions[:-1], start=1):
            if reaction.when is ALWAYS and not (reaction.once or reaction.then.take):
                cause = "this never happens, since the reaction before it always does"
                yield Problem((*key, number), cause, warning=True)
                break


def endless_gifts(reactions: Reactions) -> Iterator[Problem]:
    for key, reaction in reactions:
        effect = reaction.then
        if (effect.give or effect.money) and not (effect.take or reaction.stops_itself):
            yield Problem(key, "this gives something every time; add 'once'", warning=True)


def by_name(entries: Iterable[Entry]) -> dict[Words, str]:
    return {words(entry.name): entry.id for entry in entries}


def namesakes(
    key: KeyPath, entries: Mapping[str, Entry], others: dict[Words, str] | None = None
) -> Iterator[Problem]:
    """Commands name things, so two that can be in reach together need different names."""
    seen: ChainMap[Words, str] = ChainMap({}, others or {})
    for entry in entries.values():
        if (name := words(entry.name)) in seen:
            yield Problem((*key, entry.id, "name"), f"'{seen[name]}' has this name too")
        seen[name] = entry.id


def crooked_exits(rooms: Iterable[Room[Any]], grid: Mapping[str, Cell]) -> Iterator[Problem]:
    """One crooked exit pushes others out of line, so each map gets one warning."""
    crooked = [
        (room.id, direction, way_out.to)
        for room in rooms
        for direction, way_out in room.exits.items()
        if grid.get(way_out.to) not in (None, beyond(grid[room.id], direction))
    ]
    for room_id, direction, to in crooked[:1]:
        others = f", and this map has {len(crooked) - 1:,} more like it" if crooked[1:] else ""
        cause = f"on the map, '{to}' is not one step that way{others}"
        yield Problem(("rooms", room_id, "exits", direction), cause, warning=True)
