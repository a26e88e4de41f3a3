"""The journal: what there is to do, and what Ted has noted."""

from pentacade.engine.commands import Order
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Span, Table
from pentacade.games.moonchild import crew, story
from pentacade.games.moonchild.schema.places import Planet
from pentacade.games.moonchild.schema.story import Goal
from pentacade.games.moonchild.turn import Turn, floyds


def goals(turn: Turn) -> list[Goal]:
    """The story's before the errands, and within each this planet's first."""
    found = (turn.pack.goals[id] for id in story.open_goals(turn))
    return sorted(found, key=lambda goal: (goal.side, goal.planet != turn.ted.planet))


def is_crossed_out(turn: Turn, flag: str) -> bool:
    """Whether that deed's note has served its purpose."""
    if until := turn.pack.deeds[flag].until:
        return until.holds(turn.ted)
    puzzles = [goal for goal in turn.pack.goals.values() if goal.clue == flag]
    return bool(puzzles) and all(goal.done.holds(turn.ted) for goal in puzzles)


def show_journal(turn: Turn, order: Order) -> None:
    """With this planet's notes that still matter, or all those of one that is named."""
    planet = turn.pack.planets[order.noun.id] if order.picks else turn.planet
    turn.log.append(Table("To do", _tasks(turn), "Nothing. Put your feet up."))
    _show_notes(turn, planet, in_full=bool(order.picks))
    _show_crew(turn)
    deeds = {flag: deed for flag, deed in turn.pack.deeds.items() if deed.planet == planet.id}
    won = sum(deed.applause for flag, deed in deeds.items() if flag in turn.ted.flags)
    turn.say(
        Span("Applause: ", "faint"),
        f"{won} of {sum(deed.applause for deed in deeds.values())} on {planet.name}, ",
        f"{story.applause(turn)} of {turn.pack.all_applause} in all",
        tight=True,
    )


def _tasks(turn: Turn) -> list[tuple[Span, Span]]:
    return [
        (
            Span(turn.pack.planets[goal.planet].name, "place"),
            Span(f"{goal.name} (errand)", "faint") if goal.side else Span(goal.name),
        )
        for goal in goals(turn)
    ]


def _show_notes(turn: Turn, planet: Planet, *, in_full: bool) -> None:
    notes = {
        flag: deed.note
        for flag, deed in turn.pack.deeds.items()
        if deed.note and deed.planet == planet.id and flag in turn.ted.flags
    }
    spent = [notes.pop(flag) for flag in list(notes) if is_crossed_out(turn, flag)]
    for number, note in enumerate(notes.values()):
        turn.say(Span("Note: ", "faint"), note, tight=number > 0)
    if in_full:
        for number, note in enumerate(spent, len(notes)):
            turn.say(f"Crossed out: {note}", tone="faint", tight=number > 0)
    elif spent:
        reminder = (
            f"{counted(len(spent), 'note')} crossed out, which `journal {planet.name}` shows."
        )
        turn.say(reminder, tone="faint", tight=bool(notes))


def _show_crew(turn: Turn) -> None:
    members = crew.members(turn)
    names = listed(f"{roadie.name} ({roadie.job})" for roadie in members)
    turn.say(Span("Crew: ", "faint"), Span(names or "none"))
    if owed := sum(crew.owed(turn, roadie) for roadie in members):
        turn.say(Span("Wages: ", "faint"), f"{floyds(owed)} still to `pay`.", tight=True)
