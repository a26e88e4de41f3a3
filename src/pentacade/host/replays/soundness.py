"""What no game would show, and a front must not be asked to draw: ragged shapes, huge figures."""

from collections.abc import Iterable, Sequence, Sized

import msgspec

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.view import (
    Block,
    Cards,
    Dials,
    Meters,
    RoomMap,
    Table,
    Ties,
    TileGrid,
    Track,
    WorldMap,
)
from pentacade.host.replays.model import Step

_WIDEST = 1000
"""In squares, rooms, notches or pixels."""
_MOST_PIECES = 200
_LARGEST_FIGURE = 10**15
_LONGEST_TEXT, _LONGEST_LIST = 10_000, 5000
_YEARS = range(1970, 9000)


class Unsound(Exception):
    """Says what is wrong, as a clause."""


def check_look(look: Pack) -> None:
    if any(max(len(art.rows), len(art.rows[0])) > _WIDEST for art in look.art.values()):
        raise Unsound(f"a picture is more than {_WIDEST:,} pixels across")


def check_step(step: Step, size: int) -> None:
    """`size` is that of its JSON. Most steps are too small to hold anything that is too long."""
    if size > _LONGEST_TEXT and _is_overlong(msgspec.to_builtins(step)):
        raise Unsound(
            f"a text is over {_LONGEST_TEXT:,} characters, or a list over {_LONGEST_LIST:,} items"
        )
    if step.at.year not in _YEARS:
        raise Unsound(f"its time is in the year {step.at.year}")
    blocks = [*step.news, *step.output, *step.findings]
    if scene := step.scene:
        blocks += [*scene.stage, *scene.side, *scene.spoken, *filter(None, [scene.hand])]
    for block in blocks:
        if not _is_sound(block):
            raise Unsound(f"its {block.__struct_config__.tag} has an impossible size or shape")


def _is_overlong(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_is_overlong, value.values()))
    if isinstance(value, list | tuple):
        return len(value) > _LONGEST_LIST or any(map(_is_overlong, value))
    return isinstance(value, str) and len(value) > _LONGEST_TEXT


def _is_sound(block: Block) -> bool:
    match block:
        case Meters(meters):
            figures = (it for meter in meters for it in (meter.value, meter.maximum))
            return _within(figures, -_WIDEST, _LARGEST_FIGURE)
        case Table(_, rows):
            return not rows or _is_oblong(rows, _MOST_PIECES)
        case TileGrid(rows, focus):
            return _is_oblong(rows, _WIDEST) and _within(focus, 0, _WIDEST)
        case RoomMap(_, rooms):
            ways = {way for it in rooms for way in (*it.exits, *it.away, *it.stairs)}
            spots = (it for room in rooms for it in (room.x, room.y))
            return ways <= STEPS.keys() and _within(spots, -_LONGEST_LIST, _LONGEST_LIST)
        case WorldMap(sites):
            spots = (it for site in sites for it in (site.x, site.y))
            return 0 < len(sites) <= _WIDEST and _within(spots, 0, _MOST_PIECES)
        case Cards(_, cards):
            return _within((card.gauge or 0 for card in cards), -_WIDEST, _WIDEST)
        case Dials(_, dials):
            notches = (it for dial in dials for it in (dial.value, dial.maximum))
            return bool(dials) and _within(notches, 0, _WIDEST)
        case Ties(_, figures, stances):
            known = (it for row in stances for it in row if it is not None)
            is_square = {len(stances), *map(len, stances)} == {len(figures)}
            return is_square and len(figures) <= _MOST_PIECES and _within(known, -2, 2)
        case Track(_, racers):
            yards = (it for racer in racers for it in (racer.was, racer.distance))
            times = (block.moment, block.moments, block.glide)
            return (
                0 < len(racers) <= _MOST_PIECES
                and _within(yards, -_WIDEST, _WIDEST**2)
                and _within(times, 0, _WIDEST**2)
            )
    return True


def _within(figures: Iterable[float], least: int, most: int) -> bool:
    return all(least <= figure <= most for figure in figures)


def _is_oblong(rows: Sequence[Sized], widest: int) -> bool:
    lengths = set(map(len, rows))
    return len(lengths) == 1 and _within(lengths, 1, widest)
