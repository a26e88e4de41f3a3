"""The player's social moves."""

from collections.abc import Sequence
from itertools import product

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed, separated
from pentacade.engine.view import Beat, Span
from pentacade.games.womon import effects
from pentacade.games.womon.documents import Talk
from pentacade.games.womon.schema.ids import FRIENDSHIP, YOU
from pentacade.games.womon.schema.talk import Manner
from pentacade.games.womon.social import cards, favours, feelings, scenes, tastes
from pentacade.games.womon.social.cards import Outlook, person, talk
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn

BOND = "bond"
"""The id of its meter."""
SMALL_TALK = 2
"""The most warmth that it earns, however many moves it takes."""
_WHOLE_MOVE, _HALF_MOVE = 2, 1
AWKWARD = -1
"""The warmth of a change of topic that fails."""
_JEALOUS_FROM = 3
"""The warmth of a move that annoys a foe who sees it."""


def cost(turn: Turn, other: str) -> int:
    """In half moves. Shadowing someone gives moves with them, and a discount on their circle."""
    outing, people = turn.outing, turn.pack.people
    if other == outing.shadow and outing.shadow_moves:
        return 0
    is_in_the_circle = outing.shadow and people[other].circle == people[outing.shadow].circle
    return _HALF_MOVE if is_in_the_circle and other != outing.shadow else _WHOLE_MOVE


def within_reach(turn: Turn) -> list[str]:
    outing = turn.outing
    gone = {id for id, it in outing.talks.items() if it.walked_off}
    return [id for id in outing.company if id not in gone and cost(turn, id) <= outing.half_moves]


def moves_left(turn: Turn) -> int:
    """With this person."""
    outing = turn.outing
    if outing.facing == outing.shadow:
        return outing.shadow_moves + outing.half_moves // _WHOLE_MOVE
    return outing.half_moves // cost(turn, outing.facing)


def outlooks(turn: Turn) -> dict[str, Outlook]:
    """For each card in the hand, and the two moves that need none."""
    found = {
        cards.name(turn, (manner, topic)): cards.outlook(turn, turn.pack.manners[manner], topic)
        for manner, topic in turn.outing.hand
    }
    confiding = Outlook(
        cards.personal_warmth(turn, FRIENDSHIP), True, cards.chance(turn, FRIENDSHIP)
    )
    return found | {"listen": cards.outlook(turn, None, talk(turn).topic), "confide": confiding}


def carry_on(turn: Turn) -> None:
    """With the same person if that can be, and otherwise with whoever is keenest."""
    outing = turn.outing
    if not (people := within_reach(turn)):
        turn.go(State.REPORT)
        return
    cards.deal(turn)
    if outing.facing not in people:
        chosen = (id for id in (outing.shadow, outing.teammate) if id in people)
        _face(turn, next(chosen, max(people, key=turn.bond)))


def turn_to(turn: Turn, order: Order) -> None:
    id = order.noun.id
    if id not in turn.outing.company:
        raise Refusal(f"{order.noun.name} isn't here.")
    if id not in within_reach(turn):
        is_gone = id in turn.outing.talks and turn.outing.talks[id].walked_off
        raise Refusal(
            f"{order.noun.name} has had enough of you for now."
            if is_gone
            else f"There isn't time for {order.noun.name} now."
        )
    _face(turn, id)


def _face(turn: Turn, id: str) -> None:
    outing, them = turn.outing, turn.pack.people[id]
    outing.facing = id
    if id in outing.talks:
        turn.say(f"You turn back to {them.name}.", tone="faint")
        return
    outing.talks[id] = Talk(turn.pack.activities[outing.place].topic)
    if not tastes.tie(turn, id).is_met:
        tastes.tie(turn, id).is_met = True
        turn.narrate(them.meeting)
    elif turn.bond(id) < 0:
        speak(turn, them.voice.hello_cross, tight=False)
    elif not favours.ask(turn):
        is_friend = id in turn.friends
        speak(turn, them.voice.hello_friend if is_friend else them.voice.hello, tight=False)


def broach(turn: Turn, lines: Sequence[str]) -> None:
    """Tell of the player's half of a move."""
    turn.say(turn.wording(lines, name=person(turn).name), tone="faint")


def speak(turn: Turn, *parts: Sequence[str], tight: bool = True, name: str = "") -> None:
    words = " ".join(turn.wording(lines, name=name) for lines in parts)
    turn.quote(turn.outing.facing, words, tight=tight)


def hand(turn: Turn) -> list[Noun]:
    """The cards that aren't held are understood too, so that the refusal can say so."""
    if turn.state != State.SOCIAL:
        return []
    held, manners = turn.outing.hand, turn.pack.manners
    others = (card for card in product(manners, turn.pack.topics) if card not in held)
    lacking = manners.keys() - {manner for manner, _ in held}
    return [
        *(cards.noun(turn, card) for card in held),
        *(cards.noun(turn, card).unlisted for card in others),
        *(cards.any_noun(turn, manners[id]) for id in sorted(lacking)),
    ]


