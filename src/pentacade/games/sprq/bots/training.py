"""How a bot gets stronger and richer when it has to."""

from collections import Counter
from itertools import cycle, islice

from pentacade.games.sprq.bots import shopping
from pentacade.games.sprq.bots.walker import Walker
from pentacade.games.sprq.schema.foes import Boss

STEPS = 120
"""In one bout."""
_MOST_BOUTS = 10
_SAFE_LEAD = 6
"""Levels above a boss, for a rematch with empty pockets."""


class Trainer:
    def __init__(self, bot: Walker) -> None:
        self._bot = bot
        self._fruitless = Counter[str]()
        """How often a bout in each region has brought no XP."""

    def train(self) -> None:
        """Earn XP and money: take the easy rematches, then go looking for trouble."""
        bot, pack, level = self._bot, self._bot.pack, self._bot.hero.level
        handy = bot.round_trips()
        for boss in (pack.bosses[id] for id in pack.lairs if id in bot.hero.wins):
            is_worth_it = boss.level + _SAFE_LEAD <= level and bot.hero.wins[boss.id] < 3
            lair = pack.lairs[boss.id].id
            if is_worth_it and lair in handy and bot.walk_to(lair):
                bot.do("challenge")
        rooms = [pack.rooms[id] for id in handy if not pack.rooms[id].boss]
        wild = {room.region for room in rooms if room.foes or pack.regions[room.region].foes}
        if not (grounds := [region for region in pack.regions.values() if region.id in wild]):
            return
        region = min(grounds, key=lambda it: (self._fruitless[it.id], abs(it.level + 1 - level)))
        beat = [id for id in pack.maps[region.id] if id in handy and not pack.rooms[id].boss]
        if not region.foes:
            beat = [id for id in beat if pack.rooms[id].foes] or beat
        last_step, before = bot.hero.steps + STEPS, (level, bot.hero.xp)
        if len(beat) == 1:  # There is nowhere to walk but out and back.
            beat.append(bot.hero.came_from if bot.hero.room in beat else bot.hero.room)
        for room in islice(cycle(beat), 2 * STEPS):
            if bot.hero.steps < last_step and room in handy:
                bot.walk_to(room)
        self._fruitless[region.id] += (bot.hero.level, bot.hero.xp) == before

    def train_harder(self, boss: Boss | None) -> None:
        """For strength alone, if the boss's defence turns every blow."""
        bot, build = self._bot, self._bot.build
        if boss and boss.defence >= bot.hero.attack:
            bot.build = ("attack",)
        self.train()
        bot.build = build

    def save_up_to_reach(self, room: str) -> None:
        bot = self._bot
        fares = sum(line.fare for line in bot.pack.lines.values())
        for _ in range(_MOST_BOUTS):
            self.train()
            if bot.hero.money >= fares or bot.route_to(room) is not None:
                return

    def prepare_to_leave_for(self, room: str) -> None:
        """If there is no way back from it, this may be the last chance."""
        bot = self._bot
        waiting = [bot.pack.bosses[id] for id in bot.pack.lairs if id not in bot.hero.flags]
        if waiting and bot.route_to(room) and room not in bot.round_trips():
            for _ in range(_MOST_BOUTS):
                if bot.hero.level <= waiting[0].level:
                    self.train()
            shopping.provision(bot, waiting[0], use_clue=True)
