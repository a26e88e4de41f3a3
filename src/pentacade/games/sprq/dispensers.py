"""Dispensers, which give each player something now and then."""

from pentacade.engine.errors import Refusal
from pentacade.games.sprq import pockets
from pentacade.games.sprq.schema.places import Dispenser
from pentacade.games.sprq.turn import Turn


def is_stocked(turn: Turn) -> bool:
    opened = turn.atlas().opened.get(turn.room.id)
    return opened is None or turn.hero.steps - opened >= turn.pack.figures.restock_steps


def dispense(turn: Turn, dispenser: Dispenser) -> None:
    if not is_stocked(turn):
        raise Refusal(dispenser.empty)
    turn.atlas().opened[turn.room.id] = turn.hero.steps
    turn.narrate(dispenser.text)
    pockets.pocket_or_set_down(turn, turn.pack.items[turn.dice.weighted(dispenser.gives)])
