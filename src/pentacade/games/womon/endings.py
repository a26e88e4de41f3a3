"""How a term ends, and what became of everyone."""

from collections.abc import Iterator

from pentacade.engine.game import Board
from pentacade.engine.prose import counted
from pentacade.games.womon import effects
from pentacade.games.womon.schema.story import Ending
from pentacade.games.womon.turn import Turn

BEST_TERM = Board("term", "Best term", "points")
_POINTS = {"marks": 10, "monsters": 20, "heart-to-hearts": 10}


def score(turn: Turn) -> int:
    tamer = turn.tamer
    counts = {
        "marks": sum(tamer.marks.values()),
        "monsters": len(tamer.party),
        "heart-to-hearts": sum(tie.chapters for tie in tamer.ties.values()),
    }
    return sum(_POINTS[what] * count for what, count in counts.items())


def reached(turn: Turn) -> Ending | None:
    return turn.pack.endings.get(turn.tamer.ending)


def earned(turn: Turn) -> Ending:
    """Passing takes a tamed monster, whatever a pack's conditions say."""
    *others, last = turn.pack.endings.values()
    possible = (it for it in others if turn.tamer.party or not it.passes)
    return next((it for it in possible if effects.holds(turn, it.when)), last)


def reach(turn: Turn) -> None:
    tamer, ending = turn.tamer, earned(turn)
    tamer.ending, tamer.outing = ending.id, None
    turn.post_score(BEST_TERM.id, score(turn))
    turn.post_notice(f"finished the term with {sum(tamer.marks.values())} marks: {ending.name}")
    turn.feat("ending", ending.id, sum(tamer.marks.values()))
    tell(turn)


def tell(turn: Turn) -> None:
    if ending := reached(turn):
        turn.say(ending.name, tone="title")
        turn.narrate_ending("\n\n".join([ending.text, *_epilogues(turn)]))
        number, total = list(turn.pack.endings).index(ending.id) + 1, len(turn.pack.endings)
        marks = counted(sum(turn.tamer.marks.values()), "mark")
        turn.say(f"{marks}, and {score(turn):,} points. Ending {number} of {total}.", tight=True)


def _epilogues(turn: Turn) -> Iterator[str]:
    """Of all whose stories were followed far enough. The partner's comes last."""
    tamer, enough = turn.tamer, turn.pack.figures.pact.chapters
    for person in sorted(turn.pack.people.values(), key=lambda it: it.id == tamer.partner):
        tie = tamer.ties.get(person.id)
        parts = [
            tie
            and tie.chapters >= enough
            and person.id != tamer.partner
            and person.epilogue.friend,
            person.id == tamer.partner and person.epilogue.partner,
            person.id == tamer.sweetheart and person.sweetheart,
        ]
        if text := " ".join(part for part in parts if isinstance(part, str)):
            yield text
