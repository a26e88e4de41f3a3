"""The map of the fair. Its places are only ways of remembering commands."""

from collections.abc import Callable
from typing import NamedTuple

from pentacade.engine import nouns
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import typed
from pentacade.engine.view import Span, Table
from pentacade.engine.words import words
from pentacade.games.turkey import crowd, examining, perks, records, stable, watching
from pentacade.games.turkey.meeting import pool
from pentacade.games.turkey.turn import Turn


class Place(NamedTuple):
    name: str
    verb: str
    rule: Callable[[Turn, Order], None]
    also: tuple[str, ...] = ()


_STABLE = Place("The stable", "stable", stable.visit, ("home", "back"))
_STAND = Place("The stand", "watch", watching.watch, ("track", "grandstand"))
_PLACES = (
    _STABLE,
    Place("The starting gate", "queue", pool.queue, ("gate", "start", "race", "pool")),
    _STAND,
    Place("The back field", "practice", watching.practise),
    Place("The perk stall", "perks", perks.show_shop, ("shop", "stall", "shopping")),
    Place("The paddock", "birds", examining.show_house),
    Place("The notice board", "standings", records.show_standings, ("board", "notices")),
)


def show_map(turn: Turn, order: Order) -> None:
    here = _STAND if watching.on_screen(turn) else _STABLE
    rows = [
        (
            Span(place.name, "place"),
            Span(place.verb, "command"),
            Span("you are here" if place is here else "", "good"),
        )
        for place in _PLACES
    ]
    turn.log.append(Table("The fair", rows))


def go(turn: Turn, order: Order) -> None:
    """To a place. In a race, anything else that begins with `go` is meant for a turkey."""
    said = tuple(word for word in words(order.text) if word != "to")
    known = {Noun("place", it.verb, it.name, it.also): it for it in _PLACES}
    screen = watching.on_screen(turn)
    if said and (found := nouns.exactly(said, list(known))):
        place = known[found[0]]
        place.rule(turn, Order(place.verb))
    elif screen and not screen.is_over:
        crowd.urge(turn, order)
    elif said:
        raise Refusal("There is no ", typed(" ".join(said)), " to go to. See the `map`.")
    else:
        show_map(turn, order)
