"""The title, the characters and the settings, which wait outside the term."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span
from pentacade.games.womon import edits, enrolment, recap
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn

MOST_CHARACTERS = 4
LOUDEST, USUAL_VOLUME = 10, 5


def open_menu(turn: Turn, order: Order) -> None:
    turn.set_aside(State(order.verb))
    recap.recap(turn)


def close(turn: Turn) -> None:
    turn.set_aside(None)
    recap.recap(turn)


def characters(turn: Turn) -> list[Noun]:
    """Names may be alike, so each has a locker's number too."""
    numbers = range(1, turn.locker.characters + 1)
    names = {number: turn.character(number).name for number in numbers}
    return [
        Noun("character", str(n), f"locker {n}", (name,) * bool(name)) for n, name in names.items()
    ]


def switch(turn: Turn, order: Order) -> None:
    turn.become(int(order.noun.id))
    edits.catch_up(turn)
    close(turn)


def enrol(turn: Turn, order: Order) -> None:
    if turn.locker.characters >= MOST_CHARACTERS:
        raise Refusal(f"A save holds {MOST_CHARACTERS} characters. You could `restart` this one.")
    turn.locker.characters += 1
    turn.set_aside(None)
    enrolment.begin(turn, turn.locker.characters)


def restart(turn: Turn, order: Order) -> None:
    turn.set_aside(None)
    enrolment.begin(turn, turn.locker.current)


def set_volume(turn: Turn, order: Order) -> None:
    levels = {"on": USUAL_VOLUME, "off": 0} | {str(n): n for n in range(LOUDEST + 1)}
    if (volume := levels.get(order.text.lower())) is None:
        raise Refusal(f"The volume goes from 0 to {LOUDEST}, as in `volume {USUAL_VOLUME}`.")
    turn.locker.volume = volume
    news = f"Volume {volume}." if volume else "The music is off."
    turn.say(news, Span(" It plays in the browser." * bool(volume), "faint"))


def toggle_tips(turn: Turn, order: Order) -> None:
    locker = turn.locker
    locker.tips, locker.tipped = not locker.tips, set()
    turn.say("Each kind of screen will give a tip once." if locker.tips else "No more tips.")
