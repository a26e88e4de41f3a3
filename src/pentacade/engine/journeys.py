"""What befell a bot on its way through an adventure, and the charts that are drawn from that."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from msgspec import Struct

from pentacade.engine.adventure.layout import lay_out
from pentacade.engine.adventure.rooms import Room
from pentacade.engine.estimates import course
from pentacade.engine.prose import counted
from pentacade.engine.reports import Area, Landmark, Lines, Maps, Panel, Place, Series

_MOMENTS = 120
"""At which a line over time is measured."""


class Brush(Struct, frozen=True):
    """One fight."""

    room: str
    toll: float
    """How far HP fell below what it was at the start, in percent of its maximum."""
    was_fatal: bool


class Journey(Struct):
    """Levels and money are those at the start and after each command."""

    levels: list[int] = []
    money: list[int] = []
    fights: list[Brush] = []
    snag: str = ""
    """Why the bot gave up, if it did."""

    def note(self, level: int, money: int) -> None:
        self.levels.append(level)
        self.money.append(money)


def growth(journeys: Mapping[str, Sequence[Journey]], money: str) -> Lines:
    """A line for each kind of traveller."""
    kinds = {name: its for name, its in journeys.items() if its}
    longest = max(len(journey.levels) for its in kinds.values() for journey in its)
    times = range(0, longest, 1 + longest // _MOMENTS)
    levels = [Series(name, course([j.levels for j in its], times)) for name, its in kinds.items()]
    purses = [Series(name, course([j.money for j in its], times)) for name, its in kinds.items()]
    return Lines(
        "Commands", [Panel("Level", levels, along=times), Panel(money, purses, along=times)]
    )


def dangers(
    areas: Sequence[tuple[str, Sequence[Room[Any]]]],
    landmarks: Mapping[str, Landmark],
    fights: Sequence[Brush],
) -> Maps:
    """A map of each area, given by its name and rooms, in which there was a fight."""
    tolls = defaultdict(list)
    for fight in fights:
        tolls[fight.room].append(fight.toll)
    deaths = Counter(fight.room for fight in fights if fight.was_fatal)

    def drawn(name: str, rooms: Sequence[Room[Any]]) -> Area:
        # A room that nothing joins, such as a bus, would be only a stray square.
        joined = {id for pair in _neighbours(rooms) for id in pair}
        rooms = [room for room in rooms if room.id in joined or room.id in tolls]
        cells = lay_out(rooms)
        places = [
            Place(
                room.name,
                cells[room.id],
                fmean(tolls.get(room.id, [0])),
                deaths[room.id],
                landmarks.get(room.id),
            )
            for room in rooms
        ]
        links = [(cells[a], cells[b]) for a, b in _neighbours(rooms) if b in cells]
        fought = sum(len(tolls.get(room.id, ())) for room in rooms)
        return Area(name, _summed_up(places, fought), places, links)

    return Maps(
        [drawn(name, rooms) for name, rooms in areas if any(room.id in tolls for room in rooms)],
        shade="% of HP lost in a fight",
        count="deaths",
    )


def _neighbours(rooms: Sequence[Room[Any]]) -> Iterator[tuple[str, str]]:
    return ((room.id, way.to) for room in rooms for way in room.exits.values())


def _summed_up(places: Sequence[Place], fights: int) -> str:
    deaths, worst = sum(place.count for place in places), max(places, key=lambda it: it.count)
    if not deaths:
        return f"No deaths in {counted(fights, 'fight')}."
    part = "" if deaths == 1 else "all " if worst.count == deaths else f"{worst.count:,} of them "
    return f"{counted(deaths, 'death')} in {counted(fights, 'fight')}, {part}at {worst.name}."
