"""The way to a distant room, by what the player already knows."""

from collections.abc import Iterator

from pentacade.engine.adventure.routes import shortest_route
from pentacade.games.sprq import exits, holes
from pentacade.games.sprq.schema.places import Room
from pentacade.games.sprq.turn import Turn


def to(turn: Turn, destination: Room) -> list[Room] | None:
    """The rooms on the way. It goes by transit, which costs money, only if feet won't do."""

    def route(*, riding: bool) -> list[Room] | None:
        def onward(room_id: str) -> Iterator[tuple[Room, str]]:
            for room in _neighbours(turn, room_id, riding):
                is_clear = room is destination or not exits.lurking_boss(turn, room)
                if is_clear and turn.has_visited(room):
                    yield room, room.id

        return shortest_route(turn.hero.room, destination.id.__eq__, onward)

    return route(riding=False) or route(riding=True)


def _neighbours(turn: Turn, room_id: str, riding: bool) -> list[Room]:
    pack = turn.pack
    ways = exits.built_ways(turn, pack.rooms[room_id])
    ids = [way.to.id for way in ways if way.shown and way.open] + holes.known_from(turn, room_id)
    if room_id in pack.vehicles:
        ids += pack.vehicles[room_id].goes_to
    if riding:
        ids += [line.vehicle for line in pack.lines_at.get(room_id, ())]
    return [pack.rooms[id] for id in ids]
