"""The last day: marks for fieldwork, for a bout and for a taming."""

from pentacade.games.womon import days
from pentacade.games.womon.documents import Outing
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import TRIAL, Turn
from pentacade.games.womon.wilds import bestiary, taming

FIELDWORK, BOUT, TAMING = "fieldwork", "bout", "taming"


def out_of(turn: Turn) -> dict[str, int]:
    marks = turn.pack.figures.marks
    return {FIELDWORK: marks.fieldwork, BOUT: marks.bout, TAMING: marks.taming}


def fieldwork(turn: Turn) -> int:
    ranks = sum(turn.pack.species[id].rank for id in turn.tamer.party)
    return min(turn.pack.figures.marks.fieldwork, turn.pack.figures.marks.per_rank * ranks)


def proceed(turn: Turn) -> None:
    """Entered before each part, and once more after the last."""
    tamer, story = turn.tamer, turn.pack.story.trial
    if not tamer.outing:
        tamer.outing = Outing(TRIAL)
        tamer.marks[FIELDWORK] = fieldwork(turn)
        days.read_the_bulletin(turn)
        turn.narrate(story.opening)
    elif fight := tamer.outing.fight:
        fury = turn.pack.rank_of(turn.pack.species[story.champion]).fury
        tamer.marks[BOUT] = out_of(turn)[BOUT] * (fury - fight.fury) // fury
        turn.narrate(story.bout_lost if fight.fury else story.bout_won)
        tamer.outing.fight = None
    elif tamer.outing.encounter:
        trust, needed = bestiary.notes_on(turn, story.beast).trust, taming.trust_needed(turn)
        tamer.marks[TAMING] = out_of(turn)[TAMING] * trust // needed
        if trust < needed:
            turn.narrate(story.nearly)
        turn.go(State.ENDING)


def supporters(turn: Turn) -> list[str]:
    return turn.friends[: turn.pack.figures.marks.cheers]


def next_part(turn: Turn) -> None:
    if BOUT not in turn.tamer.marks:
        turn.narrate(turn.pack.species[turn.pack.story.trial.champion].meeting)
        turn.go(State.COMBAT)
        return
    for index, id in enumerate(supporters(turn)):
        turn.quote(id, turn.wording(turn.pack.people[id].voice.cheer), tight=index > 0)

    taming.approach(turn, turn.pack.species[turn.pack.story.trial.beast], len(supporters(turn)))
