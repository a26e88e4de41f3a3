"""Naming a winner early in a race. Nothing is staked but one's reputation."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.view import Span
from pentacade.games.turkey import results, runners, watching
from pentacade.games.turkey.documents import Tip, Tips
from pentacade.games.turkey.race.updates import SECONDS_APART
from pentacade.games.turkey.show import show_of
from pentacade.games.turkey.turn import FAIRGROUND, Turn
from pentacade.games.turkey.watching import Screen

_CLOSES = 2 * 60 // SECONDS_APART
"""The first update at which it is too late."""


def objection(turn: Turn, screen: Screen | None) -> Refusal | None:
    """Why the player can't tip now, if they can't."""
    if not (screen and screen.is_live and not screen.is_over):
        return Refusal("You can `tip` a winner in the first two minutes of a real race.")
    if screen.update >= _CLOSES:
        return Refusal("Tips close after two minutes. Anybody can be right later on.")
    if made := turn.tips(screen.heat).get(turn.player.id):
        name = Span(screen.heat.entrants[made.lane].name, "player")
        return Refusal("You have tipped ", name, ", and people heard you.")
    return None


def in_time(turn: Turn) -> None:
    if refusal := objection(turn, watching.on_screen(turn)):
        raise refusal


def tip(turn: Turn, order: Order) -> None:
    """With no bird named, it shows them all."""
    screen = watching.on_screen(turn)
    assert screen, "its guard saw to that"
    if not order.picks:
        turn.log.append(runners.field(turn, screen, "tip"))
        turn.say("Who will win? Say `tip` and a name. It's free, and for glory.", tone="faint")
        return
    lane = runners.lane_of(order.noun)
    racer = show_of(turn, screen.heat).track(screen.update).racers[lane]
    # At the line they are all level.
    place = racer.rank if screen.update else 1
    turn.document(Tips, str(screen.heat.number)).made[turn.player.id] = Tip(lane, place)
    name = Span(racer.name, "player")
    lying = f", now lying {results.PLACES[place - 1]}," if screen.update else ""
    turn.say("You tip ", name, f"{lying} and try to look as if you know something.")
    turn.tell(FAIRGROUND, Span(turn.player.name, "player"), " tips ", name, ".")
