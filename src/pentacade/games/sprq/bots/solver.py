"""A planner that finds its own way to the ending, and follows it through the real rules.

It plans in the model, takes the plan's first step in the game, and plans again from wherever
that left it. So a lost fight or a lost item costs only time.
"""

from collections.abc import Callable, Sequence

from pentacade.engine.adventure.planning import Fact, Step, flags, items, needs_of, plan
from pentacade.engine.errors import Failure
from pentacade.engine.game import Progress, Verdict
from pentacade.engine.nouns import Noun, exactly
from pentacade.engine.referee import Referee
from pentacade.engine.sandbox import Sandbox
from pentacade.engine.words import words
from pentacade.games.sprq.bots import model, shopping
from pentacade.games.sprq.bots.audit import reachable_facts
from pentacade.games.sprq.bots.tactics import follow_clues, throw_things
from pentacade.games.sprq.bots.traveller import Traveller
from pentacade.games.sprq.editions import edition
from pentacade.games.sprq.game import GAME
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.modes import Mode
from pentacade.games.sprq.schema.pack import SprqPack

_PATIENCE = 4
"""How often a step may come to nothing before the planner looks for another."""
_TRAINING_STEPS = 120
_SAFE_LEAD = 6
"""Levels above a boss, for a rematch with empty pockets."""


def solve(pack: SprqPack, seed: int, progress: Progress = lambda news: None) -> list[str]:
    return solve_mode(pack, pack.default_mode.name, seed, progress)


def solve_mode(
    pack: SprqPack, mode: str, seed: int, progress: Progress = lambda news: None
) -> list[str]:
    nouns = [Noun("mode", it.id, it.name, it.also) for it in pack.modes.values()]
    if not (words(mode) and (found := exactly(words(mode), nouns))):
        names = ", ".join(noun.name for noun in nouns)
        raise Failure(f"This pack has no mode {mode!r}. Choose from: {names}.")
    campaign = Campaign(pack, seed, pack.modes[found[0].id])
    campaign.before_boss = lambda boss: progress(f"Taking on {boss.name}")
    campaign.play()
    return campaign.bot.commands


def judge(pack: SprqPack, progress: Progress) -> Verdict:
    """Every mode's ending must be in reach, and the solver plays the default."""
    for mode in pack.modes.values():
        facts = reachable_facts(edition(pack, mode.id))
        if missing := [fact for fact in needs_of(pack.story.won_when) if fact not in facts]:
            (kind, name), where = (
                missing[0],
                "" if mode is pack.default_mode else f" in {mode.name}",
            )
            cause = f"the ending needs the {kind} '{name}', which no play can reach{where}"
            return Verdict("no", cause)
    try:
        commands = solve(pack, 1, progress)
    except Failure as failure:
        return Verdict("undecided", f"the ending is in reach, but the solver failed. {failure}")
    return Verdict("yes", f"the solver won in {len(commands):,} commands, by the real rules")


