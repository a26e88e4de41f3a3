"""`setmode`: giving up a character, for a new one in any mode."""

from pentacade.engine.commands import Order
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span, Table
from pentacade.games.sprq import beginning, endings
from pentacade.games.sprq.classic import delay
from pentacade.games.sprq.coop import parties, trading
from pentacade.games.sprq.randomizer import runs
from pentacade.games.sprq.turn import Turn


def names(turn: Turn) -> list[Noun]:
    return [Noun("mode", mode.id, mode.name, mode.also) for mode in turn.pack.modes.values()]


def show(turn: Turn, order: Order) -> None:
    rows = [
        (Span(mode.name, "title" if mode is turn.mode else "command"), Span(mode.about))
        for mode in turn.pack.modes.values()
    ]
    turn.log.append(Table("Modes", rows))
    turn.say(f"This is {turn.mode.name}. `setmode MODE` starts again in any of them.", tone="faint")


def question(turn: Turn, order: Order) -> str:
    mode = turn.pack.modes[order.noun.id]
    rank = turn.mode.name if turn.mode.fixed_hp else f"level {turn.hero.level}"
    return (
        f"Start again in {mode.name} ({mode.about})? This deletes your {rank} character and your "
        "stored items, for good."
    )


def set_mode(turn: Turn, order: Order) -> None:
    heard = len(turn.log)
    trading.call_off(turn)
    endings.leave_battle(turn)
    parties.withdraw(turn)
    delay.call_off(turn)
    runs.forget(turn)
    del turn.log[heard:]  # Others hear of all that, but this character is past caring.
    turn.tell_the_room("goes off to be somebody else.")
    turn.forget_the_world()
    beginning.begin(turn, turn.pack.modes[order.noun.id])
    turn.tell_the_room("comes in out of the rain.")
