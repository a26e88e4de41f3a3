"""The states of a term, and which leads to which. `flow.py` moves between them."""

from enum import StrEnum


class State(StrEnum):
    INTRO = "intro"
    CUSTOMISATION = "customisation"
    PLANNING = "planning"
    START = "start"
    SOCIAL = "social"
    HEART = "heart-to-heart"
    PACT = "pact"
    REPORT = "report"
    EXPLORING = "exploring"
    ENCOUNTER = "encounter"
    COMBAT = "combat"
    EXPEDITION_REPORT = "expedition-report"
    EVENT = "event"
    DAY_END = "day-end"
    TRIAL = "trial"
    ENDING = "ending"

    # These ask nothing of the player, so no command ends in one.
    SETTING_OUT = "setting-out"
    RESTING = "resting"
    MOVING_ON = "moving-on"

    # These are asides. Each covers one of the states above, and leaves it as it was.
    TITLE = "title"
    CHARACTERS = "characters"
    SETTINGS = "settings"
    HELP = "help"
    READING = "reading"


LEADS_TO: dict[State, set[State]] = {
    State.INTRO: {State.CUSTOMISATION},
    State.CUSTOMISATION: {State.PLANNING},
    State.PLANNING: {State.SETTING_OUT},
    State.SETTING_OUT: {State.START, State.RESTING},
    State.RESTING: {State.MOVING_ON},
    State.START: {State.SOCIAL, State.EXPLORING},
    State.SOCIAL: {State.HEART, State.PACT, State.REPORT},
    State.HEART: {State.SOCIAL},
    State.PACT: {State.SOCIAL},
    State.REPORT: {State.MOVING_ON},
    State.EXPLORING: {State.ENCOUNTER, State.EXPEDITION_REPORT},
    State.ENCOUNTER: {State.COMBAT, State.EXPLORING, State.TRIAL},
    State.COMBAT: {State.EXPLORING, State.TRIAL},
    State.EXPEDITION_REPORT: {State.MOVING_ON},
    State.MOVING_ON: {State.SETTING_OUT, State.DAY_END},
    State.DAY_END: {State.PLANNING, State.TRIAL},
    State.TRIAL: {State.COMBAT, State.ENCOUNTER, State.ENDING},
    State.ENDING: set(),
}
"""A special event may come between two states, and then leads on to the second."""
