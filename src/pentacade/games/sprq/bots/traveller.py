"""A bot's legs: it walks, fights what it meets, and records every command. It never rewinds."""

from collections.abc import Iterator
from copy import copy
from typing import Self

from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.errors import Failure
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

_LONGEST_FIGHT = 150
_BUILD = ("hp", "attack", "sp", "hp", "defence", "hp", "sp", "attack", "hp", "defence")


class Traveller:
    def __init__(self, sandbox: Sandbox[Turn], tactic: Tactic) -> None:
        self.sandbox = sandbox
        self.tactic = tactic
        self.turn = sandbox.peek()
        self.commands: list[str] = []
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
        return twin

    def do(self, command: str) -> bool:
        """Give a command and see out any fight that follows. A refused one is not recorded."""
        accepted = self._send(command)
        while delay.looming(self.turn):
            self._send("wait")
        if self.turn.battle:
            self._fight()
        while self.hero.points and not self.turn.battle:
            self._send(f"levelup {_BUILD[(self.hero.level - self.hero.points - 1) % len(_BUILD)]}")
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

    def _send(self, command: str) -> bool:
        self.attempts += 1
        if self.attempts > BUDGET:
            raise Failure(f"No way to win was found within {BUDGET:,} commands.")
        accepted = self.sandbox.send(command).ok
        if accepted:
            self.commands.append(command)
            self.turn = self.sandbox.peek()
        return accepted

    def _fight(self) -> None:
        is_boss = self.sandbox.reply.view.status["foe"]["boss"]
        rounds = 0
        while self.turn.battle:
            rounds += 1
            now = Situation(self.pack, self.sandbox.reply)
            hopeless = rounds > _LONGEST_FIGHT or (not is_boss and now.hp <= 2 * now.incoming)
            self._send("flee" if hopeless else self.tactic(now))
        if is_boss:
            self.boss_rounds = rounds

    def _onward(self, room_id: str, goal: str) -> Iterator[tuple[str, str]]:
        pack, turn = self.pack, self.turn
        ways = exits.compass_ways(turn, pack.rooms[room_id])
        onward = [(way.direction, way.to) for way in ways if way.open]
        for line in pack.lines_at.get(room_id, ()):
            if transit.fare(turn, line) <= self.hero.money:
                onward.append((f"ride {line.name}", pack.rooms[line.vehicle]))
        for stop in pack.vehicles[room_id].stops if room_id in pack.vehicles else ():
            onward.append((pack.rooms[stop].name, pack.rooms[stop]))
        for command, room in onward:
            if room.id == goal or not exits.lurking_boss(turn, room):
                yield command, room.id


def is_spare(item: Item) -> bool:
    return not item.essential and not item.is_powerup and item.kind != "errand"
