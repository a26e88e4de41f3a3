"""The pact: a cooperative card game, in which each pays for the other's vows."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import capitalised, listed
from pentacade.engine.view import Beat, Span
from pentacade.games.womon import effects, ledger
from pentacade.games.womon.documents import Pact, Tally
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.schema.talk import Vow
from pentacade.games.womon.social import feelings
from pentacade.games.womon.social.cards import person
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn

MINE, THEIRS = 0, 1
WORTH = "worth"
"""The id of its meter."""


def obstacle(turn: Turn, id: str) -> str:
    """Why it can't be proposed now, if it can't."""
    tamer, name = turn.tamer, turn.name_of(id)
    tie, needed = tamer.ties[id], turn.pack.figures.pact.chapters
    if tamer.partner:
        return f"A pact is for good, and yours is with {turn.name_of(tamer.partner)}."
    if tie.chapters < needed:
        return f"It takes {needed} heart-to-hearts, and you have had {tie.chapters} with {name}."
    if tamer.day < tie.pact_from:
        return f"Give {name} until day {tie.pact_from}."
    return ""


def propose(turn: Turn, order: Order) -> None:
    """It takes the rest of the activity."""
    if reason := obstacle(turn, turn.outing.facing):
        raise Refusal(reason)
    turn.outing.half_moves = turn.outing.shadow_moves = 0
    turn.go(State.PACT)


def current(turn: Turn) -> Pact:
    assert turn.outing.pact
    return turn.outing.pact


def begin(turn: Turn) -> None:
    built = dict(turn.tamer.ties[turn.outing.facing].resolve)
    turn.outing.pact = Pact(([], []), ([], []), ({}, built))
    turn.narrate(person(turn).pact.opening)
    _deal(turn, MINE)
    _deal(turn, THEIRS)


def vows(turn: Turn, ids: list[str]) -> list[Vow]:
    return [turn.pack.vows[id] for id in ids]


def worth(turn: Turn) -> int:
    return sum(vow.worth for made in current(turn).made for vow in vows(turn, made))


def shortfall(turn: Turn, side: int, vow: Vow) -> Tally:
    """What the other one lacks, to pay for this side's vow."""
    purse = current(turn).resolve[1 - side]
    lacking = {kind: count - purse.get(kind, 0) for kind, count in vow.costs.items()}
    return {kind: count for kind, count in lacking.items() if count > 0}


def income(turn: Turn, side: int) -> Tally:
    total: Tally = {}
    for vow in vows(turn, current(turn).made[side]):
        for kind, count in vow.makes.items():
            effects.add(total, kind, count)
    return total


def wish(turn: Turn) -> Vow | None:
    """The partner's best vow, of those nearest to being paid for. The player is told of it."""
    hand, coming = vows(turn, current(turn).hands[THEIRS]), income(turn, MINE)

    def distance(vow: Vow) -> int:
        lacking = shortfall(turn, THEIRS, vow).items()
        return max(1, sum(max(0, count - coming.get(kind, 0)) for kind, count in lacking))

    return max(hand, key=lambda vow: (-distance(vow), _value(turn, vow)), default=None)


def worded(turn: Turn, resolve: Tally) -> str:
    kinds = ((kind.name, resolve.get(id, 0)) for id, kind in turn.pack.resolves.items())
    return ", ".join(f"{count}\xa0{name}" for name, count in kinds if count) or "nothing"


def hand(turn: Turn) -> list[Noun]:
    held = vows(turn, current(turn).hands[MINE]) if turn.state == State.PACT else ()
    return [Noun("vow", vow.id, vow.name, vow.also) for vow in held]


def make_vow(turn: Turn, order: Order) -> None:
    vow = turn.pack.vows[order.noun.id]
    if lacking := shortfall(turn, MINE, vow):
        raise Refusal(f"{person(turn).name} is short of {worded(turn, lacking)} for that.")
    _make(turn, MINE, vow)
    _finish_round(turn)


