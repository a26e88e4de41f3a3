"""Planning the day: what is open, what it costs, and who will be there."""

from collections.abc import Iterator

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed
from pentacade.games.womon.schema.academy import Activity
from pentacade.games.womon.schema.ids import PERIODS, REST, Period
from pentacade.games.womon.schema.monsters import Wild
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn

_REST = Noun("place", REST, "rest", ("sleep", "nap", "bed"))
_WILDS = ("wilds", "explore", "expedition")
"""Each means the newest that is open."""


def is_open(turn: Turn, place: Activity | Wild) -> bool:
    return not isinstance(place, Wild) or turn.tamer.day >= place.opens


def open_wilds(turn: Turn) -> list[Wild]:
    return [wild for wild in turn.pack.wilds.values() if is_open(turn, wild)]


def open_in(turn: Turn, period: Period) -> list[Activity | Wild]:
    places = turn.pack.places.values()
    return [place for place in places if period in place.periods and is_open(turn, place)]


def places(turn: Turn) -> list[Noun]:
    if turn.state != State.PLANNING:
        return []
    nouns = (
        Noun("place", id, place.name, place.also, secret=not is_open(turn, place))
        for id, place in turn.pack.places.items()
    )
    by_day = [it for it in open_wilds(turn) if turn.tamer.planning in it.periods]
    newest = by_day[-1] if by_day else next(iter(turn.pack.wilds.values()))
    return [*nouns, _REST, Noun("place", newest.id, newest.name, _WILDS, secret=True)]


def rest_gives(turn: Turn, period: Period) -> int:
    days = turn.pack.figures.days
    return days.sleep if period == "night" else days.nap


def forecast(turn: Turn) -> Iterator[tuple[Period, bool, int]]:
    """Each block, whether the player will be too tired for it, and the energy left after it."""
    energy = turn.tamer.energy
    for period in PERIODS:
        place = turn.pack.places.get(turn.tamer.plan[period])
        if place and place.energy <= energy:
            energy -= place.energy
            yield period, False, energy
        else:
            energy = min(turn.pack.figures.days.energy, energy + rest_gives(turn, period))
            yield period, place is not None, energy


def plan_period(turn: Turn, order: Order) -> None:
    """`evening` alone shows what is on then."""
    period = PERIODS[PERIODS.index(order.verb)]
    if order.picks:
        _pencil_in(turn, period, order.noun.id)
    else:
        turn.tamer.planning = period
        turn.say(f"What about the {period}?", tone="faint")


def plan(turn: Turn, order: Order) -> None:
    fit_in(turn, order.noun.id)


def fit_in(turn: Turn, id: str) -> None:
    """In the block that is on show, or else in the first in which it is open."""
    place, period = turn.pack.places.get(id), turn.tamer.planning
    _pencil_in(turn, place.periods[0] if place and period not in place.periods else period, id)


def _pencil_in(turn: Turn, period: Period, id: str) -> None:
    place = turn.pack.places.get(id)
    if isinstance(place, Wild) and not is_open(turn, place):
        raise Refusal(f"{place.name} is out of bounds until day {place.opens}.")
    if place and period not in place.periods:
        raise Refusal(f"{place.name} is for the {listed(place.periods, 'or the')}.")

    turn.tamer.plan[period] = id
    turn.tamer.planning = PERIODS[(PERIODS.index(period) + 1) % len(PERIODS)]
    turn.say(f"{period.title()}: {place.name if place else REST}.", tone="faint")
