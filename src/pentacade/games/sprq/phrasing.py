"""Verbs that English stretches further than the rules do: `take the bus`, `hit it with cake`."""

from pentacade.engine.commands import Order, Pick
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.sprq import combat, foes, ground, using, walking
from pentacade.games.sprq.coop import gifts
from pentacade.games.sprq.turn import Turn

_LADLE = Noun("ladle", "ladle", "ladle", ("thermos", "fist", "hand"), secret=True)


def takeable(turn: Turn) -> list[Noun]:
    items = turn.pack.nouns_in(ground.lying_here(turn))
    return items + [noun.unlisted for noun in walking.rides(turn)]


def take(turn: Turn, order: Order) -> None:
    other = next((pick.noun for pick in order.picks if pick.noun.kind != "item"), None)
    if other is None:
        ground.get(turn, order)
    elif len(order.picks) > 1 or (other.kind == "thing" and not turn.room.things[other.id].use):
        raise Refusal(f"You can't take that with you. Try `examine {other.name}`.")
    else:
        walking.ride(turn, order)


def carried_or_fetched(turn: Turn) -> list[Noun]:
    return [item.noun for item in using.items_to_hand(turn)]


def weapons(turn: Turn) -> list[Noun]:
    return [*carried_or_fetched(turn), _LADLE]


def hittable(turn: Turn) -> list[Noun]:
    return foes.opponents(turn) + weapons(turn)


def use(turn: Turn, order: Order) -> None:
    """As in `throw soup to Bo`."""
    is_for_a_player = order.target and order.target.kind == "player" and order.noun.kind == "item"
    (gifts.toss if is_for_a_player else using.use)(turn, order)


def hit(turn: Turn, order: Order) -> None:
    named = [*(pick.noun for pick in order.picks), order.target]
    if item := next((noun for noun in named if noun and noun.kind == "item"), None):
        using.use(turn, Order("use", [Pick(item)]))
    else:
        combat.attack(turn, order)
