"""A new character: the intro, and then a name, a face and a past."""

from collections.abc import Iterable

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.words import CROWNS, MAX_NAME, words
from pentacade.games.womon import effects
from pentacade.games.womon.documents import Heard, Society, Tamer
from pentacade.games.womon.schema.ids import PERIODS
from pentacade.games.womon.social import feelings
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn

_QUESTIONS = {
    "name": "The porter opens the register. Pick a name, or give your own, as in `name Alex`.",
    "face": "He sketches you for your pass, at speed. Which of these is it meant to be?",
    "past": "And what were you, before this?",
}


def begin(turn: Turn, number: int) -> None:
    """Start a term, in place of any that this character had."""
    pack, id = turn.pack, turn.character_id(number)
    loves, likes, hates, *_ = turn.dice.shuffled(pack.flavours)
    tamer = Tamer(turn.dice.roll(0, 9999), (loves, likes, hates), energy=pack.figures.days.energy)
    tamer.plan = dict(zip(PERIODS, pack.story.first_plan, strict=True))
    turn.put(id, tamer)
    turn.put(id, Society())
    turn.delete(Heard, id)
    turn.become(number)
    feelings.first_impressions(turn)
    turn.narrate(pack.story.intro[0])


def turn_the_page(turn: Turn) -> None:
    if turn.tamer.page + 1 < len(turn.pack.story.intro):
        turn.tamer.page += 1
        turn.narrate(turn.pack.story.intro[turn.tamer.page])
    else:
        turn.go(State.CUSTOMISATION)


def step(turn: Turn) -> str:
    return next((step for step in _QUESTIONS if not getattr(turn.tamer, step)), "past")


def ask(turn: Turn) -> None:
    turn.say(_QUESTIONS[step(turn)])


def options(turn: Turn) -> Iterable[Noun]:
    match step(turn):
        case "name":
            return [Noun("name", name, name) for name in turn.pack.story.names]
        case "face":
            return [Noun("face", id, it.name, it.also) for id, it in turn.pack.faces.items()]
        case _:
            return [Noun("past", id, it.name, it.also) for id, it in turn.pack.pasts.items()]


def choose(turn: Turn, option: Noun) -> None:
    if option.kind != "past":
        setattr(turn.tamer, option.kind, option.id)
        ask(turn)
        return
    past = turn.pack.pasts[option.id]
    turn.narrate(past.say)
    effects.apply(turn, turn.pack.story.start)
    effects.apply(turn, past.gives)
    turn.tamer.past = past.id
    turn.go(State.PLANNING)


def give_name(turn: Turn, order: Order) -> None:
    name = " ".join(order.text.split())
    if not words(name.replace(",", "")):
        raise Refusal("Type `name` and then the name, as in `name Robin`.")
    if CROWNS.search(name):
        raise Refusal("A name can't have a crown in it.")
    if len(name) > MAX_NAME:
        raise Refusal(f"A name is at most {MAX_NAME} characters.")
    choose(turn, Noun("name", name, name))
