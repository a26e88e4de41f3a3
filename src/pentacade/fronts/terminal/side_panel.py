"""The panel beside the story: meters, a map and lists, in however few rows there are."""

from pentacade.engine.prose import separated
from pentacade.engine.view import Reply, RoomMap, Table
from pentacade.fronts.terminal import maps
from pentacade.fronts.terminal.blocks import Painter, heading
from pentacade.fronts.terminal.canvas import Line, fit, pieces, wrap


def draw_side(painter: Painter, reply: Reply, columns: int, rows: int) -> list[Line]:
    """Each block in turn. A map takes over half of what is left, and a list makes do."""
    lines: list[Line] = [[]] if rows >= 26 else []
    for block in reply.view.side:
        if isinstance(block, RoomMap | Table) and rows >= 26:
            lines.append([])
        left = rows - len(lines)
        if isinstance(block, RoomMap):
            key = wrap(maps.legend(block), columns) if rows >= 26 else []
            drawn = maps.draw_map(block, columns, max(1, left * 3 // 5 - len(key)))
            lines += [heading(block.title, columns), *drawn, *key]
        elif isinstance(block, Table) and block.rows and len(block.rows[0]) > 1:
            lines += _key(block, columns, left)
        elif isinstance(block, Table) and len(block.rows) >= left:
            lines += _run_together(block, columns, left)
        else:
            lines += painter.draw(block, columns, reply.beats)
    return lines


def _run_together(table: Table, columns: int, rows: int) -> list[Line]:
    items = wrap(pieces(separated(row[0] for row in table.rows)), columns)
    return _cut([heading(table.title, columns), *items], columns, rows)


def _key(table: Table, columns: int, rows: int) -> list[Line]:
    """A panel is too narrow for columns, so each row runs on."""
    drawn = (wrap(pieces(separated(row, " ")), columns, hang=1) for row in table.rows)
    return _cut(
        [heading(table.title, columns), *(line for row in drawn for line in row)], columns, rows
    )


def _cut(lines: list[Line], columns: int, rows: int) -> list[Line]:
    """Ends in an ellipsis if there is more than will be shown."""
    if len(lines) > rows > 1:
        lines[rows - 1] = fit(fit(lines[rows - 1], columns) + lines[rows], columns)
    return lines
