"""Lines and fares. Boarding is in walking.py, since a vehicle is a room like any other."""

from pentacade.engine.errors import Refusal
from pentacade.engine.view import Span
from pentacade.games.sprq.schema.places import TransitLine
from pentacade.games.sprq.turn import Turn


def lines_here(turn: Turn) -> list[TransitLine]:
    return turn.pack.lines_at.get(turn.hero.room, [])


def fare(turn: Turn, line: TransitLine) -> int:
    return line.fare // 2 if turn.has_power("half-fare") else line.fare


def pay_fare(turn: Turn, line: TransitLine) -> None:
    due = fare(turn, line)
    if due > turn.hero.money:
        raise Refusal(f"The fare is ${due}, and you have ${turn.hero.money}. Walking is free.")
    turn.hero.money -= due
    turn.say(turn.wording(line.boarding), Span(f" (-${due})", "faint"))
