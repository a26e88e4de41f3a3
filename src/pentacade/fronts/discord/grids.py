"""A tile grid in emoji. Each row ends with the figures of what stands in it, from the left."""

from collections.abc import Iterator, Mapping

from pentacade.engine.packs.look import TileLook
from pentacade.engine.view import Span, Tile, TileGrid
from pentacade.fronts.discord.markup import lines_of
from pentacade.fronts.terminal.canvas import scrolled

_ACROSS, _DOWN = 12, 14
_ALERT = "🟥"


def in_emoji(grid: TileGrid, looks: Mapping[str, TileLook]) -> list[str] | None:
    """With a key to its pieces. None unless the pack has an emoji for everything in sight."""
    columns = scrolled(grid.focus[0], len(grid.rows[0]), _ACROSS)
    shown = scrolled(grid.focus[1], len(grid.rows), _DOWN)
    rows = [[grid.rows[y][x] for x in columns] for y in shown]
    emoji = {id: look.emoji for id, look in looks.items() if look.emoji}
    if not all((tile.look or tile.ground) in emoji for row in rows for tile in row):
        return None

    def picture(tile: Tile) -> str:
        return _ALERT if tile.alert and not tile.look else emoji[tile.look or tile.ground]

    lines = ["".join(map(picture, row)) + " " + " · ".join(_figures(row)) for row in rows]
    marked = (tile for row in rows for tile in row if tile.look or tile.badge)
    key = " ".join(sorted({f"{picture(tile)}\xa0{_name(tile)}" for tile in marked}))
    return [line for text in (*lines, key) for line in lines_of([Span(text.rstrip())])]


def _figures(row: list[Tile]) -> Iterator[str]:
    for tile in row:
        if tile.badge and (tile.look or tile.alert):
            yield f"{tile.badge} → {tile.note}" if tile.note else tile.badge


def _name(tile: Tile) -> str:
    if tile.look:
        return tile.label or tile.look.rstrip("-0123456789")
    return "take care" if tile.alert else f"{tile.ground} {tile.badge}"
