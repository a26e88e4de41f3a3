"""The screens of the term's frame: enrolling, planning, events, reports, the trial and the end."""

from collections.abc import Iterator

from pentacade.engine.prose import listed, separated
from pentacade.engine.view import Action, Block, Card, Meter, Meters, Span, Table
from pentacade.games.womon import (
    days,
    effects,
    endings,
    enrolment,
    events,
    ledger,
    menus,
    notebook,
    planner,
    trial,
    whereabouts,
)
from pentacade.games.womon.documents import Tally
from pentacade.games.womon.schema.academy import Activity, Choice
from pentacade.games.womon.schema.ids import PERIODS, REST
from pentacade.games.womon.schema.monsters import Wild
from pentacade.games.womon.screens.screen import (
    Screen,
    button,
    hand,
    labelled,
    line,
    onward,
    picture,
)
from pentacade.games.womon.social import prospects
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary

_CLOSEST = 5
_BLOCKS = {"morning": "This morning", "evening": "This evening", "night": "Tonight"}


def intro(turn: Turn) -> Screen:
    return Screen("Arriving", picture(turn, "place", "academy"), buttons=[onward("continue")])


def customisation(turn: Turn) -> Screen:
    step, pack = enrolment.step(turn), turn.pack
    cards = [
        Card(
            option.name,
            pack.pasts[option.id].about if step == "past" else "",
            art=pack.picture("face", option.id) if step == "face" else "",
            command=f"choose {option.name}",
        )
        for option in enrolment.options(turn)
    ]
    stage = picture(turn, "face", turn.tamer.face) or picture(turn, "place", "academy")
    return Screen("The register", stage, hand(f"Your {step}", cards))


def planning(turn: Turn) -> Screen:
    period = turn.tamer.planning
    offers = [*(_offer(turn, place) for place in planner.open_in(turn, period)), _rest(turn)]
    return Screen(
        f"{days.date(turn)} of {turn.pack.figures.days.term}",
        [*picture(turn, "place", "academy"), _plan(turn)],
        hand(_BLOCKS[period], offers),
        list(_planning_buttons(turn)),
        _standing(turn),
    )


def _plan(turn: Turn) -> Table:
    rows = []
    for period, is_too_tired, energy in planner.forecast(turn):
        place = turn.pack.places.get(turn.tamer.plan[period])
        when = Span(period.title(), "title" if period == turn.tamer.planning else "faint")
        name = Span(place.name if place else "Rest", "bad" if is_too_tired else "place")
        left = Span("tired", "bad") if is_too_tired else Span(str(energy), "warning")
        rows.append((when, name, left))
    return Table("Plan, and energy left", rows)


def _planning_buttons(turn: Turn) -> Iterator[Action]:
    index = PERIODS.index(turn.tamer.planning)
    earlier, later = PERIODS[index - 1], PERIODS[(index + 1) % len(PERIODS)]
    yield onward("begin", "begin")
    yield Action(later, f"plan the {later}", "Plan", "right", featured=True)
    yield Action(earlier, f"plan the {earlier}", "Plan", "left", featured=True)
    for period in (later, earlier):
        for name in (*(place.name for place in planner.open_in(turn, period)), REST):
            yield Action(f"{period} {name}", f"{period} {name}", "Plan")


def _offer(turn: Turn, place: Activity | Wild) -> Card:
    text = whereabouts.outlook(turn, place)
    if isinstance(place, Activity):
        text = f"{place.about.removesuffix('.')}. {text}"
    return _plan_card(turn, place.id, place.name, text, -place.energy)


def _rest(turn: Turn) -> Card:
    return _plan_card(turn, REST, "Rest", "", planner.rest_gives(turn, turn.tamer.planning))


def _plan_card(turn: Turn, id: str, name: str, text: str, energy: int) -> Card:
    period, art = turn.tamer.planning, turn.pack.picture("place", id)
    command = f"{period} {REST if id == REST else name}"
    is_planned = turn.tamer.plan[period] == id
    return Card(name, text, f"energy {energy:+}", art, command, chosen=is_planned)


