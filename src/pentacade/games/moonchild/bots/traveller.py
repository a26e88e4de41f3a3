"""A bot that carries out a plan's acts in the real game, and deals with what meets it."""

from collections.abc import Iterator, Sequence

from pentacade.engine.adventure.acts import Act, Facts
from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.errors import Failure
from pentacade.engine.referee import Referee
from pentacade.engine.sandbox import Sandbox
from pentacade.games.moonchild import gear, pockets, shops
from pentacade.games.moonchild.bots import model
from pentacade.games.moonchild.bots.tactics import Tactic, give_up, read_the_foe
from pentacade.games.moonchild.game import GAME
from pentacade.games.moonchild.schema.pack import MoonchildPack
from pentacade.games.moonchild.turn import Turn

_PATIENCE = 12
"""How often an act may come to nothing."""
_LONGEST_FIGHT = 500
_SNACKS = 3


class Traveller:
    def __init__(self, pack: MoonchildPack, seed: int, acts: Sequence[Act]) -> None:
        self.pack = pack
        self.game = Sandbox(Referee(GAME, pack), seed)
        self.commands: list[str] = []
        self.fights = 0
        self.defeats = 0
        self._ways: dict[str | None, list[Act]] = {}
        for way in (act for act in acts if act.is_way):
            self._ways.setdefault(way.room, []).append(way)

    @property
    def turn(self) -> Turn:
        return self.game.peek()

    @property
    def facts(self) -> Facts:
        return model.facts_in(self.turn)

    def do(self, command: str) -> None:
        if not (reply := self.game.send(command)).ok:
            room = reply.view.status["room"]
            raise Failure(f"The game refused `{command}` in {room}.")
        self.commands.append(command)

    def carry_out(self, act: Act) -> None:
        """Again, if a lost fight or an answer that comes only once gets in the way."""
        for _ in range(_PATIENCE):
            if act.command == model.FIGHT and not act.gains <= self.facts:
                self._prepare()
            arrived = act.room is None or self.walk_to(
                act.room, is_to_fight=act.command == model.FIGHT
            )
            if arrived and act.command != model.FIGHT:
                self._perform(act)
            turn = self.turn
            facts, kept = model.facts_in(turn), act.losses - act.gains
            if act.gains <= facts and kept.isdisjoint(facts) and act.to in (None, turn.ted.room):
                return
        raise Failure(f"`{act.command}` came to nothing {_PATIENCE} times, in '{act.room}'.")

    def walk_to(self, room: str, *, is_to_fight: bool = False) -> bool:
        """Whether it got there, and was not carried back to the van."""
        if (route := self.route_to(room)) is None:
            raise Failure(f"There is no way to '{room}' from '{self.turn.ted.room}'.")
        for way in route:
            self._perform(way)
            if self.turn.ted.room != way.to:
                return False
        if is_to_fight:
            self._settle()
        return True

    def route_to(self, room: str) -> list[Act] | None:
        turn = self.turn
        facts = model.facts_in(turn)

        def onward(here: str) -> Iterator[tuple[Act, str]]:
            ways = self._ways.get(here, ())
            return ((way, way.to) for way in ways if way.to and way.is_open(facts))

        return shortest_route(turn.ted.room, room.__eq__, onward)

    def fight(self, tactic: Tactic) -> None:
        self.fights += 1
        for _ in range(_LONGEST_FIGHT):
            self.do(tactic(self.pack, self.game.reply))
            if not self.game.reply.view.status["in_battle"]:
                self.defeats += self.turn.is_in_the_van
                return
        raise Failure(f"A fight in '{self.turn.ted.room}' went on for {_LONGEST_FIGHT} rounds.")

    def _perform(self, act: Act) -> None:
        turn = self.turn
        verb, _, name = act.command.partition(" ")
        if act.command == model.LOSE:
            self.do("jam")
            self.fight(give_up)
        elif act.command == f"fly {turn.planet.name}":
            self.do("out")
        else:
            if verb in ("buy", "take", "sell", "store", "use"):
                self._make_it_possible(verb, name)
            self.do(act.command)
        self._settle()

    def _make_it_possible(self, verb: str, name: str) -> None:
        """What the model takes for granted: Floyds, room for a snack, and nothing to unequip."""
        if not (item := next((it for it in self.pack.items.values() if it.name == name), None)):
            return
        here = self.turn.ted.room
        while verb == "buy" and self.turn.ted.floyds < item.cost:
            self.do("jam")
            self._settle()
            self.walk_to(here)
        turn = self.turn
        if verb in ("buy", "take") and not pockets.fits(turn, item, 1):
            snack = next(it for it, _ in turn.contents(turn.ted.inventory) if it.does)
            self.do(f"drop {snack.name}")
        if verb in ("sell", "store") and gear.is_worn(turn, item):
            self.do(f"unequip {name}")

    def _settle(self) -> None:
        """Fight whoever is there, spend any points, and put on anything better."""
        while self.game.reply.view.status["in_battle"]:
            self.fight(read_the_foe)
        while chores := [
            it.command
            for it in self.game.reply.actions
            if it.featured and it.group in ("Level", "Gear")
        ]:
            self.do(chores[0])

    def _prepare(self) -> None:
        """Before a boss: this planet's shops, if they are in reach."""
        for room in self.pack.rooms_on[self.turn.ted.planet]:
            if room.shop and self.route_to(room.id) is not None and self.walk_to(room.id):
                while purchase := self._next_purchase():
                    self.do(f"buy {purchase}")

    def _next_purchase(self) -> str | None:
        turn = self.turn
        affordable = [item for item in shops.stock(turn) if shops.can_buy(turn, item)]
        wanted = [item for item in affordable if gear.is_better(turn, item)]
        if pockets.snacks(turn) < _SNACKS:
            wanted += [item for item in affordable if item.does and item.does.heals]
        return wanted[0].name if wanted else None
