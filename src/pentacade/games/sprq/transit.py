"""Lines and fares. Boarding is in walking.py, since a vehicle is a room like any other."""

from pentacade.engine.errors import Refusal
from pentacade.engine.prose import listed
from pentacade.engine.view import Span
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
        raise Refusal(f"The fare is {dollars(due)}, and you have {purse}. Walking is free.")
    turn.hero.money -= due
    turn.say(turn.wording(line.boarding), Span(f" (-{dollars(due)})", "faint"))


def directions(turn: Turn, region: Region) -> str:
    """How to get to a region by transit, from a stop that the player knows if there is one."""
    rooms, ways = turn.pack.rooms, []
    for line in turn.pack.lines.values():
        others = [rooms[stop] for stop in line.stops if rooms[stop].region != region.id]
        if others and any(rooms[stop].region == region.id for stop in line.goes_to):
            ways.append(f"`ride {line.name}` from {max(others, key=turn.has_visited).name}")
    return f"You can walk there{', or ' if ways else ''}{listed(ways, 'or')}."
