"""A bot's legs: it walks, fights what it meets, and records every command. It never rewinds."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Self

from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.errors import Failure
from pentacade.engine.journeys import Brush, Journey
from pentacade.engine.sandbox import Sandbox
from pentacade.games.sprq import exits, pockets, transit
from pentacade.games.sprq.bots.tactics import Situation, Tactic
from pentacade.games.sprq.classic import delay
from pentacade.games.sprq.documents import Hero
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.schema.pack import SprqPack
from pentacade.games.sprq.turn import Turn

BUDGET = 40_000
"""Commands, after which a bot gives up."""

MIXED = ("hp", "attack", "sp", "hp", "defence", "hp", "sp", "attack", "hp", "defence")
"""A build: the stats on which level points are spent, in turn."""

_LONGEST_FIGHT = 150


class Traveller:
    def __init__(self, sandbox: Sandbox[Turn], tactic: Tactic) -> None:
        self.sandbox = sandbox
        self.tactic = tactic
        self.build: Sequence[str] = MIXED
        self.turn = sandbox.peek()
        self.commands: list[str] = []
        self.journey = Journey([self.hero.level], [self.hero.money])
        self.attempts = 0
        self.boss_rounds = 0
        """How long the last boss fight took."""

    @property
    def hero(self) -> Hero:
        return self.turn.hero

    @property
    def pack(self) -> SprqPack:
        """As the hero's mode has it."""
        return self.turn.pack

    @property
    def has_won(self) -> bool:
        return bool(self.sandbox.reply.view.status["outcome"] == "won")

    def twin(self, tactic: Tactic) -> Self:
        """Another bot, which takes over a copy of this save."""
        twin = copy(self)
        twin.sandbox, twin.tactic, twin.commands = self.sandbox.fork(), tactic, []
        twin.journey, twin.boss_rounds = Journey(), 0
        return twin

    def rebuild(self, build: Sequence[str]) -> None:
        """Take back every level point and spend it anew, which no player can do."""
        spent = [self._stat(point) for point in range(self.hero.level - 1)]
        gain = self.pack.figures.per_point

        def refund(turn: Turn) -> None:
            hero = turn.hero
            hero.max_hp -= gain.hp * spent.count("hp")
            hero.max_sp -= gain.sp * spent.count("sp")
            hero.attack -= gain.attack * spent.count("attack")
            hero.defence -= gain.defence * spent.count("defence")
            hero.hp, hero.sp = min(hero.hp, hero.max_hp), min(hero.sp, hero.max_sp)
            hero.points = len(spent)

        self.sandbox.arrange(refund)
        self.build, self.turn = build, self.sandbox.peek()
        self._spend_points()

    def do(self, command: str) -> bool:
        """Give a command and see out any fight that follows. A refused one is not recorded."""
        accepted = self._send(command)
        while delay.looming(self.turn):
            self._send("wait")
        if self.turn.battle:
            self._fight()
        self._spend_points()
        return accepted

    def route_to(self, room: str) -> list[str] | None:
        return shortest_route(self.hero.room, room.__eq__, lambda at: self._onward(at, room))

    def walk_to(self, room: str) -> bool:
        """Says whether it got there. Losing to the room's own boss ends the walk."""
        while self.hero.room != room and not self.has_won:
            route = self.route_to(room)
            if not route or not self.do(route[0]):
                return False
            if len(route) == 1 and self.pack.rooms[room].boss:
                break
        return self.hero.room == room

    def make_room(self, item: Item) -> None:
        spare = [each for each, _ in self.turn.pack.contents(self.hero.inventory) if is_spare(each)]
        if spare and not item.is_powerup and not pockets.room_for(self.turn, item):
            self.do(f"destroy {min(spare, key=lambda each: each.cost).name}")

    def _stat(self, point: int) -> str:
        return self.build[point % len(self.build)]

    def _spend_points(self) -> None:
        while self.hero.points and not self.turn.battle:
            self._send(f"levelup {self._stat(self.hero.level - self.hero.points - 1)}")

    def _send(self, command: str) -> bool:
        self.attempts += 1
        if self.attempts > BUDGET:
            raise Failure(f"No way to win was found within {BUDGET:,} commands.")
        accepted = self.sandbox.send(command).ok
        if accepted:
            self.commands.append(command)
            self.turn = self.sandbox.peek()
            self.journey.note(self.hero.level, self.hero.money)
        return accepted

    def _fight(self) -> None:
        is_boss = self.sandbox.reply.view.status["foe"]["boss"]
        room, hp, max_hp = self.hero.room, self.hero.hp, self.hero.max_hp
        rounds, least = 0, hp
        while self.turn.battle:
            rounds += 1
            now = Situation(self.pack, self.sandbox.reply)
            hopeless = rounds > _LONGEST_FIGHT or (not is_boss and now.hp <= 2 * now.incoming)
            self._send("flee" if hopeless else self.tactic(now))
            least = min(least, self.hero.hp)
        has_died = self.hero.came_from == self.hero.room  # The fallen wake with no way back.
        toll = 100 * (hp if has_died else hp - least) / max_hp
        self.journey.fights.append(Brush(room, toll, has_died))
        if is_boss:
            self.boss_rounds = rounds

    def _onward(self, room_id: str, goal: str) -> Iterator[tuple[str, str]]:
        pack, turn = self.pack, self.turn
        ways = exits.built_ways(turn, pack.rooms[room_id])
        onward = [(way.direction or way.to.name, way.to) for way in ways if way.open]
        for line in pack.lines_at.get(room_id, ()):
            if transit.fare(turn, line) <= self.hero.money:
                onward.append((f"ride {line.name}", pack.rooms[line.vehicle]))
        for stop in pack.vehicles[room_id].goes_to if room_id in pack.vehicles else ():
            onward.append((pack.rooms[stop].name, pack.rooms[stop]))
        for command, room in onward:
            if room.id == goal or not exits.lurking_boss(turn, room):
                yield command, room.id


def is_spare(item: Item) -> bool:
    return not item.essential and not item.is_powerup and item.kind != "errand"
