"""Puts rooms on a grid by following their exits, so that authors need draw no map."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any

from pentacade.engine.adventure.rooms import STEPS, Room, drawn_as

Cell = tuple[int, int]


def lay_out(rooms: Iterable[Room[Any]]) -> dict[str, Cell]:
    """A cell for each room. One whose cell is taken goes further on in the same direction."""
    by_id = {room.id: room for room in rooms}
    cells: dict[str, Cell] = {}
    for room_id in by_id:
        if room_id not in cells:
            beside_the_rest = max((x + 2 for x, _ in cells.values()), default=0)
            cells[room_id] = (beside_the_rest, 0)
            _spread(room_id, by_id, cells)
    return cells


def _spread(start: str, rooms: Mapping[str, Room[Any]], cells: dict[str, Cell]) -> None:
    taken = set(cells.values())
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for direction, way_out in rooms[here].exits.items():
            if way_out.to in rooms and way_out.to not in cells:
                cell = beyond(cells[here], direction)
                while cell in taken:
                    cell = beyond(cell, direction)
                cells[way_out.to] = cell
                taken.add(cell)
                queue.append(way_out.to)


def beyond(cell: Cell, direction: str) -> Cell:
    (x, y), (east, south) = cell, STEPS[drawn_as(direction)]
    return x + east, y + south
