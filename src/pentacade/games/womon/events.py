"""Special events: which can happen, and what comes of the player's choice."""

from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.womon import effects, ledger
from pentacade.games.womon.documents import Interruption
from pentacade.games.womon.schema.academy import Event, Step
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn


def possible(turn: Turn, step: Step) -> list[Event]:
    tamer, place = turn.tamer, turn.outing.place
    return [
        event
        for event in turn.pack.events.values()
        if (event.period, event.step) == (tamer.period, step)
        and place in (event.at or turn.pack.activities)
        and event.id not in tamer.events
        and (event.who is None or turn.has_met(event.who))
        and effects.holds(turn, event.when)
    ]


def draw(turn: Turn, step: Step) -> Event | None:
    """At most one in an activity, and none until the player has had a day to settle in."""
    if turn.outing.had_event or turn.tamer.day == 1 or not (events := possible(turn, step)):
        return None
    return turn.dice.pick(events) if turn.dice.chance(turn.pack.figures.days.event_chance) else None


def interrupt(turn: Turn, event: Event, resume: State) -> None:
    turn.tamer.events.add(event.id)
    turn.outing.had_event = True
    turn.tamer.interruption = Interruption(event.id, resume)
    tell(turn)


def current(turn: Turn) -> Event:
    assert turn.tamer.interruption
    return turn.pack.events[turn.tamer.interruption.event]


def tell(turn: Turn) -> None:
    turn.say(current(turn).name, tone="title")
    turn.narrate(current(turn).text)


def options(turn: Turn) -> list[Noun]:
    return [Noun("choice", id, id, (it.label,)) for id, it in current(turn).choices.items()]


def choose(turn: Turn, option: Noun) -> None:
    choice, before = current(turn).choices[option.id], ledger.figures(turn)
    if not effects.can_afford(turn, choice.then):
        lacking = "groats" if turn.tamer.groats + choice.then.groats < 0 else "energy"
        raise Refusal(f"You haven't the {lacking} for that.")
    turn.narrate(choice.say)
    effects.apply(turn, choice.then)
    ledger.show(turn, before)
    resume(turn)


def resume(turn: Turn) -> None:
    assert turn.tamer.interruption
    turn.go(turn.tamer.interruption.resume)
    turn.tamer.interruption = None
