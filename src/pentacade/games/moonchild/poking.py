"""Pushing, pulling, sniffing and singing at things."""

from collections.abc import Sequence

from pentacade.engine.commands import Order
from pentacade.engine.conditions import Reaction, first_that_applies
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.moonchild import looking, pockets, story, using, walking
from pentacade.games.moonchild.battle import rounds
from pentacade.games.moonchild.schema.items import Item
from pentacade.games.moonchild.schema.places import Thing
from pentacade.games.moonchild.schema.verbs import ROOM_VERBS, VERBS, Verb
from pentacade.games.moonchild.shrugs import shrug
from pentacade.games.moonchild.turn import Turn

_LIKE_USING = ("open", "push", "pull", "turn", "play")
_LIKE_LOOKING = ("read", "search")
_PERFORMING = ("play", "sing", "dance")
_HANDS_ON = ("open", "close", "push", "pull", "turn", "climb", "sit", "hit", "take", "taste")
# fmt: off
_MUSIC = [
    Noun("music", name, name) for name in (
        "music", "something", "song", "tune", "solo", "riff", "chord", "note", "e", "low e",
        "blues", "rock", "along", "loudly",
    )
]
# fmt: on


def pokeable(turn: Turn) -> list[Noun]:
    return [*looking.to_hand(turn), *(rounds.move_nouns(turn) if turn.ted.battle else ())]


def playable(turn: Turn) -> list[Noun]:
    """Naming the music, or a move out of a fight, is the same as naming nothing."""
    return looking.with_last_resorts(pokeable(turn), [*_MUSIC, *rounds.move_nouns(turn)])


def within_reach(turn: Turn) -> list[Noun]:
    return [*pockets.carried(turn), *([] if turn.ted.battle else looking.in_sight(turn))]


def climbable(turn: Turn) -> list[Noun]:
    return looking.with_last_resorts(pokeable(turn), looking.DIRECTIONS)


def takeable(turn: Turn) -> list[Noun]:
    scenery = (noun.unlisted for noun in looking.in_sight(turn))
    return [*turn.pack.nouns_in(pockets.lying_here(turn)), *scenery]


def take(turn: Turn, order: Order) -> None:
    fixed = next((pick.noun for pick in order.picks if pick.noun.kind == "thing"), None)
    if fixed is None:
        pockets.pick_up(turn, order)
    elif len(order.picks) == 1:
        _poke_thing(turn, "take", turn.room.things[fixed.id])
    else:
        raise shrug(turn, turn.pack.shrugs.verbs["take"], fixed)


def poke(turn: Turn, order: Order) -> None:
    """With a tool named, as in `open crate with crowbar`, it is that tool that is used."""
    verb = next(verb for verb in VERBS if verb == order.verb)
    if turn.ted.battle:
        _poke_in_battle(turn, verb, order)
    elif not order.picks:
        _perform(turn, verb, order.target)
    elif order.noun.kind == "direction":
        walking.go(turn, order)
    elif _is_just_music(turn, verb, order.noun):
        _perform(turn, verb, order.target)
    elif order.target and order.target.kind == "thing":
        using.use(turn, order)  # As in `play record on turntable`.
    elif order.target:
        using.apply(turn, turn.pack.items[order.target.id], order.noun)
    elif order.noun.kind == "thing":
        _poke_thing(turn, verb, turn.room.things[order.noun.id])
    else:
        _poke_item(turn, verb, turn.pack.items[order.noun.id], order)


def eat(turn: Turn, order: Order) -> None:
    """What isn't for using up gets tasted."""
    noun = order.noun
    if noun.kind == "thing":
        thing = turn.room.things[noun.id]
        is_for_use = "taste" not in thing.on and bool(thing.use)
    else:
        item = turn.pack.items[noun.id]
        is_for_use = bool(item.does or (item.use and "taste" not in item.on))
    if is_for_use:
        using.use(turn, order)
    else:
        poke(turn, Order("taste", order.picks))


def _perform(turn: Turn, verb: Verb, audience: Noun | None) -> None:
    if audience and audience.kind == "thing":
        _poke_thing(turn, verb, turn.room.things[audience.id])
    else:
        _poke_room(turn, verb)


def _poke_in_battle(turn: Turn, verb: Verb, order: Order) -> None:
    if order.picks and order.noun.kind == "move":
        rounds.play_move(turn, order)
    elif order.target and turn.pack.items[order.target.id].does:
        using.consume(turn, turn.pack.items[order.target.id])
    elif verb in ("hit", "play"):
        rounds.attack(turn)
    elif verb == "wait":
        rounds.wait(turn)
    else:
        rounds.at_peace(turn)


def _poke_room(turn: Turn, verb: Verb) -> None:
    if verb not in ROOM_VERBS:
        raise Refusal(f"{verb.title()} what?")
    if not _try(turn, _rooms_answers(turn, verb)):
        wordings = turn.pack.shrugs.alone.get(verb, ("Nothing happens.",))
        turn.say(turn.wording(wordings))


def _poke_thing(turn: Turn, verb: Verb, thing: Thing) -> None:
    """A verb that the author didn't foresee falls back on the nearest that they did."""
    nearest = thing.use if verb in _LIKE_USING else thing.look if verb in _LIKE_LOOKING else ()
    if _try(turn, thing.on.get(verb, ())) or _try(turn, nearest):
        return
    if verb in _PERFORMING and thing.speaks and _try(turn, _rooms_answers(turn, verb)):
        return
    shrugs = turn.pack.shrugs
    is_rude = thing.topics and verb in _HANDS_ON
    raise shrug(turn, shrugs.rude if is_rude else shrugs.verbs[verb], thing.noun)


def _poke_item(turn: Turn, verb: Verb, item: Item, order: Order) -> None:
    if verb in _LIKE_LOOKING and not first_that_applies(item.on.get(verb, ()), turn.ted):
        looking.examine(turn, order)
    elif item.id not in turn.ted.inventory:
        raise Refusal(f"You would have to `take {item.name}` first.")
    elif not (_try(turn, item.on.get(verb, ())) or (verb in _LIKE_USING and _try(turn, item.use))):
        shrugs, is_tuning = turn.pack.shrugs, verb == "turn" and item.kind == "instrument"
        raise shrug(turn, shrugs.tune if is_tuning else shrugs.verbs[verb], item.noun)


def _rooms_answers(turn: Turn, verb: Verb) -> Sequence[Reaction]:
    return next((each for its_verb, each in turn.room.on.items() if its_verb == verb), ())


def _is_just_music(turn: Turn, verb: Verb, noun: Noun) -> bool:
    is_an_instrument = noun.kind == "item" and turn.pack.items[noun.id].kind == "instrument"
    return noun.kind in ("music", "move") or (verb == "play" and is_an_instrument)


def _try(turn: Turn, reactions: Sequence[Reaction]) -> bool:
    if reaction := first_that_applies(reactions, turn.ted):
        story.react(turn, reaction)
    return reaction is not None
