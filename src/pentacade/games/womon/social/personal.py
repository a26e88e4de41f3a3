"""Changing the topic to friendship or romance, which no card carries."""

from collections.abc import Sequence

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.games.womon.schema.ids import FRIENDSHIP, ROMANCE
from pentacade.games.womon.social import cards, feelings
from pentacade.games.womon.social.cards import person
from pentacade.games.womon.social.conversation import (
    AWKWARD,
    broach,
    finish_move,
    speak,
    take_up,
    turn_to,
)
from pentacade.games.womon.turn import Turn


def _turn_to_any_named(turn: Turn, order: Order) -> None:
    if order.picks and order.noun.id != turn.outing.facing:
        turn_to(turn, order)


def confide(turn: Turn, order: Order) -> None:
    _turn_to_any_named(turn, order)
    broach(turn, turn.pack.story.asides.confiding)
    _get_personal(turn, FRIENDSHIP, person(turn).voice.friendship)


def can_flirt(turn: Turn) -> bool:
    """Until they have said no, or been told it."""
    id = turn.outing.facing
    return id == turn.tamer.sweetheart or not turn.tamer.ties[id].is_settled


def flirt(turn: Turn, order: Order) -> None:
    _turn_to_any_named(turn, order)
    them, tie = person(turn), turn.tamer.ties[turn.outing.facing]
    if not can_flirt(turn):
        raise Refusal(f"You and {them.name} have settled that. You could `confide` instead.")
    broach(turn, turn.pack.story.asides.flirting)
    if not them.confession:
        tie.is_settled = True
        speak(turn, them.voice.romance)
        finish_move(turn, 0, "not looking for romance")
    elif _get_personal(turn, ROMANCE, them.voice.romance):
        tie.sparks += 1
        feelings.witness(turn, them.id, "flirting", f"you were flirting with {them.name}")


def _get_personal(turn: Turn, topic: str, lines: Sequence[str]) -> bool:
    if not turn.dice.chance(cards.chance(turn, topic)):
        speak(turn, person(turn).voice.not_yet)
        finish_move(turn, AWKWARD, "not this time")
        return False
    warmth = cards.personal_warmth(turn, topic)
    speak(turn, person(turn).voice.stale if cards.staleness(turn, topic) else lines)
    take_up(turn, topic)
    finish_move(turn, warmth)
    return True
