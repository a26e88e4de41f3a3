"""Other players."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.view import Span, Table
from pentacade.games.sprq.turn import Turn


def who(turn: Turn, order: Order) -> None:
    """Names regions, since a room's name might give away a secret."""
    rooms, regions = turn.pack.rooms, turn.pack.regions
    rows = [
        (
            Span(other.name, "player"),
            Span(
                "here" if other.place == turn.room.id else regions[rooms[other.place].region].name,
                "place",
            ),
        )
        for other in turn.others()
        if other.place in rooms
    ]
    turn.log.append(Table("Also playing", rows, "Nobody. You have the city to yourself."))


def say(turn: Turn, order: Order) -> None:
    if not order.text:
        raise Refusal("Say what? As in `say nice weather`.")
    speech = Span(f'"{order.text}"', "player")
    turn.say("You say, ", speech)
    turn.tell(turn.room.id, turn.signature, " says, ", speech, tone="plain")
    if any(thing.talk for thing in turn.room.things_in_sight(turn.hero)):
        turn.say("That is for other players. To hear from the locals, `talk`.", tone="faint")
