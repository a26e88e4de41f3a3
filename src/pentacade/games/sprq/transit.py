"""Lines and fares. Boarding is in walking.py, since a vehicle is a room like any other."""

from collections.abc import Container, Iterator
from functools import partial

from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import capitalised, listed
from pentacade.engine.view import Span, Table
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.schema.places import Region, TransitLine
from pentacade.games.sprq.turn import Turn


def lines_here(turn: Turn) -> list[TransitLine]:
    return turn.pack.lines_at.get(turn.hero.room, [])


def fare(turn: Turn, line: TransitLine) -> int:
    return line.fare // 2 if turn.has_power("half-fare") else line.fare


def pay_fare(turn: Turn, line: TransitLine) -> None:
    due = fare(turn, line)
    if due > turn.hero.money:
        purse = dollars(turn.hero.money)
        elsewhere = set(line.goes_to) - {turn.hero.room}
        advice = "Walking is free." if _can_walk(turn, elsewhere) else "Fights won pay money."
        raise Refusal(f"The fare is {dollars(due)}, and you have {purse}. {advice}")
    turn.hero.money -= due
    turn.feat("ride", line.id)
    turn.say(turn.wording(line.boarding), Span(f" (-{dollars(due)})", "faint"))


def describe(turn: Turn, line: TransitLine) -> None:
    pack = turn.pack
    stops = (pack.rooms[stop] for stop in line.goes_to)
    rows = [(Span(it.name), Span(pack.regions[it.region].name, "place")) for it in stops]
    turn.log.append(Table(f"{capitalised(line.name)}, {dollars(fare(turn, line))}", rows))


def directions(turn: Turn, region: Region) -> str:
    """How to get to a region by transit, from a stop that the player knows if there is one."""
    rooms, ways = turn.pack.rooms, []
    within = {room.id for room in rooms.values() if room.region == region.id}
    within -= turn.pack.vehicles.keys()
    if not _can_walk(turn, within):
        rides = _rides(turn, within)
        return (
            f"To get there, {', then '.join(rides)}." if rides else "No way leads there from here."
        )
    for line in turn.pack.lines.values():
        others = [rooms[stop] for stop in line.stops if rooms[stop].region != region.id]
        if others and any(rooms[stop].region == region.id for stop in line.goes_to):
            ways.append(f"`ride {line.name}` from {max(others, key=turn.has_visited).name}")
    return f"You can walk there{', or ' if ways else ''}{listed(ways, 'or')}."


def _on_foot(turn: Turn, room: str) -> Iterator[tuple[str, str]]:
    """Every way counts, even one that is shut or hidden as yet."""
    line = turn.pack.vehicles.get(room)
    ways = line.goes_to if line else (out.to for _, out in turn.pack.rooms[room].ways_out)
    return (("", to) for to in ways)


def _can_walk(turn: Turn, goals: Container[str]) -> bool:
    return shortest_route(turn.hero.room, goals.__contains__, partial(_on_foot, turn)) is not None


def _rides(turn: Turn, goals: Container[str]) -> list[str]:
    """Those of the shortest way, which is none if there is no way."""
    rooms = turn.pack.rooms

    def onward(room: str) -> Iterator[tuple[str, str]]:
        yield from _on_foot(turn, room)
        for line in turn.pack.lines_at.get(room, ()):
            for stop in line.goes_to:
                yield f"`ride {line.name}` from {rooms[room].name} to {rooms[stop].name}", stop

    return list(filter(None, shortest_route(turn.hero.room, goals.__contains__, onward) or ()))