def _standing(turn: Turn) -> list[Block]:
    """What will count in the trial."""
    closest = [id for id in prospects.in_order(turn) if turn.bond(id)]
    rows = [
        (
            Span(turn.name_of(id), "thing"),
            Span(str(turn.bond(id))),
            prospects.tag(turn, id) or Span(notebook.standing_with(turn, id), "faint"),
        )
        for id in closest[:_CLOSEST]
    ]
    marks = f"{trial.fieldwork(turn)}/{turn.pack.figures.marks.fieldwork}"
    tamed = line(
        Span(f"{len(turn.tamer.party)} tamed", "place"), Span(f", fieldwork {marks}", "faint")
    )
    return [tamed, Table("Bonds", rows, "None yet.")]


def event(turn: Turn) -> Screen:
    now = events.current(turn)
    stage = picture(turn, "person", now.who or "") or picture(turn, "place", turn.outing.place)
    choices = hand("What do you do?", (_choice_card(*it) for it in now.choices.items()))
    dear = (id for id, choice in now.choices.items() if not effects.can_afford(turn, choice.then))
    return Screen(now.name, stage, choices, barred=[f"choose {id}" for id in dear])


def _choice_card(id: str, choice: Choice) -> Card:
    costs = {"energy": choice.then.energy, "groats": choice.then.groats}
    price = ", ".join(f"{what} {cost}" for what, cost in costs.items() if cost < 0)
    return Card(choice.label, note=price, command=f"choose {id}", tone="warning")


def _account(turn: Turn, title: str, place: str, heading: str, before: Tally) -> Screen:
    changes = ledger.changes(turn, before) or [Span("Nothing has changed.", "faint")]
    stage = [*picture(turn, "place", place), line(heading, tone="title"), line(*changes)]
    return Screen(title, stage, buttons=[onward("continue")], side=_standing(turn))


def report(turn: Turn) -> Screen:
    place = turn.pack.places[turn.outing.place]
    return _account(turn, place.name, place.id, "How it went", turn.outing.before)


def day_end(turn: Turn) -> Screen:
    return _account(turn, f"The end of {days.date(turn)}", REST, "All in a day", turn.tamer.at_dawn)


def _marks(turn: Turn) -> Meters:
    marks, parts = turn.tamer.marks, trial.out_of(turn).items()
    return Meters(
        [Meter(part, part.title().ljust(9), marks.get(part, 0), most) for part, most in parts]
    )


def examination(turn: Turn) -> Screen:
    stage = [*picture(turn, "place", "trial"), _marks(turn)]
    if supporters := trial.supporters(turn):
        stage.append(labelled("In the stands", listed(map(turn.name_of, supporters))))
    part = trial.TAMING if trial.BOUT in turn.tamer.marks else trial.BOUT
    beast = bestiary.species(turn, turn.pack.story.trial.beast)
    if rumours := separated(bestiary.known_tastes(turn, beast)):
        stage.append(labelled(bestiary.subject(beast), *rumours))
    buttons = [onward(f"continue to the {part}")]
    return Screen("The trial", stage, buttons=buttons, side=_standing(turn))


def ending(turn: Turn) -> Screen:
    reached, tamer = endings.reached(turn), turn.tamer
    number = list(turn.pack.endings).index(tamer.ending) + 1
    side: list[Block] = [
        _marks(turn),
        line(f"{sum(tamer.marks.values())} marks, {endings.score(turn):,} points"),
        line(f"Ending {number} of {len(turn.pack.endings)}", tone="faint"),
    ]
    has_room = turn.locker.characters < menus.MOST_CHARACTERS
    buttons = [
        button("enrol", "another term") if has_room else button("restart"),
        button("chart"),
        button("notices"),
    ]
    title = reached.name if reached else "The end"
    return Screen(title, picture(turn, "face", tamer.face), buttons=buttons, side=side)
