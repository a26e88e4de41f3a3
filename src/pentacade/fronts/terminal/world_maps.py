"""Draws a world map: numbered sites on their regions' colours, joined by paths."""

from functools import cache

from pentacade.engine.adventure.layout import Cell
from pentacade.engine.packs.look import TileLook
from pentacade.engine.view import Site, SiteState, WorldMap
from pentacade.fronts.terminal.canvas import Line, Piece, scrolled
from pentacade.fronts.terminal.tiles import TileSet

_MARKS: dict[SiteState, str] = {"locked": " {} ", "open": "[{}]", "done": " {}✓", "perfect": " {}★"}
_INKS: dict[SiteState, str] = {
    "locked": "#c9c9c9",
    "open": "#ffffff bold",
    "done": "#c4ffa8 bold",
    "perfect": "#ffe066 bold",
}
_CHOSEN = "class:chosen"
_PATH = "#d8c9a3"


def draw_world_map(world: WorldMap, tiles: TileSet, columns: int, rows: int) -> list[Line]:
    """Spread to fill the space or, if that is too small, scrolled to the chosen site."""
    across, down = max(s.x for s in world.sites) + 1, max(s.y for s in world.sites) + 1
    step = (max(5, min(16, columns // across)), max(2, min(4, (rows + 1) // down)))
    width, height = step[0] * across, step[1] * down - 1

    def place(site: Site) -> Cell:
        return site.x * step[0] + step[0] // 2, site.y * step[1] + (step[1] - 1) // 2

    sheet: dict[Cell, Piece] = {}
    sites = {site.id: site for site in world.sites}
    for site in world.sites:
        for earlier in (sites[id] for id in site.after if id in sites):
            _draw_path(sheet, place(earlier), place(site), is_open=site.state != "locked")
    for site in world.sites:
        x, y = place(site)
        ink = _CHOSEN if site.id == world.chosen else _INKS[site.state]
        for offset, char in enumerate(
            _MARKS[site.state].format(site.label), start=-1 - len(site.label) // 2
        ):
            sheet[x + offset, y] = (ink, char)

    @cache
    def land(x: int, y: int) -> TileLook:
        """That of the nearest site."""
        return tiles.look(min(world.sites, key=lambda s: 9 * abs(s.y - y) + abs(s.x - x)).ground)

    def piece(x: int, y: int) -> Piece:
        look = land(x // step[0], y // step[1])
        is_decorated = tiles.colour and look.decor and (x * x * 7 + y * 13 + x * y) % 11 == 0
        is_clear = is_decorated and not any((x + beside, y) in sheet for beside in (-1, 1))
        ink, char = sheet.get(
            (x, y), (look.ink, look.decor[x % len(look.decor)] if is_clear else " ")
        )
        if ink == _CHOSEN:
            return ink, char
        return f"{ink} bg:{look.ground or '#000000'}" if tiles.colour else "", char

    focus_x, focus_y = place(sites[world.chosen])
    shown = scrolled(focus_x, width, columns)
    return [[piece(x, y) for x in shown] for y in scrolled(focus_y, height, rows)]


def _draw_path(sheet: dict[Cell, Piece], start: Cell, end: Cell, *, is_open: bool) -> None:
    """Along, and then up or down. A path not yet open is dotted."""
    (x, y), (to_x, to_y) = start, end
    for column in range(min(x, to_x), max(x, to_x) + 1):
        sheet[column, y] = (_PATH, "─" if is_open else "·")
    for row in range(min(y, to_y), max(y, to_y) + 1):
        is_corner = row == y and x != to_x
        if y != to_y:
            sheet[to_x, row] = (_PATH, "·" if not is_open else "+" if is_corner else "│")
