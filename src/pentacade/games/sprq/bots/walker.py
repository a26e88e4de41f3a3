"""A traveller for any author's world, where a door may not open twice and a road may be long."""

from collections import deque
from collections.abc import Collection, Iterator

from pentacade.engine.adventure.areas import zone
from pentacade.engine.adventure.routes import shortest_route
from pentacade.games.sprq import exits, pockets, transit
from pentacade.games.sprq.bots.model import wall_of
from pentacade.games.sprq.bots.traveller import Traveller, is_spare
from pentacade.games.sprq.schema.items import Item

Leg = tuple[str, str]
"""A command, and the room that it leads to."""


class Walker(Traveller):
    keeps: Collection[str] = ()
    """Items that the story will ask for."""

    def route_to(self, room: str) -> list[str] | None:
        legs = self._legs_to(room)
        return None if legs is None else [command for command, _ in legs]

    def walk_to(self, room: str) -> bool:
        """The route is worked out again only if something has happened that could change it."""
        legs, made_for = deque[Leg](), None
        while self.hero.room != room and not self.has_won:
            if made_for != (self.hero.room, self._means()):
                legs = deque(self._legs_to(room) or ())
            if not legs:
                return False
            command, there = legs.popleft()
            made_for = (there, self._means())
            if not self.do(command) or (not legs and self.pack.rooms[room].boss):
                break
        return self.hero.room == room

    def round_trips(self) -> dict[str, int]:
        """How far it is to each room from which there is also a way back."""
        distances, queue, links = {self.hero.room: 0}, deque([self.hero.room]), []
        while queue:
            here = queue.popleft()
            for _, there in self._legs_from(here, rides=2):
                links.append((here, there))
                if there not in distances:
                    distances[there] = distances[here] + 1
                    queue.append(there)
        return {room: distances[room] for room in zone(self.hero.room, links)}

    def can_spare(self, item: Item) -> bool:
        return is_spare(item) and item.id not in self.keeps

    def make_room(self, item: Item) -> None:
        spare = [it for it, _ in self.pack.contents(self.hero.inventory) if self.can_spare(it)]
        if spare and not item.is_powerup and not pockets.room_for(self.turn, item):
            self.do(f"destroy {min(spare, key=lambda each: each.cost).name}")

    def _means(self) -> object:
        turn, hero = self.turn, self.hero
        fares = [transit.fare(turn, line) <= hero.money for line in self.pack.lines.values()]
        return len(hero.flags), hero.inventory.keys() & self.keeps, fares

    def _legs_to(self, goal: str) -> list[Leg] | None:
        """Getting lost in a maze is a last resort."""

        def by_paths(room: str) -> Iterator[tuple[Leg, str]]:
            return ((leg, leg[1]) for leg in self._legs_from(room, goal))

        def by_walls_too(room_id: str) -> Iterator[tuple[Leg, str]]:
            yield from by_paths(room_id)
            room = self.pack.rooms[room_id]
            if room.maze and (wall := wall_of(room)):
                yield (wall, start := self.pack.mazes[room.maze].start), start

        legs = shortest_route(self.hero.room, goal.__eq__, by_paths)
        return shortest_route(self.hero.room, goal.__eq__, by_walls_too) if legs is None else legs

    def _legs_from(self, room_id: str, goal: str | None = None, rides: int = 1) -> Iterator[Leg]:
        """A lair is entered only if it is the goal, and a line only with so many fares."""
        pack, turn = self.pack, self.turn
        if vehicle := pack.vehicles.get(room_id):
            onward = [(pack.rooms[stop].name, pack.rooms[stop]) for stop in vehicle.goes_to]
        else:
            ways = exits.built_ways(turn, pack.rooms[room_id])
            onward = [(way.direction or way.to.name, way.to) for way in ways if way.open]
            for line in pack.lines_at.get(room_id, ()):
                if rides * transit.fare(turn, line) <= self.hero.money:
                    onward.append((f"ride {line.name}", pack.rooms[line.vehicle]))
        for command, room in onward:
            if room.id == goal or not exits.lurking_boss(turn, room):
                yield command, room.id
