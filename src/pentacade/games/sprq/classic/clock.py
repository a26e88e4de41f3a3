"""`clock`: whether foes count a player's seconds, or their turns."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.sprq.classic import delay
from pentacade.games.sprq.turn import Turn

UNITS = [Noun("clock", unit, unit) for unit in ("seconds", "turns")]


def is_running(turn: Turn) -> None:
    if not (turn.mode.pressure or turn.mode.boss_delay):
        raise Refusal(f"No foe is timed in {turn.mode.name}.")


def set_clock(turn: Turn, order: Order) -> None:
    turn.hero.counts_turns = order.noun.id == "turns"
    if turn.hero.counts_turns:
        delay.count_turns(turn)
        turn.say("Foes now count turns. Take all the time you like.")
    else:
        turn.say("Foes now count seconds, on any screen that can show them going by.")
