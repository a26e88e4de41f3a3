"""A trainer's notes: what befell a bird in a race, and which stat has a say in that."""

from typing import NamedTuple

from pentacade.engine.prose import capitalised, counted, listed
from pentacade.engine.view import Span
from pentacade.games.turkey.documents import Heat
from pentacade.games.turkey.race.tally import Tally
from pentacade.games.turkey.race.updates import clock
from pentacade.games.turkey.schema.figures import HIGHEST_LEVEL
from pentacade.games.turkey.show import show_of
from pentacade.games.turkey.turn import Turn


class Excuse(NamedTuple):
    times: int
    """How much oftener it happened to this bird than to the winner."""
    stat: str
    text: str


def tell(turn: Turn, heat: Heat, lane: int) -> None:
    """Only for a race that is over, and that today's rules would run the same way."""
    show = show_of(turn, heat)
    tally, winner = show.tally(lane), show.result[0].lane
    turn.say(Span("Trainer's notes: ", "title"), summary(tally))
    if lane == winner:
        return
    if not (found := excuse(tally, show.tally(winner))):
        turn.say("It did nothing worse than the winner, except go slower.", tight=True)
        return
    stat, level = turn.pack.stats[found.stat], heat.entrants[lane].stats.levels[found.stat]
    name = Span(stat.name, "thing")
    if level == HIGHEST_LEVEL:
        turn.say(f"{found.text} With ", name, f" {level}, that is plain bad luck.", tight=True)
    else:
        turn.say(f"{found.text} More ", name, " would help, and so would luck.", tight=True)


def summary(tally: Tally) -> str:
    events = tally.events
    counts = (
        (tally.flights, "flight", ""),
        (events["tumble"], "crash landing", ""),
        (events["tired"], "breather", ""),
        (events["distracted"], "daydream", ""),
        (tally.birds_felled, "peck given", "pecks given"),
        (tally.times_felled, "peck taken", "pecks taken"),
        (events["dodged"] + events["outflown"], "wolf escaped", "wolves escaped"),
    )
    story = listed(counted(*each) for each in counts if each[0]) or "a quiet race"
    led = f" In front for {clock(tally.updates_led)}." if tally.updates_led else ""
    return f"{capitalised(story)}.{led}"


def excuse(own: Tally, winner: Tally) -> Excuse | None:
    """Leaving the race, or else whatever set it furthest apart from the winner."""
    if own.events["eaten"]:
        return Excuse(1, "reflexes", "It failed to dodge a wolf, which is always a setback.")
    if own.events["wandered"]:
        return Excuse(1, "focus", "It forgot what it had come for.")

    def oftener(stat: str, deed: str, times: int, winners: int) -> Excuse:
        text = f"It {deed} {_times(times)}, and the winner {_times(winners)}."
        return Excuse(times - winners, stat, text)

    flights = f"It {_flew(own.flights)}, and the winner flew {_times(winner.flights)}."
    excuses = (
        oftener("grace", "crashed", own.events["tumble"], winner.events["tumble"]),
        oftener("reflexes", "was pecked down", own.times_felled, winner.times_felled),
        oftener("focus", "daydreamed", own.events["distracted"], winner.events["distracted"]),
        Excuse(winner.flights - own.flights, "flight", flights),
        oftener("endurance", "stopped for breath", own.events["tired"], winner.events["tired"]),
    )
    best = max(excuses, key=lambda it: it.times)
    return best if best.times > 0 else None


def _times(count: int) -> str:
    return ("not at all", "once", "twice")[count] if count < 3 else f"{count} times"


def _flew(flights: int) -> str:
    return f"flew only {_times(flights)}" if flights else "never left the ground"
