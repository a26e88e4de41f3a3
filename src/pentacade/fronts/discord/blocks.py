"""Every kind of block, as lines of Markdown. What must line up is code that fits a phone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pentacade.engine.packs.manifest import Pack
from pentacade.engine.view import (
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
    Span,
    Table,
    Ties,
    TileGrid,
    Track,
    WorldMap,
)
from pentacade.fronts.discord.grids import in_emoji
from pentacade.fronts.discord.markup import code_block, heading, lines_of
from pentacade.fronts.terminal.canvas import Line, fit
from pentacade.fronts.terminal.maps import draw_map
from pentacade.fronts.terminal.tiles import TileSet
from pentacade.fronts.terminal.world_maps import draw_world_map
from pentacade.fronts.text import simplified, stances

COLUMNS = 28
"""What a code block in an embed shows on a narrow phone, without wrapping."""

_MAP_ROWS, _GRID_ROWS = 9, 26
_BAR = 8
_LANE = 12


def title_of(block: Block) -> str:
    return block.title if isinstance(block, Table | RoomMap | Dials | Cards | Ties) else ""


@dataclass(frozen=True)
class Scribe:
    pack: Pack

    def story(self, blocks: Iterable[Block]) -> Iterator[str]:
        """With each block's title, and a blank line between paragraphs."""
        for number, block in enumerate(blocks):
            if number and not (isinstance(block, Prose) and block.tight):
                yield ""
            if title := title_of(block):
                yield f"**{heading(title)}**"
            yield from self.lines(block)

    def lines(self, block: Block) -> list[str]:
        match block:
            case Prose(spans):
                return lines_of(spans)
            case Meters(meters):
                return [line for meter in meters for line in _meter(meter)]
            case Table(_, rows, empty):
                return [line for row in rows for line in _row(row)] or lines_of([Span(empty)])
            case Ties():
                return self.lines(stances(block))
            case Dials() | Cards() | Link():
                return self.lines(simplified(block))
            case Countdown(label, until):
                return [f"{heading(label)} <t:{until.timestamp():.0f}:R>"]
            case Picture(art, is_backdrop):
                found = None if is_backdrop else self.pack.art.get(art)
                return lines_of([Span(f"({found.alt})")]) if found else []
            case TileGrid() if squares := in_emoji(block, self.pack.tiles):
                return squares
            case RoomMap() | TileGrid() | WorldMap() | Track():
                drawn = ["".join(text for _, text in line).rstrip() for line in self._drawn(block)]
                return [code_block("\n".join(drawn).strip("\n").split("\n"))]

    def _drawn(self, block: RoomMap | TileGrid | WorldMap | Track) -> list[Line]:
        tiles = TileSet(self.pack.tiles, {}, colour=False)
        match block:
            case RoomMap():
                return draw_map(block, COLUMNS, _MAP_ROWS)
            case TileGrid():
                return tiles.draw(block, COLUMNS, _GRID_ROWS, ())
            case WorldMap():
                return draw_world_map(block, tiles, COLUMNS, _MAP_ROWS + 4)
            case Track():
                return list(_track(block))


def _meter(meter: Meter) -> list[str]:
    full = round(_BAR * min(1, max(0, meter.value) / (meter.maximum or 1)))
    bar = "▰" * full + "▱" * (_BAR - full)
    return lines_of([Span(f"{bar} {meter.label.strip()} {meter.value}/{meter.maximum}")])


def _row(cells: Iterable[Span]) -> list[str]:
    spans = [it for cell in cells if cell.text.strip() for it in (Span(" · "), cell)]
    return lines_of(spans[1:])


def _track(track: Track) -> Iterator[Line]:
    """Two lines for each racer. The lanes stretch from the start to the leader."""
    yield [("", f"{track.clock} to go" if track.moment < track.moments else "The finish")]
    furthest = max(racer.distance for racer in track.racers) or 1
    for racer in track.racers:
        figure = f" {racer.distance:,.0f} {track.unit}"
        yield [*fit([("", f"{racer.rank}. {racer.name}")], COLUMNS - len(figure)), ("", figure)]
        run = round(_LANE * max(0, racer.distance) / furthest)
        yield fit([("", f"   {'=' * run}{'x' if racer.out else '>'} {racer.doing}")], COLUMNS)
