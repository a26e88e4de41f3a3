"""The round of a day: dawn, its three blocks, and its end."""

from pentacade.engine.prose import capitalised
from pentacade.engine.view import Span
from pentacade.games.womon import activities, effects, ledger, planner
from pentacade.games.womon.documents import Outing
from pentacade.games.womon.schema.academy import Activity
from pentacade.games.womon.schema.ids import PERIODS, REST
from pentacade.games.womon.social import feelings, scenes
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import exploring

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_NEWS_TOLD = 2


def date(turn: Turn) -> str:
    return f"{_WEEKDAYS[(turn.tamer.day - 1) % len(_WEEKDAYS)]}, day {turn.tamer.day}"


def dawn(turn: Turn) -> None:
    turn.tamer.expected = scenes.who_goes_where(turn)
    turn.tamer.at_dawn = ledger.figures(turn)
    read_the_bulletin(turn)


def read_the_bulletin(turn: Turn) -> None:
    turn.say(date(turn), tone="title")
    for bulletin in turn.pack.story.bulletins[turn.tamer.day - 1 :][:1]:
        turn.say(Span("Bulletin: ", "faint"), bulletin.replace("\n\n", " "), tight=True)


def set_out(turn: Turn) -> None:
    tamer = turn.tamer
    place = turn.pack.places.get(tamer.plan[tamer.period])
    if not place or place.energy > tamer.energy:
        tamer.outing = Outing(REST)
        turn.go(State.RESTING)
        return
    tamer.outing = Outing(place.id, ledger.figures(turn))
    tamer.energy -= place.energy
    if isinstance(place, Activity):
        activities.arrive(turn, place)
    else:
        exploring.arrive(turn, place)
    turn.go(State.START)


def rest(turn: Turn) -> None:
    tamer, asides = turn.tamer, turn.pack.story.asides
    lines = asides.sleep if tamer.period == "night" else asides.nap
    turn.say(turn.wording(lines if tamer.plan[tamer.period] == REST else asides.too_tired))
    effects.change_energy(turn, planner.rest_gives(turn, tamer.period))
    turn.go(State.MOVING_ON)


def move_on(turn: Turn) -> None:
    tamer = turn.tamer
    scenes.play_elsewhere(turn)
    tamer.outing = None
    if later := PERIODS[PERIODS.index(tamer.period) + 1 :]:
        tamer.period = later[0]
    turn.go(State.SETTING_OUT if later else State.DAY_END)


def end(turn: Turn) -> None:
    """What went on while the player was busy, and any word on how they are doing."""
    news = [*turn.society.news[:_NEWS_TOLD], *feelings.friendships_and_feuds(turn)]
    for index, line in enumerate(news):
        turn.say(Span("" if index else "Meanwhile: ", "faint"), line, tight=index > 0)
    if party := turn.tamer.party:
        species = turn.pack.species[party[turn.tamer.day % len(party)]]
        turn.say(capitalised(turn.wording(species.at_home)))
    _review(turn)


def _review(turn: Turn) -> None:
    today = (it for it in turn.pack.reviews.values() if it.day == turn.tamer.day)
    if review := next((it for it in today if effects.holds(turn, it.when)), None):
        turn.narrate(review.text)
        effects.apply(turn, review.then)


def wake_up(turn: Turn) -> None:
    tamer = turn.tamer
    tamer.day += 1
    tamer.period = tamer.planning = "morning"
    tamer.casts = 0
    feelings.sleep_on_it(turn)
    turn.go(State.TRIAL if tamer.day >= turn.pack.figures.days.term else State.PLANNING)
