"""The map of a world's rooms, drawn from the pack as it is written, whether or not it loads."""

from collections import defaultdict
from math import isqrt
from typing import Any, get_args

import msgspec
from msgspec import Struct

from pentacade.engine.adventure.layout import Cell, place
from pentacade.engine.adventure.rooms import Direction
from pentacade.engine.packs.raw import Table, dig, tables_in
from pentacade.engine.workshop import Atlas
from pentacade.studio.editor.references import with_references
from pentacade.studio.schemas import Schema

PLACES_FILE = ".map.json"
"""Where the author has put each room. Only the editor reads it."""

Places = dict[str, Cell]

_WAYS = {spelt: way for way in get_args(Direction) for spelt in (way, way[0])}
_MARKS = ("boss", "shop", "items", "things")
_GAP = 2


class Way(Struct):
    direction: str | None
    """None for a way that has a name instead."""
    to: str
    is_gated: bool = False


class Place(Struct):
    id: str
    name: str
    zone: str
    at: Cell
    ways: list[Way]
    marks: list[str]


def chart(tables: Table, atlas: Atlas, schema: Schema, pinned: Places) -> list[Place]:
    rooms = tables_in(tables.get("rooms"))
    cells = places(rooms, atlas, pinned)
    start = dig(tables, *atlas.start)
    return [
        Place(
            id,
            name if isinstance(name := dig(room, "name"), str) else id,
            zone_of(room, atlas),
            cells[id],
            [*exits_of(room).values(), *_other_ways(room, schema)],
            ["start"] * (id == start) + [mark for mark in _MARKS if dig(room, mark)],
        )
        for id, room in rooms.items()
    ]


def zone_of(room: Table, atlas: Atlas) -> str:
    return zone if isinstance(zone := dig(room, atlas.zone), str) else ""


def exits_of(room: Table) -> dict[str, Way]:
    """By their keys, as spelt."""
    exits = dig(room, "exits")
    return {
        key: Way(_WAYS[key.lower()], to, isinstance(way, dict) and len(way) > 1)
        for key, way in (exits.items() if isinstance(exits, dict) else ())
        if key.lower() in _WAYS and isinstance(to := dig(way, "to") or way, str)
    }


def places(rooms: dict[str, Table], atlas: Atlas, pinned: Places) -> Places:
    """Rooms that the author hasn't placed follow their exits, a zone at a time, below the rest."""
    cells = {id: pinned[id] for id in rooms if id in pinned}
    zones: defaultdict[str, dict[str, dict[str, str]]] = defaultdict(dict)
    for id in (id for id in rooms if id not in cells):
        ways = exits_of(rooms[id]).values()
        zones[zone_of(rooms[id], atlas)][id] = {str(way.direction): way.to for way in ways}
    blocks = [_from_the_corner(place(exits)) for exits in zones.values()]
    widest = isqrt(sum((_edge(it, 0) + _GAP) * (_edge(it, 1) + _GAP) for it in blocks))
    left, top = 0, _edge(cells, 1) + _GAP if cells else 0
    for block in blocks:
        if left and left + _edge(block, 0) > widest:
            left, top = 0, _edge(cells, 1) + _GAP
        cells |= {id: (left + x, top + y) for id, (x, y) in block.items()}
        left += _edge(block, 0) + _GAP
    return cells


def read_places(text: str | None) -> Places:
    """If the file is spoilt, the rooms are laid out afresh."""
    try:
        return msgspec.json.decode(text or "{}", type=Places)
    except msgspec.DecodeError:
        return {}


def written(cells: Places) -> str:
    """A line for each room, so that a move is a small difference."""
    lines = (f" {msgspec.json.encode(id).decode()}: [{x}, {y}]" for id, (x, y) in cells.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _other_ways(room: Table, schema: Schema) -> list[Way]:
    rest: Any = {key: value for key, value in room.items() if key.lower() != "exits"}
    found: list[str] = []
    a_room = schema["properties"]["rooms"]["additionalProperties"]
    with_references(rest, a_room, schema, "rooms", found.append)
    return [Way(None, to) for to in found]


def _from_the_corner(cells: Places) -> Places:
    left, top = (min(cell[axis] for cell in cells.values()) for axis in (0, 1))
    return {id: (x - left, y - top) for id, (x, y) in cells.items()}


def _edge(cells: Places, axis: int) -> int:
    return max(cell[axis] for cell in cells.values())
