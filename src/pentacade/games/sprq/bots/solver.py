"""A planner that finds its own way to the ending, and follows it through the real rules.

It plans in the model, follows the plan in the game, and plans again from wherever a failed step
left it. So a lost fight or a lost item costs only time. Where a wrong step could strand it, it
follows the way that the search for dead ends found.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence

from pentacade.engine.adventure.acts import Act, Fact, flags, is_mark, items
from pentacade.engine.adventure.planning import Planner
from pentacade.engine.adventure.verdicts import SEED
from pentacade.engine.errors import Failure
from pentacade.engine.game import Progress, Verdict
from pentacade.engine.nouns import Noun, exactly
from pentacade.engine.referee import Referee
from pentacade.engine.sandbox import Sandbox
from pentacade.engine.words import words
from pentacade.games.sprq.bots import judging, model, shopping
from pentacade.games.sprq.bots.tactics import follow_clues, throw_things
from pentacade.games.sprq.bots.training import Trainer
from pentacade.games.sprq.bots.walker import Walker
from pentacade.games.sprq.game import GAME
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.modes import Mode
from pentacade.games.sprq.schema.pack import SprqPack

_PATIENCE = 4
"""How often a step may come to nothing before the planner looks for another."""
_REMATCHES = 16
"""The same for a boss."""


def solve(pack: SprqPack, seed: int, progress: Progress = lambda news: None) -> list[str]:
    return solve_mode(pack, pack.default_mode.name, seed, progress)


def solve_mode(
    pack: SprqPack, mode: str, seed: int, progress: Progress = lambda news: None
) -> list[str]:
    nouns = [Noun("mode", it.id, it.name, it.also) for it in pack.modes.values()]
    if not (words(mode) and (found := exactly(words(mode), nouns))):
        names = ", ".join(noun.name for noun in nouns)
        raise Failure(f"This pack has no mode {mode!r}. Choose from: {names}.")
    if not pack.story.has_ending:
        raise Failure(f"There is nothing to solve: {judging.NO_ENDING}.")
    campaign = Campaign(pack, seed, pack.modes[found[0].id])
    campaign.before_boss = lambda boss: progress(f"Taking on {boss.name}")
    campaign.play()
    return campaign.bot.commands


def judge(pack: SprqPack, progress: Progress) -> Verdict:
    def walk(mode: Mode, path: Sequence[Act]) -> Walker:
        campaign = Campaign(pack, SEED, mode)
        campaign.follow(path)
        return campaign.bot

    return judging.judge(pack, progress, lambda: solve(pack, SEED, progress), walk)


class Campaign:
    """One game, from the first room to the ending."""

    def __init__(self, pack: SprqPack, seed: int, mode: Mode | None = None) -> None:
        mode = mode or pack.default_mode
        tactic = throw_things if mode.fixed_hp else follow_clues
        self.bot = Walker(Sandbox(Referee(GAME, pack), seed), tactic)
        if mode is not pack.default_mode:
            self.bot.do(f"yes setmode {mode.name}")
        self.pack = self.bot.pack
        self.before_boss: Callable[[Boss], None] = lambda boss: None
        """Called ahead of the first attempt on each boss, before any shopping."""
        self._world = model.world(self.pack, mode.id)
        self._survey = model.surveyed(self._world)
        self._planner = self._world.planner
        self._failures = Counter[tuple[str, str | None]]()
        self._is_out_to_win = False
        self._trainer = Trainer(self.bot)
        self._excuse = "Nothing that it could plan led to the ending."
        self.bot.keeps = {id for kind, id in self._survey.that_matter if kind == "item"}

    def play(self) -> None:
        self._is_out_to_win = True
        if self._survey.is_complete or not (self._survey.dead_ends and self._survey.win):
            self._take_the_bosses_in_order()
        for _ in range(_PATIENCE):
            self._follow_the_survey()
        if not self.bot.has_won:
            raise Failure(f"No way to win was found. {self._excuse}")

    def follow(self, path: Sequence[Act]) -> None:
        """Raises a Failure at the first act that can't be done."""
        for act in path:
            self._achieve(act.presumes)
            if act.room and self.bot.route_to(act.room) is None:
                self._achieve([("room", act.room)])
            while not (self.bot.has_won or self._try(act)):
                if self._has_given_up_on(act):
                    raise Failure(self._excuse)
                self._achieve(need for need in act.when.needs if need[0] == "item")

    def attack(self, bot: Walker, boss: Boss, *, use_clue: bool, lair: str | None = None) -> bool:
        """Shop, rest and walk into the lair. Says whether the boss fell."""
        shopping.provision(bot, boss, use_clue=use_clue)
        shopping.rest(bot, boss)
        bot.walk_to(lair or self.pack.lairs[boss.id].id)
        return boss.id in bot.hero.flags

    def _take_the_bosses_in_order(self) -> None:
        for boss in map(self.pack.bosses.__getitem__, self.pack.lairs):
            if not self.bot.has_won:
                self._achieve_if_safe(flags([boss.clue.flag]))
                if not self._survey.dead_ends:
                    self._scrounge(boss)
                self._achieve_if_safe(flags([boss.id]))
        self._achieve_if_safe(self._world.goal.needs)

    def _achieve_if_safe(self, goal: Collection[Fact]) -> None:
        """In a world with dead ends, the plan is first played out in the model."""
        if self._survey.dead_ends and self._survey.win and (steps := self._plan(goal)):
            facts, room = self._world.facts_in(self.bot.turn), self.bot.hero.room
            for step in steps:
                if not step.is_open(facts) or self._has_given_up_on(step):
                    return
                facts, room = step.after(facts), step.to or step.room or room
            if self._world.surveyed(facts, room).win is None:
                return
        self._achieve(goal)

    def _follow_the_survey(self) -> None:
        bot, world = self.bot, self._world
        if bot.has_won:
            return
        found = world.surveyed(world.facts_in(bot.turn), bot.hero.room)
        if found.win is None or any(map(self._has_given_up_on, found.win)):
            return
        try:
            for act in found.win:
                if act.command == model.FIGHT:
                    self._look_for_a_clue(self._boss_of(act))
                self.follow([act])
        except Failure:
            return
        self._achieve(world.goal.needs)
        if not bot.has_won:
            bot.do("look")  # An ending that holds from the start comes after any command.

    def _look_for_a_clue(self, boss: Boss) -> None:
        """Only if that can't spoil anything."""
        steps, handy = self._plan(flags([boss.clue.flag])), self.bot.round_trips()
        if all(it.room in handy and not it.changes & self._survey.that_matter for it in steps):
            self._achieve(flags([boss.clue.flag]))

    def _scrounge(self, boss: Boss) -> None:
        """Pick up whatever of the boss's weaknesses its region gives away for nothing."""
        wanted, region = set(items(boss.weaknesses)), self.pack.lairs[boss.id].region
        for act in self._planner.acts if wanted else ():
            is_free = not (act.command.startswith("buy") or act.when.needs or act.to)
            if (
                is_free
                and wanted.intersection(act.gains)
                and act.room
                and self.pack.rooms[act.room].region == region
                and self.bot.route_to(act.room) is not None
            ):
                self._take(act)

    def _facts(self) -> list[Fact]:
        hero = self.bot.hero
        return [("room", hero.room), *flags(sorted(hero.flags)), *items(sorted(hero.inventory))]

    def _plan(self, goal: Iterable[Fact]) -> list[Act]:
        return self._planner.plan(self._facts(), goal) or []

    def _achieve(self, goal: Iterable[Fact]) -> None:
        """Work toward a goal until it is met, or no plan for it is left."""
        goal = set(goal)
        while not self.bot.has_won and (steps := self._plan(goal)):
            self.bot.keeps = {*self.bot.keeps, *(id for it in steps for _, id in it.when.needs)}
            for step in steps:
                facts = set(self._facts())
                if self.bot.has_won or (step is not steps[0] and not step.when.needs <= facts):
                    break
                if not self._try(step):
                    self._rule_out_if_hopeless(step)
                    break

    def _rule_out_if_hopeless(self, step: Act) -> None:
        if self._has_given_up_on(step):
            self._planner = Planner([it for it in self._planner.acts if _name(it) != _name(step)])

    def _try(self, act: Act) -> bool:
        """Says whether it had its effect. If not, that is counted against it."""
        before = set(self._facts())
        self._take(act)
        after = set(self._facts())
        shown = {fact for fact in act.gains if not is_mark(fact)}
        has_gained = shown & after - before if shown - before else act.losses or act.to
        has_lost = act.gains or after.isdisjoint(act.losses)
        if has_gained and has_lost and (act.gains or act.to in (None, self.bot.hero.room)):
            return True
        self._failures[_name(act)] += 1
        self._excuse = self._why_not(act)
        return False

    def _has_given_up_on(self, act: Act) -> bool:
        patience = _REMATCHES if act.command == model.FIGHT else _PATIENCE
        return self._failures[_name(act)] >= patience

    def _why_not(self, act: Act) -> str:
        if act.room and self.bot.route_to(act.room) is None:
            return f"It found no way to '{act.room}' with the ${self.bot.hero.money} that it had."
        if act.command == model.FIGHT:
            name, level = self._boss_of(act).name, self.bot.hero.level
            return (
                f"It couldn't beat {name} in {self._failures[_name(act)]} tries, the last at level "
                f"{level}. Try a weaker boss, foes to learn on, or a shop that sells its weakness."
            )
        where = f" in '{act.room}'" if act.room else ""
        return f"`{act.command}` came to nothing{where}. Is there money enough, and room for it?"

    def _boss_of(self, fight: Act) -> Boss:
        return self.pack.bosses[self.pack.rooms[fight.to or ""].boss or ""]

    def _take(self, act: Act) -> None:
        bot, failures = self.bot, self._failures[_name(act)]
        room = act.room or bot.hero.room
        if self._is_out_to_win and self._survey.dead_ends:
            self._trainer.prepare_to_leave_for(room)
        if bot.route_to(room) is None:  # It is short of a fare, or shut in.
            self._trainer.save_up_to_reach(room) if failures % 2 else bot.do(model.PANIC)
        elif failures and (act.command == model.FIGHT or act.command.startswith(("buy", "ride"))):
            self._trainer.train()
            for _ in range(failures // _PATIENCE):
                self._trainer.train_harder(
                    self._boss_of(act) if act.command == model.FIGHT else None
                )
        if act.command == model.FIGHT:
            if not failures:
                self.before_boss(self._boss_of(act))
            self.attack(bot, self._boss_of(act), use_clue=True, lair=act.to)
        elif bot.walk_to(room):
            if bot.turn.mode.fixed_hp:
                shopping.stock_up_on_soup(bot)
            gifts = [self.pack.items[id] for kind, id in sorted(act.gains) if kind == "item"]
            for item in gifts:
                bot.make_room(item)
            bot.do(act.command)
            for item in (item for item in gifts if item.id not in bot.hero.inventory):
                bot.make_room(item)  # It didn't fit, and is on the ground.
                bot.do(f"get {item.name}")


def _name(act: Act) -> tuple[str, str | None]:
    """A lair's doors all lead to one fight."""
    return act.command, act.to or act.room
