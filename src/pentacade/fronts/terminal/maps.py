"""Draws a room map: as symbols in a small space, and with names where there is room."""

import textwrap

from pentacade.engine.adventure.layout import Cell, beyond
from pentacade.engine.adventure.rooms import ARROWS, STEPS
from pentacade.engine.view import MapRoom, Mark, RoomMap
from pentacade.fronts.terminal.canvas import Line, Piece, scrolled, toned
from pentacade.fronts.text import MARK_NAMES, width

SYMBOLS: dict[Mark, Piece] = {
    "room": toned("place", "■"),
    "shop": toned("good", "$"),
    "stop": toned("command", "T"),
    "haven": toned("good", "+"),
    "danger": toned("bad", "!"),
    "pile": toned("warning", "*"),
}
HERE = toned("here", "@")
UNEXPLORED = toned("warning", "?")

_COMPACT = (4, 2)
_NAMED_ROWS = 4
_NAMED_COLUMNS = range(11, 17)

Sheet = dict[Cell, Piece]


def draw_map(room_map: RoomMap, columns: int, rows: int | None = None) -> list[Line]:
    """Centred if it all fits, and otherwise following the player. With no `rows`, all of it."""
    if not room_map.rooms:
        return []
    xs, ys = [room.x for room in room_map.rooms], [room.y for room in room_map.rooms]
    across = min(columns // (max(xs) - min(xs) + 1), _NAMED_COLUMNS[-1])
    tall_enough = rows is None or rows >= min(max(ys) - min(ys) + 1, 4) * _NAMED_ROWS
    named = across in _NAMED_COLUMNS and tall_enough and columns >= 4 * _NAMED_COLUMNS[0]
    step = (across, _NAMED_ROWS) if named else _COMPACT

    sheet: Sheet = {}
    cells = {(room.x, room.y) for room in room_map.rooms}
    for room in room_map.rooms:
        _draw_exits(sheet, room, cells, step)
    focus = (0, 0)
    for room in room_map.rooms:
        at = (room.x * step[0], room.y * step[1])
        is_here = room.id == room_map.here
        sheet[at] = HERE if is_here else SYMBOLS[room.mark]
        focus = at if is_here else focus
        if named:
            _draw_name(sheet, room.name, at, across - 1, "title" if is_here else "faint")

    left = _origin([x for x, _ in sheet], focus[0], columns)
    rows = rows or max(y for _, y in sheet) - min(y for _, y in sheet) + 1
    top = _origin([y for _, y in sheet], focus[1], rows)
    return [
        [sheet.get((x, y), ("", " ")) for x in range(left, left + columns)]
        for y in range(top, top + rows)
    ]


def legend(room_map: RoomMap) -> Line:
    marks = {room.mark for room in room_map.rooms}
    keys = [(HERE, "you"), (UNEXPLORED, "unexplored")]
    keys += [(SYMBOLS[mark], name) for mark, name in MARK_NAMES.items() if name and mark in marks]
    return [piece for symbol, name in keys for piece in (symbol, toned("faint", f"\xa0{name}  "))]


def _draw_exits(sheet: Sheet, room: MapRoom, cells: set[Cell], step: Cell) -> None:
    for direction in room.exits:
        east, south = STEPS[direction]
        full = step[0] if east else step[1]
        if direction in room.away:
            reach, end = (2 if east else min(3, full - 1)), toned("place", ARROWS[direction])
        elif beyond((room.x, room.y), direction) in cells:
            reach, end = full, None
        else:
            reach, end = (4 if east else min(3, full)), UNEXPLORED
        x, y = room.x * step[0], room.y * step[1]
        path = toned("faint", "─" if east else "≡" if direction in room.stairs else "│")
        for distance in range(1, reach):
            sheet[x + east * distance, y + south * distance] = path
        if end:
            sheet[x + east * reach, y + south * reach] = end


def _draw_name(sheet: Sheet, name: str, at: Cell, columns: int, tone: str) -> None:
    """Under the room's symbol. The sheet has a cell for each column, so no wide letter fits."""
    narrow = "".join(char if width(char) == 1 else "?" * width(char) for char in name)
    lines = textwrap.wrap(narrow.removeprefix("The "), columns, max_lines=2, placeholder="…")
    for row, text in enumerate(lines, start=1):
        for column, char in enumerate(text):
            sheet[at[0] - len(text) // 2 + column, at[1] + row] = toned(tone, char)


def _origin(positions: list[int], focus: int, size: int) -> int:
    low, high = min(positions), max(positions)
    if high - low < size:
        return low - (size - (high - low + 1)) // 2
    return low + scrolled(focus - low, high - low + 1, size).start
