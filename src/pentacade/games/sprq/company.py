"""Other players."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.view import Span, Table
from pentacade.games.sprq import quest
from pentacade.games.sprq.randomizer import runs
from pentacade.games.sprq.turn import Turn


def who(turn: Turn, order: Order) -> None:
    """Names regions, since a room's name might give away a secret."""
    rows = []
    for other, room in turn.fellows():
        where = "here" if room is turn.room else turn.pack.regions[room.region].name
        rows.append((Span(other.name, "player"), Span(where, "place")))
    turn.log.append(Table("Also playing", rows, "Nobody. You have the city to yourself."))


def show_records(turn: Turn, order: Order) -> None:
    (runs if turn.mode.run else quest).show_records(turn)


def say(turn: Turn, order: Order) -> None:
    if not order.text:
        raise Refusal("Say what? As in `say nice weather`.")
    speech = Span(f'"{order.text}"', "player")
    turn.say("You say, ", speech)
    turn.tell(turn.place(), turn.signature, " says, ", speech, tone="plain")
    if any(thing.talk for thing in turn.room.things_in_sight(turn.hero)):
        turn.say("That is for other players. To hear from the locals, `talk`.", tone="faint")
