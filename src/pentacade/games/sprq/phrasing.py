"""Verbs that English stretches further than the rules do: `take the bus`, `hit it with cake`."""

from pentacade.engine.commands import Order, Pick
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.sprq import combat, foes, ground, levels, quest, scenery, using, walking
from pentacade.games.sprq.classic import delay
from pentacade.games.sprq.coop import gifts
from pentacade.games.sprq.randomizer import runs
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


def usable(turn: Turn) -> list[Noun]:
    return [*using.usable(turn), *(foe.unlisted for foe in foes.opponents(turn))]


def use(turn: Turn, order: Order) -> None:
    """As in `throw soup to Bo`, and `feed the goose`."""
    if order.noun.kind == "foe":
        raise Refusal("With what? `use` an item, and it goes at your foe. `i` lists yours.")
    is_for_a_player = order.target and order.target.kind == "player" and order.noun.kind == "item"
    (gifts.toss if is_for_a_player else using.use)(turn, order)


def run(turn: Turn, order: Order) -> None:
    """Out of a fight, `run west` is only a brisk walk."""
    if order.picks and not turn.battle:
        walking.go(turn, order)
    else:
        combat.in_battle(turn)
        combat.flee(turn, order)


def listeners(turn: Turn) -> list[Noun]:
    boss = delay.looming(turn)
    return [*foes.opponents(turn), *([boss.noun] if boss else ()), *scenery.talkers(turn)]


def talk(turn: Turn, order: Order) -> None:
    """To a foe it is free, and does no good."""
    foe = foes.Fight(turn).foe if turn.battle else delay.looming(turn)
    if foe and foe.talk and all(pick.noun.kind == "foe" for pick in order.picks):
        turn.narrate(turn.wording(foe.talk))
    else:
        combat.at_peace(turn)
        scenery.talk(turn, order)


def score(turn: Turn, order: Order) -> None:
    """`profile` answers for `score` too."""
    levels.show_profile(turn, order)
    quest.show_tally(turn)
    if turn.mode.run:
        turn.say(f"Score: {runs.score(turn):,}.", tight=True)


def hit(turn: Turn, order: Order) -> None:
    named = [*(pick.noun for pick in order.picks), order.target]
    if item := next((noun for noun in named if noun and noun.kind == "item"), None):
        using.use(turn, Order("use", [Pick(item)]))
    else:
        combat.attack(turn, order)
