"""Draws a tile grid, as large as will fit: in sprites, in labelled squares, or in bare glyphs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pentacade.engine.packs.look import TRANSPARENT, Art, TileLook
from pentacade.engine.view import Beat, Tile, TileGrid
from pentacade.fronts.charset import in_ascii
from pentacade.fronts.terminal.canvas import Line, scrolled
from pentacade.fronts.terminal.pictures import cell, mixed

Size = tuple[int, int]
"""A tile's columns and rows."""

_SPRITE: Size = (8, 4)
_SIZES = (_SPRITE, (7, 3), (6, 3), (5, 3), (5, 2), (4, 2), (3, 2), (4, 1), (3, 1), (2, 1))
_BLACK, _WHITE, _ALERT = "#000000", "#ffffff", "#c0392b"
_NOTE = "#ffd86b"
_FLASHES = {"hit": "#d92b1c", "mend": "#23822e"}
_UNKNOWN = TileLook.model_construct(ink=_WHITE)


@dataclass(frozen=True)
class TileSet:
    looks: Mapping[str, TileLook]
    art: Mapping[str, Art]
    colour: bool

    def draw(self, grid: TileGrid, columns: int, rows: int, beats: Sequence[Beat]) -> list[Line]:
        """A grid too large even at its smallest is cropped round its focus."""
        across, down = len(grid.rows[0]), len(grid.rows)
        sizes = _SIZES if self.art else _SIZES[1:]
        fitting = (size for size in sizes if size[0] * across <= columns and size[1] * down <= rows)
        size = next(fitting, sizes[-1])
        flashes = {beat.subject: _FLASHES.get(beat.kind) for beat in beats if beat.amount}
        lines: list[Line] = []
        for y in scrolled(grid.focus[1], down, rows // size[1]):
            drawn = [
                self._tile(grid.rows[y][x], size, (x + y) % 2, flashes.get(grid.rows[y][x].id))
                for x in scrolled(grid.focus[0], across, columns // size[0])
            ]
            lines += [[piece for tile in drawn for piece in tile[row]] for row in range(size[1])]
        return lines

    def look(self, name: str) -> TileLook:
        return self.looks.get(name, _UNKNOWN)

    def _tile(self, tile: Tile, size: Size, chequer: int, flash: str | None) -> list[Line]:
        columns, rows = size
        ground, piece = self.look(tile.ground), self.look(tile.look)
        paper = mixed(ground.ground or _BLACK, _BLACK, 0 if ground.glyph else 0.12 * chequer)
        paper = mixed(paper, _ALERT, 0.4 * tile.alert)
        if size == _SPRITE and (not tile.look or piece.art in self.art):
            lines, badge_row = self._sprite((ground, piece), paper), rows - 1
            ink = ground.ink if ground.glyph else _WHITE
        else:
            paper, ink = piece.ground or paper, piece.ink if tile.look else ground.ink
            name = in_ascii(tile.label).title() or piece.glyph
            lines = self._lettering(name, ground, size, self._style(ink, paper))
            badge_row = min(rows - 1, (rows + 1) // 2)
            ink = _WHITE if tile.alert and not (tile.look or ground.glyph) else ink
        if tile.badge and (rows > 1 or (tile.look and columns > 2)):
            style = self._style(_WHITE, flash) if flash else self._style(ink, paper)
            initial = lines[0][0][1].strip()[:1] if rows == 1 else ""
            lines[badge_row] = [(f"{style} bold", _figure(initial + tile.badge, columns))]
        if tile.note and rows > 1:
            lines[0] = [(f"{self._style(_BLACK, _NOTE)} bold", _figure(tile.note, columns))]
        return lines

    def _lettering(self, name: str, ground: TileLook, size: Size, style: str) -> list[Line]:
        """A piece's name in the middle, or else the ground's own pattern."""
        columns, rows = size
        if not name and ground.glyph:
            return [[(style, (ground.glyph * columns)[:columns])] for _ in range(rows)]
        middle = name or ("" if self.colour else ".")
        style += " bold" if name else ""
        return [
            [(style, _centre(middle * (row == (rows - 1) // 2), columns))] for row in range(rows)
        ]

    def _sprite(self, layers: Sequence[TileLook], paper: str) -> list[Line]:
        columns, rows = _SPRITE
        pixels = [[paper] * columns for _ in range(rows * 2)]
        for art in (self.art[look.art] for look in layers if look.art):
            for y, row in enumerate(art.rows[: rows * 2]):
                for x, pixel in enumerate(row[:columns]):
                    if pixel != TRANSPARENT:
                        pixels[y][x] = art.inks[pixel]
        return [list(map(cell, pixels[y], pixels[y + 1])) for y in range(0, rows * 2, 2)]

    def _style(self, ink: str, paper: str) -> str:
        return f"fg:{ink} bg:{paper}" if self.colour else ""


def _centre(text: str, columns: int) -> str:
    return text[:columns].center(columns)


def _figure(text: str, columns: int) -> str:
    """A figure that is cut short is a wrong one. So its letters go first, and then all of it."""
    shorter = (text, re.sub(r"[^\d+-]", "", text), re.sub(r"\D", "", text))
    return _centre(next((each for each in shorter if len(each) <= columns), "*" * columns), columns)
