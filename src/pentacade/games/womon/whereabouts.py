"""Where the player is, where they could go, and where anyone else will be."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Span, Table
from pentacade.games.womon import days, planner
from pentacade.games.womon.schema.academy import Activity
from pentacade.games.womon.schema.monsters import Wild
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import exploring


def here(turn: Turn) -> str:
    outing = turn.tamer.outing
    if not outing or not (place := turn.pack.places.get(outing.place)):
        return f"It is {days.date(turn)}, and you are at the academy."
    others = [turn.name_of(id) for id in (*outing.company, outing.companion) if id]
    company = f", with {listed(others)}" if others else ""
    return f"{days.date(turn)}, {turn.tamer.period}: {place.name}{company}."


def outlook(turn: Turn, place: Activity | Wild) -> str:
    """Who or what is to be found there today."""
    if isinstance(place, Activity):
        return ", ".join(map(turn.name_of, turn.tamer.expected.get(place.id, ()))) or "Nobody yet"
    if not planner.is_open(turn, place):
        return f"Out of bounds until day {place.opens}"
    return f"{counted(len(exploring.at_large(turn, place)), 'monster')} still wild"


def show_map(turn: Turn, order: Order) -> None:
    turn.say(here(turn))
    if turn.tamer.state == State.EXPLORING:
        trails = [
            (Span(f"go {way}", "command"), Span(exploring.end_of(turn, trail).sign))
            for way, trail in exploring.trails(turn).items()
        ]
        turn.log.append(Table("Trails from here", trails))
        return

    rows = [
        (Span(it.name, "place"), Span("/".join(it.periods), "faint"), Span(outlook(turn, it)))
        for it in turn.pack.places.values()
    ]
    turn.log.append(Table("Where a day can be spent", rows))
    turn.say("The `chart` shows who likes whom.", tone="faint", tight=True)


def haunts_today(turn: Turn, id: str) -> list[Activity]:
    expected = turn.tamer.expected
    return [it for it in turn.pack.activities.values() if id in expected.get(it.id, ())]


def of(turn: Turn, id: str) -> str:
    places = [f"{it.name} ({'/'.join(it.periods)})" for it in haunts_today(turn, id)]
    where = f"down for {listed(places)}" if places else "not down for anything"
    return f"{turn.name_of(id)} is {where} today."


def find(turn: Turn, order: Order) -> None:
    turn.say(of(turn, order.noun.id) if order.picks else here(turn))


def visit(turn: Turn, id: str) -> None:
    """Plan to go where they will be: in the block that is on show, if that can be."""
    if not (places := haunts_today(turn, id)):
        raise Refusal(of(turn, id))
    turn.say(of(turn, id))
    planner.fit_in(turn, min(places, key=lambda it: turn.tamer.planning not in it.periods).id)
