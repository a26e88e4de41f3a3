"""Draws each kind of block, at a given width."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from math import inf

from pentacade.engine.packs.look import Art
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.view import (
    Beat,
    Block,
    Cards,
    Countdown,
    Dials,
    Link,
    Meter,
    Meters,
    Picture,
    Prose,
    RoomMap,
    Table,
    Ties,
    TileGrid,
    Track,
    WorldMap,
)
from pentacade.fronts.terminal import maps
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.canvas import Line, fit, length, pieces, toned, wrap
from pentacade.fronts.terminal.charts import draw_ties
from pentacade.fronts.terminal.pictures import draw_art
from pentacade.fronts.terminal.tiles import TileSet
from pentacade.fronts.terminal.tracks import Shot, TrackPainter
from pentacade.fronts.terminal.world_maps import draw_world_map
from pentacade.fronts.text import column_widths, is_labelled, places, simplified, stances, width

_LONGEST_BAR = 30
_GUTTER = 2


@dataclass(frozen=True)
class Painter:
    art: Mapping[str, Art]
    """Empty where the terminal can't show pictures."""
    tiles: TileSet
    tracks: TrackPainter

    @classmethod
    def for_pack(cls, pack: Pack, abilities: Abilities) -> "Painter":
        art = pack.art if abilities.pictures else {}
        return cls(art, TileSet(pack.tiles, art, abilities.colour), TrackPainter(art, pack.tiles))

    def board(
        self, block: TileGrid | WorldMap, columns: int, rows: int, beats: Sequence[Beat] = ()
    ) -> list[Line]:
        """The blocks that grow and shrink to fill a space."""
        if isinstance(block, TileGrid):
            return self.tiles.draw(block, columns, rows, beats)
        return draw_world_map(block, self.tiles, columns, rows)

    def paragraphs(self, blocks: Iterable[Block], columns: int) -> list[Line]:
        """Blocks one under another, with a blank line before each that isn't tight."""
        lines: list[Line] = []
        for block in blocks:
            drawn = self.draw(block, columns)
            if lines and drawn and not (isinstance(block, Prose) and block.tight):
                lines.append([])
            lines += drawn
        return lines

    def draw(self, block: Block, columns: int, beats: Sequence[Beat] = ()) -> list[Line]:
        match block:
            case Prose(spans):
                return wrap(pieces(spans), columns, hang=2 if is_labelled(spans) else 0)
            case Meters(meters):
                figures = max((len(f"{m.maximum}/{m.maximum}") for m in meters), default=0)
                return [_meter(meter, columns, figures, beats) for meter in meters]
            case Table():
                return _table(block, columns)
            case RoomMap():
                key = wrap(maps.legend(block), columns)
                return [*_table(places(block), columns), [], *maps.draw_map(block, columns), *key]
            case TileGrid() | WorldMap():
                return self.board(block, columns, columns // 2)
            case Dials():
                return _dials(block, columns)
            case Ties():
                grid = draw_ties(block, columns)
                return (
                    [heading(block.title, columns), *grid]
                    if grid
                    else _table(stances(block), columns)
                )
            case Cards() | Link():
                return self.draw(simplified(block), columns)
            case Countdown():
                return wrap(_countdown(block), columns)
            case Track():
                return self.tracks.draw(Shot(block, inf), "", columns, 1 + 2 * len(block.racers))
            case Picture(art):
                found = self.art.get(art)
                return draw_art(found, across=min(columns, len(found.rows[0]))) if found else []


def heading(title: str, columns: int) -> Line:
    return [toned("title", title), toned("rule", " " + "─" * (columns - width(title) - 1))]


def _meter(meter: Meter, columns: int, figures: int, beats: Sequence[Beat]) -> Line:
    """A bar, its figures, and what the last command did to it."""
    signs = {"hit": -1, "mend": 1}
    change = sum(b.amount * signs.get(b.kind, 0) for b in beats if b.subject == meter.id)
    label = toned("faint", f"{meter.label} ")
    value = toned("plain", f" {meter.value}/{meter.maximum}".rjust(figures + 1))
    size = max(3, min(_LONGEST_BAR, columns - length([label, value])))
    filled = min(size, -(-size * meter.value // meter.maximum)) if meter.maximum else 0
    lost = min(size - filled, -(size * change // meter.maximum)) if change < 0 else 0
    return [
        label,
        toned(meter.tone, "▆" * filled),
        toned("bad", "▃" * lost),
        toned("rule", "▁" * (size - filled - lost)),
        value,
    ]


def _dials(block: Dials, columns: int) -> list[Line]:
    labels = max(width(dial.label) for dial in block.dials) + 1
    lines = [
        [
            *fit([toned("thing", dial.label)], labels),
            toned("title", "■" * dial.value),
            toned("rule", "·" * (dial.maximum - dial.value)),
            toned("plain", f"{dial.value:3}  "),
            toned("faint", dial.reading),
        ]
        for dial in block.dials
    ]
    return [heading(block.title, columns), *(fit(line, columns) for line in lines)]


def _countdown(block: Countdown) -> Line:
    minutes, seconds = divmod(max(0, round((block.until - datetime.now(UTC)).total_seconds())), 60)
    left = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return [
        toned("plain", f"{block.label} in "),
        toned("warning", f"{left}:{seconds:02}"),
        toned("faint", f" ({block.when})"),
    ]


def _table(table: Table, columns: int) -> list[Line]:
    """The last column wraps. Where the others leave it too little, it goes underneath."""
    lines = [heading(table.title, columns)]
    if not table.rows:
        return lines + wrap([toned("faint", table.empty)], columns)
    *widths, _ = column_widths(table.rows)
    indent = sum(widths) + _GUTTER * len(widths)
    for *cells, last in table.rows:
        start = [
            piece
            for cell, size in zip(cells, widths, strict=True)
            for piece in fit(pieces([cell]), size + _GUTTER)
        ]
        if columns - indent >= min(12, width(last.text)):
            first, *rest = wrap(pieces([last]), columns - indent)
            lines += [start + first, *([("", " " * indent), *line] for line in rest)]
        else:
            lines += [start, *wrap([("", "  "), *pieces([last])], columns, hang=2)]
    return lines
