"""The journal, and hints."""

from pentacade.engine.adventure.goals import give_hint
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed
from pentacade.engine.view import Span, Table
from pentacade.games.moonchild import stats, story
from pentacade.games.moonchild.schema.story import Goal
from pentacade.games.moonchild.turn import Turn


def goals(turn: Turn) -> list[Goal]:
    """The story's before the errands, and within each this planet's first."""
    found = (turn.pack.goals[id] for id in story.open_goals(turn))
    return sorted(found, key=lambda goal: (goal.side, goal.planet != turn.ted.planet))


def goal_nouns(turn: Turn) -> list[Noun]:
    return [Noun("goal", goal.id, goal.name, goal.also) for goal in goals(turn)]


def show_journal(turn: Turn, order: Order) -> None:
    """With the notes made on this planet, or on one that is named."""
    pack, flags = turn.pack, turn.ted.flags
    planet = pack.planets[order.noun.id] if order.picks else turn.planet
    rows = [
        (
            Span(pack.planets[goal.planet].name, "place"),
            Span(
                f"{goal.name} (errand)" if goal.side else goal.name,
                "faint" if goal.side else "plain",
            ),
        )
        for goal in goals(turn)
    ]
    turn.log.append(Table("To do", rows, "Nothing. Put your feet up."))
    deeds = {flag: deed for flag, deed in pack.deeds.items() if deed.planet == planet.id}
    notes = [deed.note for flag, deed in deeds.items() if deed.note and flag in flags]
    for number, note in enumerate(notes):
        turn.say(Span("Note: ", "faint"), note, tight=number > 0)
    won = sum(deed.applause for flag, deed in deeds.items() if flag in flags)
    possible = sum(deed.applause for deed in deeds.values())
    crew = listed(f"{roadie.name} ({roadie.job})" for roadie in stats.crew(turn))
    turn.say(Span("Crew: ", "faint"), Span(crew or "none"))
    turn.say(
        Span("Applause: ", "faint"),
        f"{won} of {possible} on {planet.name}, ",
        f"{story.applause(turn)} of {pack.all_applause} in all",
        tight=True,
    )


def hint(turn: Turn, order: Order) -> None:
    if not (found := goals(turn)):
        raise Refusal("There is nothing left that a hint could help with.")
    goal = turn.pack.goals[order.noun.id] if order.picks else found[0]
    give_hint(turn, goal, turn.trail.hints)
    if goal.planet != turn.ted.planet:
        turn.say(f"That is on {turn.pack.planets[goal.planet].name}.", tone="faint", tight=True)
    if others := [other for other in found if other is not goal and not order.picks]:
        turn.say(f"Or name another, as in `hint {others[0].name}`.", tone="faint", tight=True)