def play(turn: Turn, order: Order) -> None:
    manner_id, _, topic = order.noun.id.partition(" ")
    held = turn.outing.hand
    if (manner_id, topic) not in held:
        names = listed((f"`{cards.name(turn, card)}`" for card in held), "or")
        raise Refusal(f"You don't hold that card. You could `listen` for a new hand, or {names}.")
    held.remove((manner_id, topic))
    manner, them = turn.pack.manners[manner_id], person(turn)
    line = turn.wording(manner.lines, name=them.name, topic=turn.pack.topics[topic].name)
    turn.say(line, tone="faint")
    is_new = topic != talk(turn).topic
    if not turn.dice.chance(cards.chance(turn, topic, manner.change)):
        speak(turn, them.voice.unmoved)
        finish_move(turn, AWKWARD, "the topic didn't change")
        return

    warmth = cards.warmth(turn, manner, topic)
    if cards.misfires(turn, manner):
        speak(turn, them.voice.misfire)
        finish_move(turn, warmth, "it misfired")
        return
    speak(turn, *_answer(turn, manner, topic, is_new))
    take_up(turn, topic, manner.id)
    feelings.cheer(turn, them.id, manner.lifts if warmth > 0 else 0)
    if manner.reveals:
        tastes.learn_another(turn, them)
    finish_move(turn, warmth)


def _answer(turn: Turn, manner: Manner, topic: str, is_new: bool) -> list[Sequence[str]]:
    """They answer the strongest thing in a card."""
    voice = person(turn).voice
    to_the_manner, to_the_topic = voice.manners[manner.id], voice.topics[topic]
    if cards.staleness(turn, topic):
        return [voice.stale]
    if cards.taste(turn, topic) < 0:
        return [to_the_topic]
    if cards.taste(turn, manner.id) < 0:
        return [to_the_manner]
    if cards.taste(turn, manner.id):
        return [to_the_manner, to_the_topic]
    is_about_the_topic = is_new or manner.reveals or cards.taste(turn, topic)
    return [to_the_topic if is_about_the_topic else to_the_manner]


def take_up(turn: Turn, topic: str, *manner: str) -> None:
    talk(turn).topic = topic
    for subject in (topic, *manner):
        effects.add(talk(turn).worn, subject, 1)
        tastes.learn(turn, person(turn), subject)


def listen(turn: Turn, order: Order) -> None:
    them, topic = person(turn), talk(turn).topic
    warmth = cards.warmth(turn, None, topic)
    broach(turn, turn.pack.story.asides.listening)
    lines = them.voice.topics.get(topic, them.voice.friendship)
    speak(turn, them.voice.stale if cards.staleness(turn, topic) else lines)
    take_up(turn, topic)
    turn.outing.hand = []
    finish_move(turn, warmth)


def chat(turn: Turn, order: Order) -> None:
    """Small talk takes every move that is left with them. It risks nothing, and teaches nothing."""
    them = person(turn)
    broach(turn, turn.pack.story.asides.chatting)
    speak(turn, them.voice.topics[turn.dice.pick(them.loves)])
    moves = moves_left(turn)
    for _ in range(moves - 1):
        spend_move(turn)
    finish_move(turn, min(moves, SMALL_TALK))


def undiscussed(turn: Turn) -> list[str]:
    return [id for id in turn.pack.people if id != turn.outing.facing and id not in talk(turn).worn]


def gossip(turn: Turn, order: Order) -> None:
    """They speak of whoever they feel most strongly about, of those not yet discussed."""
    them, regard = person(turn), turn.society.regard[turn.outing.facing]
    others = undiscussed(turn)
    if order.picks and order.noun.id not in others:
        raise Refusal(f"{them.name} has nothing more to say about {order.noun.name}.")
    if not others:
        raise Refusal("There is nobody left to talk about.")
    id = order.noun.id if order.picks else max(others, key=lambda id: abs(regard[id]))
    subject = turn.pack.people[id]
    turn.say(f"You bring up {subject.name}.", tone="faint")
    speak(turn, them.voice.likes if regard[id] >= 0 else them.voice.dislikes, name=subject.name)
    talk(turn).worn[id] = 1
    for _ in range(2):
        tastes.learn_another(turn, subject)
    finish_move(turn, cards.LISTENING)


def leave(turn: Turn) -> None:
    turn.go(State.REPORT)


def spend_move(turn: Turn) -> None:
    """While the player and one person are busy, everyone else has a round."""
    outing = turn.outing
    if price := cost(turn, outing.facing):
        outing.half_moves -= price
    else:
        outing.shadow_moves -= 1
    scenes.play_beside_the_player(turn)


def finish_move(turn: Turn, warmth: int, remark: str = "") -> None:
    them, now = person(turn), talk(turn)
    now.warmth += warmth
    gain = feelings.warm_to_the_player(turn, them.id, warmth)
    turn.feat("warmth", them.id, now.warmth)
    turn.beats.append(Beat("mend" if warmth > 0 else "hit", BOND, abs(gain)))
    notes = [Span(f"Warmth\xa0{warmth:+}", "good")] if gain < warmth else []
    notes += [Span(f"{them.name}\xa0{gain:+}", cards.tone_of(gain))]
    notes += [Span(remark, "faint")] if remark else []
    for foe in _foes_watching(turn) if warmth >= _JEALOUS_FROM else ():
        feelings.sway(turn, foe, YOU, -1)
        notes.append(Span(f"{turn.name_of(foe)}\xa0-1 for taking sides", "bad"))
    turn.say(*separated(notes), tight=True)
    if now.warmth <= turn.pack.figures.talk.walks_off:
        now.walked_off = True
        speak(turn, them.voice.leaving)
        feelings.witness(turn, them.id, "slight", "you had been a trial to talk to")
    spend_move(turn)
    carry_on(turn)


def _foes_watching(turn: Turn) -> list[str]:
    others = (id for id in turn.outing.company if id != turn.outing.facing)
    return [id for id in others if feelings.stance(turn, id, turn.outing.facing) < 0]
