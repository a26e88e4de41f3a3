"""The heart-to-heart: the deepest topic, where a person's story is told and resolve is built."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span
from pentacade.games.womon import effects, ledger
from pentacade.games.womon.schema.ids import FRIENDSHIP, ROMANCE, YOU
from pentacade.games.womon.schema.people import Answer, Chapter, Confession, Reply
from pentacade.games.womon.social import cards, conversation, feelings
from pentacade.games.womon.social.cards import person, talk
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn

ANSWER_BUILDS, NATURE_BUILDS = 2, 1
"""Of the answer's kind of resolve, and of the person's own."""
_CHAPTERS_BEFORE_A_CONFESSION = 2
_ACCEPTED = 8


def due(turn: Turn, id: str) -> Chapter | Confession | None:
    """What they would speak of next."""
    them, tie = turn.pack.people[id], turn.tamer.ties[id]
    is_smitten = tie.sparks >= turn.pack.figures.talk.sparks and not tie.is_settled
    if is_smitten and tie.chapters >= _CHAPTERS_BEFORE_A_CONFESSION and not turn.tamer.sweetheart:
        return them.confession
    return them.chapters[tie.chapters] if tie.chapters < len(them.chapters) else None


def obstacle(turn: Turn, id: str) -> str:
    """Why there can't be one now, if there can't."""
    them, tie = turn.pack.people[id], turn.tamer.ties[id]
    if not (scene := due(turn, id)):
        return f"{them.name} has told you everything."
    if turn.tamer.day < tie.heart_from:
        return f"{them.name} has said enough for now. Leave it until day {tie.heart_from}."
    needed = turn.pack.figures.talk.chapters[tie.chapters] if isinstance(scene, Chapter) else 0
    if turn.bond(them.id) < needed:
        return f"{them.name} won't open up below a bond of {needed}."
    return ""


def is_ready(turn: Turn, id: str) -> bool:
    return turn.has_met(id) and not obstacle(turn, id)


def is_close(turn: Turn) -> bool:
    """Whether the conversation is going well, on friendship or romance."""
    now = talk(turn)
    return now.topic in (FRIENDSHIP, ROMANCE) and now.warmth >= turn.pack.figures.talk.going_well


def chance(turn: Turn) -> int:
    figures = turn.pack.figures.talk
    warmth = figures.change_per_point * talk(turn).warmth
    return cards.within_reason(figures.heart + warmth + figures.heart_when_close * is_close(turn))


def rebuff(turn: Turn) -> int:
    figures = turn.pack.figures.talk
    return figures.mild_rebuff if is_close(turn) else figures.rebuff


def attempt(turn: Turn, order: Order) -> None:
    if reason := obstacle(turn, turn.outing.facing):
        raise Refusal(reason)
    if turn.dice.chance(chance(turn)):
        conversation.spend_move(turn)
        turn.go(State.HEART)
        return
    conversation.broach(turn, turn.pack.story.asides.prying)
    conversation.speak(turn, person(turn).voice.not_yet)
    conversation.finish_move(turn, -rebuff(turn), "not this time")


def under_way(turn: Turn) -> Chapter | Confession:
    scene = due(turn, turn.outing.facing)
    assert scene, "nothing is crossed off until it is answered"
    return scene


def title(turn: Turn) -> str:
    scene = under_way(turn)
    return scene.title if isinstance(scene, Chapter) else f"An evening with {person(turn).name}"


def open_up(turn: Turn) -> None:
    turn.say(title(turn), tone="title")
    turn.narrate(under_way(turn).text)


def answers(turn: Turn) -> dict[str, Answer] | dict[str, Reply]:
    scene = under_way(turn)
    if isinstance(scene, Chapter):
        return scene.answers
    return {"accept": scene.accept, "decline": scene.decline}


def options(turn: Turn) -> list[Noun]:
    return [Noun("answer", id, id, (answer.label,)) for id, answer in answers(turn).items()]


def choose(turn: Turn, option: Noun) -> None:
    them, tie = person(turn), turn.tamer.ties[turn.outing.facing]
    answer, before = answers(turn)[option.id], ledger.figures(turn)
    turn.narrate(answer.say)
    tie.heart_from = turn.tamer.day + turn.pack.figures.talk.heart_wait
    feelings.cheer(turn, them.id, 1)
    if isinstance(answer, Answer):
        tie.chapters += 1
        feelings.sway(turn, them.id, YOU, answer.bond)
        _build_resolve(turn, answer)
        turn.feat("heart", them.id, tie.chapters)
    elif option.id == "accept":
        tie.is_settled, turn.tamer.sweetheart = True, them.id
        feelings.sway(turn, them.id, YOU, _ACCEPTED)
    else:
        tie.is_settled, tie.sparks = True, 0
    ledger.show(turn, before)
    turn.go(State.SOCIAL)


def _build_resolve(turn: Turn, answer: Answer) -> None:
    built = {answer.resolve: ANSWER_BUILDS}
    effects.add(built, person(turn).resolve, NATURE_BUILDS)
    for kind, count in built.items():
        effects.add(turn.tamer.ties[turn.outing.facing].resolve, kind, count)
    gains = ", ".join(f"{turn.pack.resolves[kind].name} +{count}" for kind, count in built.items())
    turn.say(Span("Resolve: ", "faint"), Span(gains, "good"))
