"""Draws a race: a lane for each racer, under a camera that keeps up with the leader."""

from collections.abc import Mapping
from dataclasses import dataclass

from pentacade.engine.packs.look import TRANSPARENT, Art, TileLook
from pentacade.engine.view import Racer, Sprite, Track
from pentacade.fronts.terminal.canvas import Line, beside, fit, spread, toned
from pentacade.fronts.terminal.pictures import cell, mixed

Pixels = list[list[str]]

_TINY_LANE, _FULL_LANE = 2, 6
"""In rows, each of which is two pixels."""
_WIDEST_LABEL = 24
_HALF_WAY_BACK = 250
"""The gap that puts a racer in mid-screen. Longer ones are squeezed, so nobody is out of sight."""
_STRIDES_A_SECOND = 4
_TUFTS_APART = 17
_PIXELS_A_UNIT = 1.2


@dataclass(frozen=True)
class Shot:
    """A track, so many seconds after its moment came."""

    track: Track
    seconds: float

    @property
    def is_moving(self) -> bool:
        return self.seconds < self.track.glide

    def distance(self, racer: Racer) -> float:
        share = self.seconds / self.track.glide if self.is_moving else 1
        return racer.was + (racer.distance - racer.was) * share

    @property
    def front(self) -> float:
        return max(map(self.distance, self.track.racers))

    def column(self, racer: Racer, room: int) -> int:
        """The field spreads over the first part of the room, and then the camera follows it."""
        gap = self.front - self.distance(racer)
        leader = min(1, 0.15 + self.front / _HALF_WAY_BACK)
        return round(room * leader * _HALF_WAY_BACK / (_HALF_WAY_BACK + gap))

    def frame(self, sprite: Sprite, *, tiny: bool) -> str:
        frames = sprite.tiny if tiny else sprite.frames
        stride = int(self.seconds * _STRIDES_A_SECOND) if self.is_moving else 0
        return frames[stride % len(frames)]


@dataclass(frozen=True)
class TrackPainter:
    art: Mapping[str, Art]
    """Empty where the terminal can't show pictures."""
    looks: Mapping[str, TileLook]

    def draw(self, shot: Shot, own: str, columns: int, rows: int) -> list[Line]:
        """With more rows come two for each lane, then scenery, then sprites at their full size."""
        track = shot.track
        spare = rows - 1
        sizes = (_FULL_LANE, _TINY_LANE) if self.art else (_TINY_LANE,)
        lane = next((size for size in sizes if size * len(track.racers) <= spare), 1)
        spare -= lane * len(track.racers)
        label = min(_WIDEST_LABEL, columns * 2 // 5)
        lines = [_clock(track, columns), *self._scenery(shot, columns, spare)]
        for number, racer in enumerate(track.racers):
            if self.art and lane > 1:
                field = self._lane(shot, number, columns - label, lane)
            else:
                field = _lettered_lane(shot, racer, columns - label, lane)
            lines += beside(_label(racer, track.unit, racer.id == own, label, lane), field)
        return lines

    def _scenery(self, shot: Shot, columns: int, rows: int) -> list[Line]:
        """The foot of the nearest backdrop."""
        art = self.art.get(shot.track.backdrops[-1]) if shot.track.backdrops else None
        if not art or rows < 1:
            return []
        solid = [row for row in art.rows if TRANSPARENT not in row]
        shown = solid[len(solid) - 2 * min(rows, len(solid) // 2) :]
        scroll = int(shot.front * _PIXELS_A_UNIT)
        return _in_cells(
            [[art.inks[row[(x + scroll) % len(row)]] for x in range(columns)] for row in shown]
        )

    def _lane(self, shot: Shot, number: int, columns: int, rows: int) -> list[Line]:
        racer, look = shot.track.racers[number], self.looks[shot.track.ground]
        ground = mixed(look.ground or look.ink, "#000000", 0.1 * (number % 2))
        pixels = [[ground] * columns for _ in range(2 * rows)]
        scroll = int(shot.front * _PIXELS_A_UNIT) + 7 * number
        for x in range(-scroll % _TUFTS_APART, columns, _TUFTS_APART):
            pixels[-1][x] = look.ink
        is_tiny = rows == _TINY_LANE
        sprite = self.art[shot.frame(racer.sprite, tiny=is_tiny)]
        x = shot.column(racer, columns - len(sprite.rows[0]) - 2)
        if racer.chaser:
            chaser = self.art[shot.frame(racer.chaser, tiny=is_tiny)]
            _stamp(pixels, chaser, x - len(chaser.rows[0]) - 1)
        _stamp(pixels, sprite, x)
        return _in_cells(pixels)


def _clock(track: Track, columns: int) -> Line:
    clock = f" {track.clock} "
    room = columns - len(clock) - 2
    run = room * track.moment // track.moments
    bar = [("", " "), toned("title", "▆" * run), toned("rule", "▁" * (room - run))]
    return fit([*bar, ("", " "), toned("title", clock)], columns, "class:panel")


def _label(racer: Racer, unit: str, is_own: bool, columns: int, rows: int) -> list[Line]:
    """Its place and name, and whatever else there are rows for."""
    tone = "chosen" if is_own else "faint" if racer.out else "title"
    name = [toned(tone, f"{'▸' if is_own else ' '}{racer.rank} "), ("", " ")]
    name.append(toned("faint" if racer.out else "player", racer.name))
    doing = [toned("bad" if racer.out or racer.chaser else "faint", f"    {racer.doing}")]
    distance = [toned("plain", f"{racer.distance:,.0f} {unit} ")]
    lines = [name, spread(doing, distance, columns)]
    if rows > len(lines):
        owner = [toned("faint", f"    {racer.owner}")]
        lines = [[], name, owner, lines[1], [toned("faint", f"    {racer.speed}")], []]
    return [fit(line, columns, "class:panel") for line in lines[:rows]]


def _lettered_lane(shot: Shot, racer: Racer, columns: int, rows: int) -> list[Line]:
    """With no pictures, a racer is a few characters that show its state by their shape."""
    figure = "x_x" if racer.out else "=^>" if racer.aloft else "@o>"
    x = shot.column(racer, columns - len(figure) - 1)
    behind = ("WOLF> " if racer.chaser else "")[-x:] if x else ""
    lane = [toned("bad", behind.rjust(x)), toned("title", figure)]
    scroll = int(shot.front * _PIXELS_A_UNIT)
    rail = "".join("+" if (at + scroll) % _TUFTS_APART == 0 else "-" for at in range(columns))
    return [fit(lane, columns), [toned("rule", rail)]][:rows]


def _stamp(pixels: Pixels, art: Art, left: int) -> None:
    for target, row in zip(pixels, art.rows, strict=False):
        for x, pixel in enumerate(row, start=left):
            if pixel != TRANSPARENT and 0 <= x < len(target):
                target[x] = art.inks[pixel]


def _in_cells(pixels: Pixels) -> list[Line]:
    return [list(map(cell, *pair)) for pair in zip(pixels[::2], pixels[1::2], strict=True)]
