"""The ways out of a room, and how much the player knows of each."""

from msgspec import Struct

from pentacade.engine.adventure.rooms import STEPS, Exit
from pentacade.engine.nouns import Noun
from pentacade.games.sprq.schema.places import Room
from pentacade.games.sprq.turn import Turn

DIRECTIONS = [Noun("direction", name, name, (name[0],)) for name in STEPS]
OFF_THE_COMPASS = Noun(
    "nowhere",
    "up",
    "up",
    ("u", "down", "d", "ne", "nw", "se", "sw", "northeast", "northwest", "southeast", "southwest"),
    secret=True,
)


class Way(Struct, frozen=True):
    """A compass exit; or, with no direction, a passage, a hole or a vehicle's door."""

    to: Room
    direction: str = ""
    exit: Exit | None = None
    shown: bool = True
    open: bool = True


def ways_out(turn: Turn) -> list[Way]:
    room, rooms = turn.room, turn.pack.rooms
    if line := turn.pack.vehicles.get(room.id):
        return [Way(rooms[stop]) for stop in line.goes_to]
    ways = built_ways(turn, room)
    for far_end in sorted(turn.floor().holes):
        if far_end in rooms:
            ways.append(Way(rooms[far_end], open=turn.has_visited(rooms[far_end])))
    return ways


def built_ways(turn: Turn, room: Room) -> list[Way]:
    """A room's compass exits, then its passages."""
    rooms, hero = turn.pack.rooms, turn.hero
    return [
        Way(rooms[out.to], direction, out, is_shown(turn, room, out), out.when.holds(hero))
        for direction, out in room.ways_out
    ]


def compass_ways(turn: Turn, room: Room) -> list[Way]:
    return [way for way in built_ways(turn, room) if way.direction]


def is_shown(turn: Turn, room: Room, way_out: Exit) -> bool:
    """In a maze, a path is known only once the room at its end is."""
    if way_out.hidden_until:
        known = way_out.hidden_until in turn.hero.flags
    else:
        known = not room.maze or turn.has_visited(turn.pack.rooms[way_out.to])
    return known or (room is turn.room and turn.has_power("light"))


def is_named(turn: Turn, way: Way) -> bool:
    """Whether the player can tell what lies that way."""
    if not way.direction:
        return way.shown if way.exit else way.open
    has_a_light = turn.has_power("light") or turn.has_power("glimmer")
    return way.shown and (turn.has_visited(way.to) or has_a_light)


def next_door(turn: Turn) -> list[Noun]:
    """Directions, and the adjacent rooms by name. A name not yet learned works all the same."""
    nouns = [*(way.unlisted if turn.is_aboard else way for way in DIRECTIONS), OFF_THE_COMPASS]
    for way in ways_out(turn):
        room = way.to
        if not is_named(turn, way):
            nouns.append(room.noun.unlisted)
        elif turn.is_aboard:
            region = turn.pack.regions[room.region].name
            nouns.append(Noun("room", room.id, room.name, (*room.also, region)))
        else:
            nouns.append(room.noun)
    return nouns


def visited_rooms(turn: Turn) -> list[Noun]:
    pack = turn.pack
    return [
        pack.rooms[room].noun
        for region in pack.regions
        for room in sorted(turn.atlas(region).visited)
        if room in pack.rooms and room not in pack.vehicles
    ]


def lurking_boss(turn: Turn, room: Room) -> str | None:
    return room.boss if room.boss not in turn.hero.flags else None
