"""A bot that carries out a plan's acts in the real game, and deals with what meets it."""

from collections.abc import Iterator, Sequence

from pentacade.engine.adventure.acts import Act, Facts
from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.errors import Failure
from pentacade.engine.journeys import Brush, Journey
from pentacade.engine.referee import Referee
from pentacade.engine.sandbox import Sandbox
from pentacade.games.moonchild import gear, pockets, shops, stats
from pentacade.games.moonchild.bots import model
from pentacade.games.moonchild.bots.tactics import Tactic, give_up, read_the_foe
from pentacade.games.moonchild.game import GAME
from pentacade.games.moonchild.schema.figures import STATS
from pentacade.games.moonchild.schema.pack import MoonchildPack
from pentacade.games.moonchild.turn import Turn

_PATIENCE = 12
"""How often an act may come to nothing."""
_LONGEST_FIGHT = 500
_LONGEST_GAME = 20_000
_SNACKS = 3


class Stuck(Failure):
    """A bot gave up, at the end of this journey."""

    journey: Journey


class Traveller:
    def __init__(self, pack: MoonchildPack, seed: int, acts: Sequence[Act]) -> None:
        self.pack = pack
        self.game = Sandbox(Referee(GAME, pack), seed)
        self.commands: list[str] = []
        self.fights = 0
        self.defeats = 0
        self.journey = Journey([self.turn.level], [self.turn.ted.floyds])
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
            raise self._stuck(f"The game refused `{command}` in {room}.")
        self.commands.append(command)
        self.journey.note(reply.view.status["level"], reply.view.status["floyds"])
        if len(self.commands) > _LONGEST_GAME:
            raise self._stuck(f"It was still going after {_LONGEST_GAME:,} commands.")

    def carry_out(self, act: Act) -> None:
        """Again, if a lost fight or an answer that comes only once gets in the way."""
        defeats = self.defeats
        for _ in range(_PATIENCE):
            if self.defeats > defeats:
                self._rethink(self.defeats - defeats)
            has_arrived = act.room is None or self.walk_to(act.room)
            if has_arrived and act.command != model.FIGHT:
                self._perform(act)
            if model.is_done(act, self.turn):
                return
        raise self._stuck(f"`{act.command}` came to nothing {_PATIENCE} times, in '{act.room}'.")

    def walk_to(self, room: str) -> bool:
        """Whether it got there, and was not carried back to the van."""
        if (route := self.route_to(room)) is None:
            raise self._stuck(f"There is no way to '{room}' from '{self.turn.ted.room}'.")
        for way in route:
            self._perform(way)
            if self.turn.ted.room != way.to:
                return False
        return True

    def route_to(self, room: str, start: str | None = None) -> list[Act] | None:
        turn = self.turn
        facts = model.facts_in(turn)

        def onward(here: str) -> Iterator[tuple[Act, str]]:
            ways = self._ways.get(here, ())
            return ((way, way.to) for way in ways if way.to and way.is_open(facts))

        return shortest_route(start or turn.ted.room, room.__eq__, onward)

    def prepare(self, *, saves_up: bool = False) -> None:
        """For a boss: this planet's shops and then a rest, if there is a way there and back."""
        turn = self.turn
        stalls = [room.id for room in self.pack.rooms_on[turn.ted.planet] if room.shop]
        for room in (*stalls, self.pack.story.van):
            is_handy = self.route_to(room) and self.route_to(turn.ted.room, start=room) is not None
            if is_handy and self.walk_to(room):
                while purchase := self._next_purchase(saves_up=saves_up):
                    self._make_it_possible("buy", purchase)
                    self.do(f"buy {purchase}")

    def fight(self, tactic: Tactic) -> None:
        self.fights += 1
        room, start = self.turn.ted.room, self.game.reply.view.status
        least = start["hp"]
        for _ in range(_LONGEST_FIGHT):
            self.do(tactic(self.pack, self.game.reply))
            status = self.game.reply.view.status
            least = min(least, status["hp"])
            if not status["in_battle"]:
                has_lost = self.turn.is_in_the_van
                self.defeats += has_lost
                toll = 100 * (start["hp"] - (0 if has_lost else least)) / start["max_hp"]
                if tactic is not give_up:
                    self.journey.fights.append(Brush(room, toll, has_lost))
                return
        raise self._stuck(f"A fight in '{self.turn.ted.room}' went on for {_LONGEST_FIGHT} rounds.")

    def _stuck(self, snag: str) -> Stuck:
        stuck = Stuck(snag)
        stuck.journey, self.journey.snag = self.journey, snag
        return stuck

    def _perform(self, act: Act) -> None:
        turn = self.turn
        verb, _, name = act.command.partition(" ")
        if act.command == model.LOSE:
            self.do("jam")
            self.fight(give_up)
        elif act.command == f"fly {turn.planet.name}":
            self.do("out")
        else:
            if verb in ("buy", "take", "sell", "drop", "use"):
                self._make_it_possible(verb, name)
            self.do(act.command)
        self._settle()

    def _make_it_possible(self, verb: str, name: str) -> None:
        """What the model takes for granted: Floyds, room for a snack, and nothing to unequip."""
        if not (item := next((it for it in self.pack.items.values() if it.name == name), None)):
            return
        here = self.turn.ted.room
        while verb == "buy" and self.turn.ted.floyds < item.cost:
            if 2 * self.turn.ted.hp < self.turn.maximum.hp and self.route_to(self.pack.story.van):
                self.walk_to(self.pack.story.van)
            else:
                self.do("jam")
                self._settle()
            while not self.walk_to(here):
                pass
        turn = self.turn
        if verb in ("buy", "take") and not pockets.fits(turn, item, 1):
            snack = next(it for it, _ in turn.pack.contents(turn.ted.inventory) if it.does)
            self.do(f"drop {snack.name}")
        if verb in ("sell", "drop") and gear.is_worn(turn, item):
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

    def _rethink(self, defeats: int) -> None:
        """After a defeat: earn the best gear, and then try leaning on each stat in turn."""
        self.prepare(saves_up=defeats > 1 and bool(self.turn.planet.foes))
        leaning = (None, *STATS)[(defeats - 1) % (len(STATS) + 1)]
        if defeats > 1 and stats.can_retune(self.turn):
            self.do("retune")
            if leaning and (share := stats.points(self.turn) * 2 // len(STATS)):
                self.do(f"raise {share} {leaning}")
            self._settle()

    def _next_purchase(self, *, saves_up: bool) -> str | None:
        turn = self.turn
        affordable = [item for item in shops.stock(turn) if shops.can_buy(turn, item)]
        gear_in_reach = shops.stock(turn) if saves_up else affordable
        wanted = [item for item in gear_in_reach if gear.is_better(turn, item)]
        if pockets.snacks(turn) < _SNACKS:
            wanted += [item for item in affordable if item.does and item.does.heals]
        return wanted[0].name if wanted else None
