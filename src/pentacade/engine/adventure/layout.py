"""Puts rooms on a grid by following their exits, so that authors need draw no map."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any

from pentacade.engine.adventure.rooms import STEPS, Room, drawn_as

Cell = tuple[int, int]


def lay_out(rooms: Iterable[Room[Any]]) -> dict[str, Cell]:
    return place({room.id: {way: out.to for way, out in room.exits.items()} for room in rooms})


def place(exits: Mapping[str, Mapping[str, str]]) -> dict[str, Cell]:
    """A cell for each room. One whose cell is taken goes further on in the same direction."""
    cells: dict[str, Cell] = {}
    taken: set[Cell] = set()
    beside_the_rest = 0
    for start in (room for room in exits if room not in cells):
        cells[start] = (beside_the_rest, 0)
        taken.add(cells[start])
        queue = deque([start])
        while queue:
            here = queue.popleft()
            beside_the_rest = max(beside_the_rest, cells[here][0] + 2)
            for direction, there in exits[here].items():
                if there in exits and there not in cells:
                    cell = beyond(cells[here], direction)
                    while cell in taken:
                        cell = beyond(cell, direction)
                    cells[there] = cell
                    taken.add(cell)
                    queue.append(there)
    return cells


def beyond(cell: Cell, direction: str) -> Cell:
    (x, y), (east, south) = cell, STEPS[drawn_as(direction)]
    return x + east, y + south
