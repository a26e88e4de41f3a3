"""The map of a region, as far as this player has walked it."""

from msgspec.structs import replace

from pentacade.engine.commands import Order
from pentacade.engine.view import Block, MapRoom, RoomMap, Span, Table
from pentacade.games.sprq import exits
from pentacade.games.sprq.randomizer import bearings
from pentacade.games.sprq.turn import Turn


def whereabouts(turn: Turn) -> Block:
    """The region's map or, on a vehicle, its stops."""
    pack, here = turn.pack, turn.room
    if line := pack.vehicles.get(here.id):
        return Table("Stops", [(Span(pack.rooms[stop].name, "place"),) for stop in line.goes_to])
    if turn.mode.run:
        return bearings.surroundings(turn)
    atlas, changeable = turn.atlas(), pack.changeable_rooms
    rooms = [
        _as_known(turn, drawn) if room in changeable or room in atlas.piles else drawn
        for room, drawn in pack.maps[here.region].items()
        if room in atlas.visited
    ]
    return RoomMap(turn.region.name, rooms, here.id)


def show_map(turn: Turn, order: Order) -> None:
    turn.log.append(whereabouts(turn))


def _as_known(turn: Turn, drawn: MapRoom) -> MapRoom:
    """Without the exits that the player hasn't found, and marked with what waits there."""
    room = turn.pack.rooms[drawn.id]
    if unknown := [way for way, out in room.exits.items() if not exits.is_shown(turn, room, out)]:
        known = tuple(way for way in drawn.exits if way not in unknown)
        drawn = replace(drawn, exits=known, away=tuple(way for way in drawn.away if way in known))
    if room.id in turn.atlas().piles:
        return replace(drawn, mark="pile")
    return replace(drawn, mark="danger") if exits.lurking_boss(turn, room) else drawn