class Campaign:
    """One game, from the first room to the ending."""

    def __init__(self, pack: SprqPack, seed: int, mode: Mode | None = None) -> None:
        mode = mode or pack.default_mode
        tactic = throw_things if mode.fixed_hp else follow_clues
        self.bot = Traveller(Sandbox(Referee(GAME, pack), seed), tactic)
        if mode is not pack.default_mode:
            self.bot.do(f"yes setmode {mode.name}")
        self.pack = self.bot.pack
        self.before_boss: Callable[[Boss], None] = lambda boss: None
        """Called ahead of the first attempt on each boss, before any shopping."""
        self._steps = model.steps(self.pack)
        self._failures: dict[Step, int] = {}

    def play(self) -> None:
        for boss in self.pack.lairs:
            if not self.bot.has_won:
                self._achieve(flags([self.pack.bosses[boss].clue.flag]))
                self._scrounge(self.pack.bosses[boss])
                self._achieve(flags([boss]))
        self._achieve(needs_of(self.pack.story.won_when))
        if not self.bot.has_won:
            raise Failure("No way to win was found. `pentacade check` may say why.")

    def attack(self, bot: Traveller, boss: Boss, *, use_clue: bool) -> bool:
        """Shop, rest and walk into the lair. Says whether the boss fell."""
        knows = use_clue and boss.clue.flag in bot.hero.flags
        if not boss.falls_to:
            shopping.provision(bot, boss, boss.weaknesses if knows else ())
        shopping.rest(bot, boss)
        bot.walk_to(self.pack.lairs[boss.id].id)
        return boss.id in bot.hero.flags

    def _scrounge(self, boss: Boss) -> None:
        """Pick up whatever of the boss's weaknesses its region gives away for nothing."""
        wanted, region = set(items(boss.weaknesses)), self.pack.lairs[boss.id].region
        for step in self._steps:
            is_free = not step.command.startswith("buy") and not step.needs
            is_near = self.pack.rooms[step.room].region == region
            if (
                is_free
                and is_near
                and wanted.intersection(step.gives)
                and self.bot.route_to(step.room) is not None
            ):
                self._take(step)

    def _facts(self) -> list[Fact]:
        hero = self.bot.hero
        return [("room", hero.room), *flags(sorted(hero.flags)), *items(sorted(hero.inventory))]

    def _achieve(self, goal: Sequence[Fact]) -> None:
        """Work toward a goal until it is met, or no plan for it is left."""
        while not self.bot.has_won and (steps := plan(self._steps, self._facts(), goal)):
            step, before = steps[0], self._facts()
            self._take(step)
            if not set(step.gives).intersection(self._facts()).difference(before):
                self._failures[step] = self._failures.get(step, 0) + 1
                if step.command != model.FIGHT and self._failures[step] >= _PATIENCE:
                    self._steps.remove(step)

    def _take(self, step: Step) -> None:
        bot, failures = self.bot, self._failures.get(step, 0)
        if bot.route_to(step.room) is None:
            self._train() if failures % 2 else bot.do("yes panic")  # Short of a fare, or shut in.
        elif failures and (step.command == model.FIGHT or step.command.startswith("buy")):
            self._train()
        if step.command == model.FIGHT:
            boss = self.pack.bosses[step.gives[0][1]]
            if not failures:
                self.before_boss(boss)
            self.attack(bot, boss, use_clue=True)
        elif bot.walk_to(step.room):
            if bot.turn.mode.fixed_hp:
                shopping.stock_up_on_soup(bot)
            for kind, item in step.gives:
                if kind == "item":
                    bot.make_room(self.pack.items[item])
            bot.do(step.command)
            self._collect(step)

    def _collect(self, step: Step) -> None:
        """A gift that didn't fit is on the ground."""
        for item in (self.pack.items[id] for kind, id in step.gives if kind == "item"):
            if item.id not in self.bot.hero.inventory:
                self.bot.make_room(item)
                self.bot.do(f"get {item.name}")

    def _train(self) -> None:
        """Earn XP and money: take the easy rematches, then go looking for trouble."""
        bot, pack, level = self.bot, self.pack, self.bot.hero.level
        for boss in (pack.bosses[id] for id in pack.lairs if id in bot.hero.wins):
            is_worth_it = boss.level + _SAFE_LEAD <= level and bot.hero.wins[boss.id] < 3
            if is_worth_it and bot.walk_to(pack.lairs[boss.id].id):
                bot.do("challenge")
        hunting_grounds = [region for region in pack.regions.values() if region.foes]
        if not hunting_grounds:
            return
        region = min(hunting_grounds, key=lambda region: abs(region.level + 1 - level))
        rooms = [room for room in pack.maps[region.id] if not pack.rooms[room].boss]
        last_step = bot.hero.steps + _TRAINING_STEPS
        for room in rooms * _TRAINING_STEPS:
            if bot.hero.steps < last_step:
                bot.walk_to(room)
