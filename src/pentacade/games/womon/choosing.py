"""The commands that mean something different in each state, such as going on and leaving."""

from collections.abc import Callable, Iterable

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.womon import (
    activities,
    days,
    enrolment,
    events,
    menus,
    notebook,
    planner,
    trial,
    whereabouts,
)
from pentacade.games.womon.social import conversation, hearts
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import combat, exploring, taming

Rule = Callable[[Turn], None]

_GOING_ON: dict[State, Rule] = {
    State.INTRO: enrolment.turn_the_page,
    State.REPORT: lambda turn: turn.go(State.MOVING_ON),
    State.EXPEDITION_REPORT: lambda turn: turn.go(State.MOVING_ON),
    State.DAY_END: days.wake_up,
    State.TRIAL: trial.next_part,
}
_LEAVING: dict[State, Rule] = {
    State.SOCIAL: conversation.leave,
    State.EXPLORING: exploring.go_home,
    State.ENCOUNTER: taming.back_away,
    State.COMBAT: combat.flee,
}
_CHOICES: dict[State, tuple[Callable[[Turn], Iterable[Noun]], Callable[[Turn, Noun], None]]] = {
    State.CUSTOMISATION: (enrolment.options, enrolment.choose),
    State.EVENT: (events.options, events.choose),
    State.HEART: (hearts.options, hearts.choose),
}
CHOOSING = tuple(_CHOICES)


def go_on(turn: Turn, order: Order) -> None:
    """One `continue` too many must not spend a day."""
    if turn.state == State.PLANNING:
        raise Refusal("Plan the day, and then `begin` it.")
    _do(turn, _GOING_ON, "There is a choice to make first. `look` shows it.")


def begin(turn: Turn, order: Order) -> None:
    if turn.state == State.PLANNING:
        turn.go(State.SETTING_OUT)
    else:
        go_on(turn, order)


def leave(turn: Turn, order: Order) -> None:
    _do(turn, _LEAVING, "There is nothing to walk away from just now.")


def go_back(turn: Turn, order: Order) -> None:
    _do(turn, {}, "Time only goes the one way here.")


def _do(turn: Turn, rules: dict[State, Rule], otherwise: str) -> None:
    """Any of them closes an aside."""
    if not (rule := menus.close if turn.locker.aside else rules.get(turn.state)):
        raise Refusal(otherwise)
    rule(turn)


def destinations(turn: Turn) -> list[Noun]:
    return [*exploring.ways(turn), *planner.places(turn)]


def go(turn: Turn, order: Order) -> None:
    (exploring.follow if turn.state == State.EXPLORING else planner.plan)(turn, order)


def people(turn: Turn) -> list[Noun]:
    """Those who are elsewhere are understood too, so that the refusal can say so."""
    here = turn.outing.company if turn.tamer.outing else turn.pack.people
    return [it if it.id in here else it.unlisted for it in notebook.everyone(turn)]


def seek_out(turn: Turn, order: Order) -> None:
    """Turn to someone, stick by them or plan to meet them, whichever it is the time for."""
    if turn.state == State.SOCIAL:
        conversation.turn_to(turn, order)
    elif turn.state == State.PLANNING:
        whereabouts.visit(turn, order.noun.id)
    elif order.noun.id in turn.outing.company:
        activities.shadow(turn, order)
    else:
        raise Refusal(f"{order.noun.name} isn't here.")


def options(turn: Turn) -> Iterable[Noun]:
    return _CHOICES[turn.state][0](turn) if turn.state in _CHOICES else ()


def choose(turn: Turn, order: Order) -> None:
    _CHOICES[turn.state][1](turn, order.noun)
