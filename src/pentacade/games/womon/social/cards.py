"""The cards of a conversation: dealing them, and what each would do."""

from collections.abc import Container
from itertools import product
from typing import NamedTuple

from pentacade.engine.nouns import Noun
from pentacade.engine.view import Tone
from pentacade.games.womon.documents import Talk
from pentacade.games.womon.schema.ids import FRIENDSHIP, ROMANCE
from pentacade.games.womon.schema.people import Person
from pentacade.games.womon.schema.talk import Manner
from pentacade.games.womon.turn import Turn

LISTENING = 1
"""Its warmth, before the topic is counted."""
_TOPIC_OF_THE_DAY = 3
"""How many levels more the activity's own topic counts for in the deal."""
_LEAST_CHANCE, _BEST_CHANCE = 5, 95
_PERSONAL_CHANCE = {FRIENDSHIP: 25, ROMANCE: 0}


class Outlook(NamedTuple):
    """What a move would do, as far as the player can tell."""

    warmth: int
    is_certain: bool
    """False while one of the tastes that bear on it is unknown."""
    chance: int


def person(turn: Turn) -> Person:
    """Whoever the player is talking to."""
    return turn.pack.people[turn.outing.facing]


def talk(turn: Turn) -> Talk:
    return turn.outing.talks[turn.outing.facing]


def deal(turn: Turn) -> None:
    """Fill the hand. The better a topic is known, the more often it comes up.

    A manner that is only for friends stays in the deck unless one is there.
    """
    pack, hand = turn.pack, turn.outing.hand
    closest = max(map(turn.bond, turn.outing.company))
    manners = [
        id for id, it in pack.manners.items() if it.least_bond is None or it.least_bond <= closest
    ]
    today = pack.activities[turn.outing.place].topic
    weights = {id: turn.level(id) + _TOPIC_OF_THE_DAY * (id == today) for id in pack.topics}
    deck = {
        card: weights[card[1]]
        for card in product(manners, pack.topics)
        if weights[card[1]] and card not in hand
    }
    while deck and len(hand) < pack.figures.talk.hand:
        hand.append(card := turn.dice.weighted(deck))
        del deck[card]


def name(turn: Turn, card: tuple[str, str]) -> str:
    return f"{turn.pack.manners[card[0]].name} {turn.pack.topics[card[1]].name}"


def _openings(turn: Turn, manner: Manner) -> list[str]:
    """As in "ask", "ask him" and "ask Dov"."""
    hearers = ("", "him", "her", "them", person(turn).name)
    return [f"{verb} {who}" for verb in (manner.name, *manner.also) for who in hearers]


def noun(turn: Turn, card: tuple[str, str]) -> Noun:
    manner, topic = turn.pack.manners[card[0]], turn.pack.topics[card[1]]
    endings = (topic.name, f"about {topic.name}", *(f"about {it}" for it in topic.also))
    also = tuple(map(" ".join, product(_openings(turn, manner), endings)))
    return Noun("card", " ".join(card), name(turn, card), also)


def any_noun(turn: Turn, manner: Manner) -> Noun:
    """A manner with no topic, which is never a card."""
    return Noun("card", manner.id, manner.name, tuple(_openings(turn, manner)), secret=True)


def misfires(turn: Turn, manner: Manner) -> bool:
    id = turn.outing.facing
    return (
        (manner.least_bond is not None and turn.bond(id) < manner.least_bond)
        or (manner.least_mood is not None and turn.society.mood[id] < manner.least_mood)
        or (manner.once and manner.id in talk(turn).worn)
    )


def staleness(turn: Turn, topic: str) -> int:
    return max(0, talk(turn).worn.get(topic, 0) + 1 - turn.pack.figures.talk.fresh_for) * 2


def taste(turn: Turn, subject: str) -> int:
    """What their feeling about a topic or a manner adds to its warmth."""
    figures, them = turn.pack.figures.talk, person(turn)
    return (
        figures.loved * (subject in them.loves)
        + figures.hated * (subject in them.hates)
        + figures.enjoyed * (subject == them.enjoys)
        + figures.disliked * (subject == them.dislikes)
    )


def _subjects(manner: Manner | None, topic: str) -> list[str]:
    return [topic, manner.id] if manner else [topic]


def warmth(turn: Turn, manner: Manner | None, topic: str, ignoring: Container[str] = ()) -> int:
    """With no manner, the player only listens, which can do no harm."""
    tastes = sum(taste(turn, it) for it in _subjects(manner, topic) if it not in ignoring)
    if manner is None:
        return max(0, LISTENING + tastes - staleness(turn, topic))
    if misfires(turn, manner):
        return turn.pack.figures.talk.misfire
    skill = manner.per_level * turn.level(topic) // 100
    return manner.warmth + skill + tastes - staleness(turn, topic)


def chance(turn: Turn, topic: str, bonus: int = 0) -> int:
    """Of getting on to a topic."""
    figures, now = turn.pack.figures.talk, talk(turn)
    if topic == now.topic:
        return 100
    if topic in _PERSONAL_CHANCE:
        start = _PERSONAL_CHANCE[topic] + turn.bond(turn.outing.facing)
    elif turn.outing.is_charmed:
        return 100
    else:
        start = figures.change + figures.change_per_point * turn.level(topic) + bonus
    return within_reason(start + figures.change_per_point * now.warmth)


def tone_of(warmth: int) -> Tone:
    return "good" if warmth > 0 else "bad" if warmth < 0 else "faint"


def within_reason(chance: int) -> int:
    return max(_LEAST_CHANCE, min(_BEST_CHANCE, chance))


def outlook(turn: Turn, manner: Manner | None, topic: str) -> Outlook:
    odds = chance(turn, topic, manner.change if manner else 0)
    if manner and misfires(turn, manner):
        return Outlook(turn.pack.figures.talk.misfire, True, odds)
    known = turn.tamer.ties[turn.outing.facing].known | {FRIENDSHIP, ROMANCE}
    hidden = [it for it in _subjects(manner, topic) if it not in known]
    return Outlook(warmth(turn, manner, topic, ignoring=hidden), not hidden, odds)


def personal_warmth(turn: Turn, topic: str) -> int:
    return turn.pack.figures.talk.personal - staleness(turn, topic)
