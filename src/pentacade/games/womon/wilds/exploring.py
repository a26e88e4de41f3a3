"""An expedition: the kit, the trails, the clock and the report."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.womon import effects, ledger
from pentacade.games.womon.documents import Trail
from pentacade.games.womon.schema.monsters import Species, Spot, Wild
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, companions, taming

WAYS = ("left", "ahead", "right")
EARLY = 3
"""Going home with this many hours left saves a point of energy."""
_TRACKING = (2, 4)
"""The hours that it takes to find a monster and meet it."""
_RARE_BY_LUCK = 10


def wild(turn: Turn) -> Wild:
    return turn.pack.wilds[turn.outing.place]


def is_packing(turn: Turn) -> bool:
    return turn.state == State.START and turn.outing.place in turn.pack.wilds


def at_the_gate(turn: Turn) -> None:
    if not is_packing(turn):
        raise Refusal("Kit and company are picked as you set off for the wilds.")


def arrive(turn: Turn, place: Wild) -> None:
    turn.say(place.name, tone="title")
    turn.say(turn.wording(place.intro).replace("\n\n", " "), tight=True)


def kits(turn: Turn) -> list[Noun]:
    entries = turn.pack.kits.values() if is_packing(turn) else ()
    return [Noun("kit", kit.id, kit.name, kit.also) for kit in entries]


def take_kit(turn: Turn, order: Order) -> None:
    kit = turn.pack.kits[order.noun.id]
    if kit.price > turn.tamer.groats:
        raise Refusal(f"That costs {kit.price} groats to hire, and you have {turn.tamer.groats}.")
    turn.tamer.groats -= kit.price
    turn.outing.kit = kit.id
    turn.outing.hours = daylight(turn)
    turn.go(State.EXPLORING)


def daylight(turn: Turn) -> int:
    """The hours that this expedition began with."""
    return turn.pack.figures.field.hours + sum(it.hours for it in companions.helps(turn))


def at_large(turn: Turn, place: Wild) -> list[Species]:
    return [
        it for it in turn.pack.wildlife if it.wild == place.id and it.id not in turn.tamer.party
    ]


def look_about(turn: Turn) -> None:
    """Up to two monsters' trails, and spots for the rest, of those that there is time for."""
    outing, dice = turn.outing, turn.dice
    outing.encounter = outing.fight = None
    tracks = [Trail("monster", it.id, dice.roll(*_TRACKING)) for it in _about(turn)]
    spots = [Trail("spot", it.id, it.hours) for it in dice.shuffled(wild(turn).spots.values())]
    tracks, spots = (
        [it for it in trails if it.hours <= outing.hours and it.id not in outing.followed]
        for trails in (tracks, spots)
    )
    outing.trails = dice.shuffled([*tracks[:2], *spots][: len(WAYS)])
    if not outing.trails:
        turn.go(State.EXPEDITION_REPORT)
    elif not outing.followed:
        turn.say(turn.wording(wild(turn).onward))


def _about(turn: Turn) -> list[Species]:
    """A rare one takes a lantern or luck, the first time. One that knows you is easier to find."""
    finds_rare = any(it.finds_rare for it in companions.helps(turn))
    found = [
        it
        for it in turn.dice.shuffled(at_large(turn, wild(turn)))
        if not it.rare
        or finds_rare
        or bestiary.notes_on(turn, it.id).meetings
        or turn.dice.chance(_RARE_BY_LUCK)
    ]
    return sorted(
        found,
        key=lambda it: not ((it.rare and finds_rare) or bestiary.notes_on(turn, it.id).trust),
    )


def end_of(turn: Turn, trail: Trail) -> Species | Spot:
    return (turn.pack.species if trail.kind == "monster" else wild(turn).spots)[trail.id]


def name_of(turn: Turn, trail: Trail) -> str:
    """Empty for a monster that the bestiary doesn't have."""
    is_known = trail.kind == "spot" or trail.id in turn.tamer.monsters
    return end_of(turn, trail).name if is_known else ""


def trails(turn: Turn) -> dict[str, Trail]:
    return dict(zip(WAYS, turn.outing.trails, strict=False))


def ways(turn: Turn) -> list[Noun]:
    found = trails(turn) if turn.state == State.EXPLORING else {}
    names = {way: name_of(turn, trail) for way, trail in found.items()}
    return [Noun("way", way, way, (name,) if name else ()) for way, name in names.items()]


def follow(turn: Turn, order: Order) -> None:
    outing = turn.outing
    trail = trails(turn)[order.noun.id]
    outing.hours -= trail.hours
    outing.followed.add(trail.id)
    if isinstance(found := end_of(turn, trail), Species):
        taming.approach(turn, found, sum(it.patience for it in companions.helps(turn)))
        return
    before = ledger.figures(turn)
    turn.say(turn.wording(found.lines))
    effects.apply(turn, found.gives)
    if found.mends:
        outing.wounds.clear()
    ledger.show(turn, before)
    look_about(turn)


def go_home(turn: Turn) -> None:
    effects.change_energy(turn, 1 if turn.outing.hours >= EARLY else 0)
    turn.go(State.EXPEDITION_REPORT)


def report(turn: Turn) -> None:
    turn.say(turn.wording(wild(turn).homeward))
    turn.say(" ".join(turn.outing.news) or "You met no monsters.", tight=True)