def breathe(turn: Turn, order: Order) -> None:
    """A new hand, and one of whatever the partner's wish needs most."""
    pact = current(turn)
    turn.say("You take a breath, and think again.", tone="faint")
    if wished := wish(turn):
        needed = shortfall(turn, THEIRS, wished) or wished.costs
        effects.add(pact.resolve[MINE], max(needed, key=needed.__getitem__), 1)
    pact.hands[MINE].clear()
    _finish_round(turn)


def _value(turn: Turn, vow: Vow) -> int:
    """What it makes is worth a point for each round that is left to spend it in."""
    rounds_left = turn.pack.figures.pact.rounds - current(turn).round
    return vow.worth + sum(vow.makes.values()) * rounds_left


def _deal(turn: Turn, side: int) -> None:
    """A hand with nothing that could soon be paid for would be no game, so one card can be."""
    pact, size = current(turn), turn.pack.figures.pact.hand
    held, out = pact.hands[side], {id for pile in (*pact.hands, *pact.made) for id in pile}
    deck = turn.dice.shuffled(vow for id, vow in turn.pack.vows.items() if id not in out)

    def is_near(vow: Vow) -> bool:
        return sum(shortfall(turn, side, vow).values()) <= side

    if not any(map(is_near, vows(turn, held))):
        deck.sort(key=lambda vow: not is_near(vow))
        deck[1:] = turn.dice.shuffled(deck[1:])
    held += [vow.id for vow in deck[: max(0, size - len(held))]]


def _make(turn: Turn, side: int, vow: Vow) -> None:
    pact = current(turn)
    for kind, count in vow.costs.items():
        effects.add(pact.resolve[1 - side], kind, -count)
    pact.hands[side].remove(vow.id)
    pact.made[side].append(vow.id)
    speaker = "You" if side == MINE else person(turn).name
    gain = Span(f" +{vow.worth}", "good")
    heading = Span(f"{speaker}: ", "title"), Span(f"{capitalised(vow.name)}. ", "thing")
    turn.say(*heading, vow.words, gain, tight=side == THEIRS)
    turn.beats.append(Beat("mend", WORTH, vow.worth))


def _collect(turn: Turn, side: int) -> None:
    for kind, count in income(turn, side).items():
        effects.add(current(turn).resolve[side], kind, count)


def _finish_round(turn: Turn) -> None:
    pact, figures = current(turn), turn.pack.figures.pact
    _collect(turn, MINE)
    _take_their_turn(turn)
    _collect(turn, THEIRS)
    if worth(turn) >= figures.goal or pact.round >= figures.rounds:
        _conclude(turn, is_sealed=worth(turn) >= figures.goal)
        return
    pact.round += 1
    _deal(turn, MINE)
    _deal(turn, THEIRS)


def _take_their_turn(turn: Turn) -> None:
    hand = vows(turn, current(turn).hands[THEIRS])
    if payable := [vow for vow in hand if not shortfall(turn, THEIRS, vow)]:
        _make(turn, THEIRS, max(payable, key=lambda vow: _value(turn, vow)))
    elif wished := wish(turn):
        kinds = listed(turn.pack.resolves[kind].name for kind in shortfall(turn, THEIRS, wished))
        line = f"{person(turn).name} starts to speak, but needs more {kinds} from you."
        turn.say(line, tone="warning", tight=True)


def _conclude(turn: Turn, *, is_sealed: bool) -> None:
    them, figures, before = person(turn), turn.pack.figures.pact, ledger.figures(turn)
    turn.narrate(them.pact.sealed if is_sealed else them.pact.failed)
    if is_sealed:
        turn.tamer.partner = them.id
        turn.feat("pact", them.id)
        turn.say(f"You and {them.name} are field partners for good.", tone="good")
    else:
        turn.tamer.ties[them.id].pact_from = turn.tamer.day + figures.wait
        feelings.sway(turn, them.id, YOU, -figures.rebuff)
        ledger.show(turn, before)
    turn.outing.pact = None
    turn.go(State.SOCIAL)
