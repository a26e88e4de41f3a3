"""Starting a character, and starting over."""

from pentacade.engine.commands import Order
from pentacade.engine.nouns import Noun
from pentacade.games.sprq import looking
from pentacade.games.sprq.documents import Hero, Locker
from pentacade.games.sprq.schema.pack import Mode
from pentacade.games.sprq.turn import Turn


def begin(turn: Turn, mode: Mode) -> None:
    story, figures = turn.pack.story, turn.pack.figures
    start = figures.start
    hero = Hero(
        mode=mode.name,
        room=story.start,
        came_from=story.start,
        hp=start.hp,
        max_hp=start.hp,
        sp=start.sp,
        max_sp=start.sp,
        attack=start.attack,
        defence=start.defence,
        money=figures.money,
    )
    turn.hero = turn.put(turn.player.id, hero)
    turn.atlas().visited.add(hero.room)
    turn.narrate(story.opening)
    looking.describe(turn)
    turn.narrate(story.first_steps, "faint")


def modes(turn: Turn) -> list[Noun]:
    return [Noun("mode", mode.id, mode.name, mode.also) for mode in turn.pack.modes.values()]


def set_mode_question(turn: Turn, order: Order) -> str:
    mode = turn.pack.modes[order.noun.id]
    return (
        f"Start again in {mode.name} ({mode.about})? This deletes your level {turn.hero.level} "
        "character and your stored items, for good."
    )


def set_mode(turn: Turn, order: Order) -> None:
    turn.delete(Locker, turn.player.id)
    turn.forget_the_world()
    begin(turn, turn.pack.modes[order.noun.id])
