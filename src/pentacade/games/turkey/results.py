"""Results, in words."""

from collections.abc import Sequence

from pentacade.engine.prose import counted
from pentacade.engine.view import Link, Span, Table
from pentacade.games.turkey.documents import Fate, Finish, Heat, Outing
from pentacade.games.turkey.meeting.heats import PAY
from pentacade.games.turkey.race.run import rules_stamp
from pentacade.games.turkey.race.updates import INCHES_A_YARD
from pentacade.games.turkey.show import owner_of, show_of
from pentacade.games.turkey.turn import Turn

PLACES = ("1st", "2nd", "3rd", "4th", "5th")

_FATES: dict[Fate, str] = {"finished": "", "eaten": ", eaten", "wandered": ", wandered off"}
_HOW_IT_WENT = (
    " wins, and will be unbearable about it.",
    " is second, and would like a word with the judges.",
    " is third: a rosette, though not a large one.",
    " is fourth, and blames the grass.",
    " is last, and had a lovely day out.",
)
_COMEBACKS: dict[Fate, str] = {
    "finished": "",
    "eaten": " Being eaten is not permanent: it's back in the stable, a little damp.",
    "wandered": " It has been found in the jam tent, and brought home.",
}


def title(heat: Heat) -> str:
    return f"Race {heat.number}" if heat.number else "Practice"


def can_be_replayed(turn: Turn, heat: Heat) -> bool:
    return bool(heat.result) and heat.rules == rules_stamp(turn.pack)


def distance(finish: Finish) -> str:
    return f"{finish.inches / INCHES_A_YARD:,.0f} yd{_FATES[finish.fate]}"


def table(turn: Turn, heat: Heat) -> Table:
    """Only for a race that is over. A practice race's result is never stored."""
    entrants = turn.with_owners(heat.entrants)
    result: Sequence[Finish] = heat.result or show_of(turn, heat).result
    rows = [
        (
            Span(place, "title"),
            Span(entrants[finish.lane].name, "player"),
            Span(owner_of(entrants[finish.lane]), "faint"),
            Span(distance(finish), "plain" if finish.fate == "finished" else "bad"),
        )
        for place, finish in zip(PLACES, result, strict=True)
    ]
    return Table(f"The result of {title(heat).lower()}", rows)


def tell_result(turn: Turn, heat: Heat) -> None:
    turn.log.append(table(turn, heat))
    if can_be_replayed(turn, heat):
        turn.log.append(Link("Watch it again", f"replay {heat.number}"))


def tell_pay(turn: Turn, outing: Outing) -> None:
    turkey = turn.turkey
    story = _HOW_IT_WENT[outing.place - 1] + _COMEBACKS[outing.finish.fate]
    turn.say(turn.bird, story, tone="good" if outing.place == 1 else "plain")
    turn.say(
        f"Race {outing.race} pays {counted(PAY, 'CluckBuck')}. You have {turkey.cluckbucks}.",
        tone="good",
        tight=True,
    )
