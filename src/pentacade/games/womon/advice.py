"""`hint`: what would be most worth doing."""

from collections.abc import Iterator
from itertools import islice

from pentacade.engine.commands import Order
from pentacade.games.womon import guide, planner, trial
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, exploring

_FEW_TREATS = 6
_LAST_WEEK = 7
_AT_ONCE = 3


def hint(turn: Turn, order: Order) -> None:
    if turn.state == State.PLANNING:
        for index, line in enumerate(islice(_for_the_day(turn), _AT_ONCE)):
            turn.say(line, tight=index > 0)
    elif page := guide.page_for(turn):
        turn.narrate("\n\n".join(guide.PAGES[page]))
    else:
        turn.say("There is no wrong answer here, only different ones.")


def _for_the_day(turn: Turn) -> Iterator[str]:
    """The most pressing first."""
    tamer, pack = turn.tamer, turn.pack
    if sum(tamer.treats.values()) < _FEW_TREATS:
        yield "You are short of treats. Make some, or `shop`."
    wilds = [wild for wild in planner.open_wilds(turn) if exploring.at_large(turn, wild)]
    if wilds and not tamer.party:
        yield f"Nobody passes without a tamed monster. Try {wilds[0].name}."
    elif wilds and trial.fieldwork(turn) < pack.figures.marks.fieldwork:
        marks = f"{trial.fieldwork(turn)} marks of {pack.figures.marks.fieldwork}"
        yield f"Your fieldwork has {marks}. A monster of {wilds[-1].name} is worth the most."
    yield from _about_people(turn)
    is_late = tamer.day >= pack.figures.days.term - _LAST_WEEK
    hearsay = next((it for it in pack.activities.values() if it.gives.rumours), None)
    if is_late and hearsay and not bestiary.notes_on(turn, pack.story.trial.beast).flavours:
        yield f"{hearsay.name} is where to hear what the beast of the trial likes to eat."
    if unread := [id for id, is_studied in tamer.books.items() if not is_studied]:
        yield f"You have a book to study: `read {unread[0]}`."
    cheers = pack.figures.marks.cheers
    yield f"Up to {cheers} friends can help you in the trial. You have {len(turn.friends)}."


def _about_people(turn: Turn) -> Iterator[str]:
    tamer, figures = turn.tamer, turn.pack.figures
    for id in sorted(tamer.ties, key=turn.bond, reverse=True):
        name, heard = turn.name_of(id), tamer.ties[id].chapters
        if not tamer.partner and heard >= figures.pact.chapters:
            yield f"You know {name} well enough to propose the `pact`, when you next talk."
            return
        if heard < len(turn.pack.people[id].chapters):
            short = figures.talk.chapters[heard] - turn.bond(id)
            day = tamer.ties[id].heart_from
            soon = f"from day {day}" if day > tamer.day else "now"
            when = f"with {short} more bond" if short > 0 else soon
            yield f"{name} would have a heart-to-heart {when}. Go where {name} is, and `shadow`."
            return
