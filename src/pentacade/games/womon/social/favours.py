"""Favours: each person may ask one thing of the player in a term."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.view import Span
from pentacade.games.womon import effects, ledger
from pentacade.games.womon.schema.people import Favour
from pentacade.games.womon.social.cards import person
from pentacade.games.womon.turn import Turn


def owed(turn: Turn) -> dict[str, Favour]:
    """Those that have been asked and not yet done, by who asked."""
    asked = (id for id, tie in turn.tamer.ties.items() if tie.favour == "asked")
    return {id: favour for id in sorted(asked) if (favour := turn.pack.people[id].favour)}


def is_ready(turn: Turn, id: str) -> bool:
    if not (favour := owed(turn).get(id)):
        return False
    has_treats = all(turn.tamer.treats.get(it, 0) >= count for it, count in favour.takes.items())
    return has_treats and effects.holds(turn, favour.needs)


def ask(turn: Turn) -> bool:
    """Whoever is being talked to asks theirs, if its time has come. Returns whether they did."""
    them, tie = person(turn), turn.tamer.ties[turn.outing.facing]
    if not (them.favour and tie.favour == "unasked" and effects.holds(turn, them.favour.when)):
        return False
    tie.favour = "asked"
    turn.quote(them.id, them.favour.ask)
    turn.say("In your `journal`: ", Span(them.favour.goal, "good"), tone="faint", tight=True)
    return True


def deliver(turn: Turn, order: Order) -> None:
    """It takes no move."""
    them, before = person(turn), ledger.figures(turn)
    if not (favour := owed(turn).get(them.id)):
        raise Refusal(f"{them.name} isn't waiting for a favour. Your `journal` says who is.")
    if not is_ready(turn, them.id):
        raise Refusal(f"Not yet. {favour.goal}")

    turn.tamer.ties[them.id].favour = "done"
    for treat, count in favour.takes.items():
        effects.add(turn.tamer.treats, treat, -count)
    turn.quote(them.id, favour.thanks)
    effects.apply(turn, favour.then)
    ledger.show(turn, before)
    turn.feat("favour", them.id)
