"""Where things stand, for a player who has come back or lost the thread."""

from pentacade.games.womon import days, endings, enrolment, events, reading, whereabouts
from pentacade.games.womon.social import hearts
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, combat, taming

_MENUS = {
    State.CHARACTERS: "Each character has a term of their own.",
    State.SETTINGS: "These hold for every character in this save.",
    State.HELP: "The guide has a page for each kind of screen.",
}


def recap(turn: Turn) -> None:
    """It changes nothing."""
    match turn.state:
        case State.TITLE:
            turn.say(turn.pack.pack.blurb or turn.pack.pack.title)
        case State.CHARACTERS | State.SETTINGS | State.HELP:
            turn.say(_MENUS[turn.state])
        case State.READING:
            reading.show_the_page(turn)
        case State.INTRO:
            turn.narrate(turn.pack.story.intro[turn.tamer.page])
        case State.CUSTOMISATION:
            enrolment.ask(turn)
        case State.PLANNING:
            days.read_the_bulletin(turn)
        case State.EVENT:
            events.tell(turn)
        case State.HEART:
            hearts.open_up(turn)
        case State.ENCOUNTER:
            turn.narrate(taming.monster(turn).meeting)  # It holds the clue to a flavour.
        case State.COMBAT:
            turn.say(f"You are fighting {bestiary.called(combat.foe(turn))}.", tone="faint")
        case State.ENDING:
            endings.tell(turn)
        case _:
            turn.say(whereabouts.here(turn), tone="faint")
