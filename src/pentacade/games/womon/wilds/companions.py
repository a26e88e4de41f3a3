"""Taking a classmate on an expedition. Each has a knack, which adds to the kit's."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.games.womon import effects, ledger
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.schema.monsters import Help
from pentacade.games.womon.schema.people import Companion
from pentacade.games.womon.social import feelings
from pentacade.games.womon.turn import Turn


def current(turn: Turn) -> Companion | None:
    them = turn.pack.people.get(turn.outing.companion)
    return them.companion if them else None


def helps(turn: Turn) -> list[Help]:
    """The kit and the companion, if there are any."""
    return [it for it in (turn.pack.kits.get(turn.outing.kit), current(turn)) if it]


def obstacle(turn: Turn, id: str) -> str:
    """Why they wouldn't come today, if they wouldn't."""
    them, needed = turn.pack.people[id], turn.pack.figures.field.companion_bond
    if not them.companion:
        return f"{them.name} doesn't go on other people's expeditions."
    if not turn.has_met(id):
        return f"You have yet to talk to {them.name}."
    if turn.bond(id) < needed:
        return f"{them.name} won't come below a bond of {needed}."
    if turn.tamer.day < (day := turn.tamer.ties[id].expedition_from):
        return f"{them.name} is drying out from the last time, until day {day}."
    return ""


def willing(turn: Turn) -> dict[str, Companion]:
    """Whoever could still be invited."""
    people = () if turn.outing.companion else turn.pack.people.values()
    return {it.id: it.companion for it in people if it.companion and not obstacle(turn, it.id)}


def invite(turn: Turn, order: Order) -> None:
    id, outing, before = order.noun.id, turn.outing, ledger.figures(turn)
    if outing.companion:
        raise Refusal(f"{turn.name_of(outing.companion)} is coming, and three would be a crowd.")
    if reason := obstacle(turn, id):
        raise Refusal(reason)

    companion, outing.companion = willing(turn)[id], id
    turn.tamer.ties[id].expedition_from = turn.tamer.day + turn.pack.figures.field.companion_wait
    turn.quote(id, turn.wording(companion.sets_off))
    effects.apply(turn, companion.brings)
    ledger.show(turn, before)


def share_a_taming(turn: Turn) -> None:
    if companion := current(turn):
        id, before = turn.outing.companion, ledger.figures(turn)
        turn.quote(id, turn.wording(companion.tamed))
        feelings.sway(turn, id, YOU, turn.pack.figures.field.shared_taming)
        ledger.show(turn, before)
        turn.feat("tame-beside", id)


def take_cover(turn: Turn) -> None:
    if companion := current(turn):
        turn.quote(turn.outing.companion, turn.wording(companion.trouble), tight=True)
