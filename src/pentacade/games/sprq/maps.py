"""The map of a region, as far as this player has walked it."""

from pentacade.engine.commands import Order
from pentacade.engine.view import Block, MapRoom, Mark, RoomMap, Span, Table
from pentacade.games.sprq import exits
from pentacade.games.sprq.schema.pack import SprqPack
from pentacade.games.sprq.schema.places import Room
from pentacade.games.sprq.turn import Turn


def whereabouts(turn: Turn) -> Block:
    """The region's map or, on a vehicle, its stops."""
    pack, here = turn.pack, turn.room
    if line := pack.vehicles.get(here.id):
        return Table("Stops", [(Span(pack.rooms[stop].name, "place"),) for stop in line.stops])
    atlas, drawn = turn.atlas(), pack.fixed_map_rooms
    rooms = []
    for room_id in pack.grids[here.region]:
        if room_id in atlas.visited:
            has_pile = room_id in atlas.piles
            fixed = None if has_pile else drawn.get(room_id)
            rooms.append(fixed or _draw(turn, pack.rooms[room_id], has_pile))
    return RoomMap(turn.region.name, rooms, here.id)


def show_map(turn: Turn, order: Order) -> None:
    turn.log.append(whereabouts(turn))


def _draw(turn: Turn, room: Room, has_pile: bool) -> MapRoom:
    pack = turn.pack
    known = {way: out for way, out in room.exits.items() if exits.is_shown(turn, room, out)}
    away = tuple(way for way, out in known.items() if pack.rooms[out.to].region != room.region)
    mark = "pile" if has_pile else "danger" if exits.lurking_boss(turn, room) else _mark(pack, room)
    drawn = MapRoom(room.id, room.name, *pack.grids[room.region][room.id], tuple(known), away, mark)
    if not (has_pile or room.maze or room.boss or any(e.hidden_until for e in room.exits.values())):
        pack.fixed_map_rooms[room.id] = drawn
    return drawn


def _mark(pack: SprqPack, room: Room) -> Mark:
    if room.shop:
        return "shop"
    return "haven" if room.id in pack.havens else "stop" if room.id in pack.lines_at else "room"
