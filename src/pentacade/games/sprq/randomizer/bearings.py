"""Finding the way in a shuffled city, where the pack's map and hints are no use."""

from collections import deque
from collections.abc import Iterator

from pentacade.engine.adventure.layout import Cell, beyond
from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import capitalised, counted, listed
from pentacade.engine.view import MapRoom, RoomMap
from pentacade.games.sprq import exits
from pentacade.games.sprq.schema.places import Room
from pentacade.games.sprq.turn import Turn

_MOST_DRAWN = 40


def surroundings(turn: Turn) -> RoomMap:
    """The visited rooms nearest the hero. An exit that won't lie flat is shown as leading away."""
    rooms, cells = turn.pack.rooms, {turn.hero.room: (0, 0)}
    queue = deque(cells)
    while queue and len(cells) < _MOST_DRAWN:
        here = queue.popleft()
        for way, out in rooms[here].exits.items():
            cell = beyond(cells[here], way)
            is_free = out.to not in cells and cell not in cells.values()
            if is_free and turn.has_visited(rooms[out.to]):
                cells[out.to] = cell
                queue.append(out.to)
    return RoomMap("Hereabouts", [_drawn(turn, rooms[id], cells) for id in cells], turn.hero.room)


def _drawn(turn: Turn, room: Room, cells: dict[str, Cell]) -> MapRoom:
    def leads_away(way: str, to: Room) -> bool:
        cell = beyond(cells[room.id], way)
        return cells.get(to.id) != cell and (turn.has_visited(to) or cell in cells.values())

    away = tuple(way for way, it in room.exits.items() if leads_away(way, turn.pack.rooms[it.to]))
    mark = "danger" if exits.lurking_boss(turn, room) else turn.pack.mark_of(room)
    if room.id in turn.atlas(room.region).piles:
        mark = "pile"
    return MapRoom(room.id, room.name, *cells[room.id], tuple(room.exits), away, mark)


def hint(turn: Turn) -> None:
    """The way to the weakest boss that is left, and to a shop that sells what it hates."""
    pack = turn.pack
    boss = next((pack.bosses[id] for id in pack.lairs if id not in turn.hero.wins), None)
    if boss is None:
        raise Refusal("There is nothing left that a hint could help with.")
    turn.say(
        f"{capitalised(boss.name)}, level {boss.level}: ", _way_to(turn, {pack.lairs[boss.id].id})
    )
    for item in (pack.items[id] for id in boss.weaknesses):
        shops = {id for id, room in pack.rooms.items() if room.shop and item.id in room.shop.stock}
        turn.say(f"It hates {item.name}. A shop with some: ", _way_to(turn, shops), tight=True)


def _way_to(turn: Turn, rooms: set[str]) -> str:
    def onward(room: str) -> Iterator[tuple[str, str]]:
        for way, out in turn.pack.rooms[room].ways_out:
            yield way or turn.pack.rooms[out.to].name, out.to

    match shortest_route(turn.hero.room, rooms.__contains__, onward):
        case None:
            return "not on foot from here."
        case []:
            return "right here."
        case [way]:
            return f"next door, to the `{way}`."
        case route:
            first = listed((f"`{way}`" for way in route[:3]), "then")
            return f"{counted(len(route), 'block')} away, starting {first}."
