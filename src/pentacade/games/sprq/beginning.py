"""Starting a character, and starting over."""

from pentacade.engine.dice import Dice
from pentacade.games.sprq import generosity, looking
from pentacade.games.sprq.classic import bugs
from pentacade.games.sprq.documents import Hero, Run
from pentacade.games.sprq.schema.modes import Mode
from pentacade.games.sprq.schema.pack import Stats
from pentacade.games.sprq.turn import Turn

_SEEDS = (100_000, 999_999)
"""Short enough to read out to a friend."""


def begin(turn: Turn, mode: Mode) -> None:
    _make_hero(turn, mode, Run(new_seed(turn), mode.run.minutes) if mode.run else None)
    turn.narrate(turn.pack.story.opening)
    looking.describe(turn)
    turn.narrate(mode.first_steps or turn.pack.story.first_steps, "faint")
    bugs.count_nothing(turn)


def start_over(turn: Turn, mode: Mode, run: Run) -> None:
    """Another run, without the opening."""
    turn.forget_the_world()
    _make_hero(turn, mode, run)


def new_seed(turn: Turn) -> int:
    """A run may end in its player's absence. Their dice are in the save by then."""
    return (turn.find(Dice, turn.player.id) or turn.dice).roll(*_SEEDS)


def _make_hero(turn: Turn, mode: Mode, run: Run | None) -> None:
    start, figures = turn.pack.story.start, turn.pack.figures
    fixed = Stats.model_construct(hp=mode.fixed_hp, sp=0, attack=0, defence=0)
    stats = fixed if mode.fixed_hp else figures.start
    is_a_restart = turn.find(Hero, turn.player.id) is not None
    hero = Hero(
        mode=mode.id,
        room=start,
        came_from=start,
        hp=stats.hp,
        max_hp=stats.hp,
        sp=stats.sp,
        max_sp=stats.sp,
        attack=stats.attack,
        defence=stats.defence,
        money=figures.money * mode.prices,
        gave_and_left=generosity.carried_over(turn) if is_a_restart else set(),
        run=run,
    )
    turn.become(turn.put(turn.player.id, hero))
    turn.atlas().visited.add(hero.room)
