"""The state machine. A rule names the state that comes next, and this enters it."""

from collections.abc import Callable

from pentacade.games.womon import activities, days, endings, enrolment, events, guide, trial
from pentacade.games.womon.schema.academy import Step
from pentacade.games.womon.social import conversation, hearts, pact
from pentacade.games.womon.states import LEADS_TO, State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import combat, exploring, taming

_ON_ENTERING: dict[State, Callable[[Turn], None]] = {
    State.CUSTOMISATION: enrolment.ask,
    State.PLANNING: days.dawn,
    State.SETTING_OUT: days.set_out,
    State.RESTING: days.rest,
    State.START: lambda turn: None,
    State.SOCIAL: conversation.carry_on,
    State.HEART: hearts.open_up,
    State.PACT: pact.begin,
    State.REPORT: activities.report,
    State.EXPLORING: exploring.look_about,
    State.ENCOUNTER: taming.begin,
    State.COMBAT: combat.begin,
    State.EXPEDITION_REPORT: exploring.report,
    State.MOVING_ON: days.move_on,
    State.DAY_END: days.end,
    State.TRIAL: trial.proceed,
    State.ENDING: endings.reach,
}

_STEP_THAT_ENDS: dict[tuple[State, State], Step] = {
    (State.SETTING_OUT, State.START): "intro",
    (State.START, State.SOCIAL): "options",
    (State.START, State.EXPLORING): "options",
    (State.SOCIAL, State.REPORT): "play",
    (State.EXPLORING, State.EXPEDITION_REPORT): "play",
    (State.RESTING, State.MOVING_ON): "play",
    (State.REPORT, State.MOVING_ON): "report",
    (State.EXPEDITION_REPORT, State.MOVING_ON): "report",
}
"""An activity has four steps, and a special event may follow any."""


def advance(turn: Turn) -> None:
    """Go from state to state until one has something to ask of the player."""
    while following := turn.next_state:
        tamer, turn.next_state = turn.tamer, None
        assert tamer.state == State.EVENT or following in LEADS_TO[tamer.state]
        step = _STEP_THAT_ENDS.get((tamer.state, following))
        if step and (event := events.draw(turn, step)):
            tamer.state = State.EVENT
            events.interrupt(turn, event, following)
        else:
            tamer.state = following
            _ON_ENTERING[following](turn)
        if not turn.next_state:
            guide.give_tip(turn)
