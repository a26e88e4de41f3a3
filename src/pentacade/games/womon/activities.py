"""A standard activity: its intro, the player's options, and the report on how it went."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed, varied
from pentacade.games.womon import effects
from pentacade.games.womon.schema.academy import Activity, Style, Variant
from pentacade.games.womon.schema.effects import NOTHING
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.social import feelings, scenes
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn

_NEWS_TOLD = 3
_TEAM_SPIRIT = 3
"""The bond that a teammate gains from a win. Whoever loses to you drops a third of it."""
_LEAST_ODDS, _BEST_ODDS = 5, 95


def activity(turn: Turn) -> Activity:
    return turn.pack.activities[turn.outing.place]


def variant(turn: Turn) -> Variant:
    return activity(turn).variants[turn.outing.variant]


def is_starting(turn: Turn) -> bool:
    return turn.state == State.START and turn.outing.place in turn.pack.activities


def arrive(turn: Turn, place: Activity) -> None:
    tamer, outing = turn.tamer, turn.outing
    effects.add(tamer.visits, place.id, 1)
    outing.variant = varied(list(place.variants), tamer.salt + tamer.visits[place.id])
    outing.company = list(tamer.expected.get(place.id) or turn.pack.people)
    if variant(turn).teams:
        outing.teammate = max(outing.company, key=turn.bond)
    turn.say(f"{place.name}: {variant(turn).name}", tone="title")
    turn.say(turn.wording(variant(turn).intro).replace("\n\n", " "), tight=True)


def plain_style(turn: Turn) -> Style:
    return next(iter(turn.pack.styles.values()))


def odds(turn: Turn, style: Style) -> int:
    """The chance that it goes well."""
    days, topic = turn.pack.figures.days, activity(turn).topic
    chance = days.odds + days.odds_per_level * turn.level(topic) + style.odds
    if mate := turn.pack.people.get(turn.outing.teammate):
        chance += days.odds_per_teammate * ((topic in mate.loves) - (topic in mate.hates))
    return max(_LEAST_ODDS, min(_BEST_ODDS, chance))


def practice(turn: Turn, effort: int) -> int:
    return activity(turn).practice * effort // 100


def extra_energy(turn: Turn, style: Style) -> int:
    """However little is done, it is no rest."""
    return max(style.energy, min(0, 1 - activity(turn).energy))


def styles(turn: Turn) -> list[Noun]:
    entries = turn.pack.styles.values() if is_starting(turn) else ()
    return [Noun("style", style.id, style.name, style.also) for style in entries]


def company(turn: Turn) -> list[Noun]:
    people = (turn.pack.people[id] for id in (turn.outing.company if turn.tamer.outing else ()))
    return [Noun("person", person.id, person.name, person.also) for person in people]


def at_the_start(turn: Turn) -> None:
    if not is_starting(turn):
        raise Refusal("That is a choice for the start of an activity at the academy.")


def pick_team(turn: Turn, order: Order) -> None:
    if not variant(turn).teams:
        raise Refusal("There are no teams today.")
    turn.outing.teammate = order.noun.id
    turn.say(f"You team up with {order.noun.name}.")


def pick_style(turn: Turn, order: Order) -> None:
    style = turn.pack.styles[order.noun.id]
    if style.energy > turn.tamer.energy:
        raise Refusal("You haven't the energy for that.")
    turn.say(turn.wording(style.lines))
    _get_going(turn, style)


def shadow(turn: Turn, order: Order) -> None:
    outing = turn.outing
    outing.shadow, outing.shadow_moves = order.noun.id, turn.pack.figures.shadowing.moves
    _get_going(turn, plain_style(turn))


def _get_going(turn: Turn, style: Style) -> None:
    outing = turn.outing
    outing.style, outing.half_moves = style.id, 2 * max(0, activity(turn).moves + style.moves)
    effects.change_energy(turn, -extra_energy(turn, style))
    if turn.dice.chance(style.caught):
        outing.was_caught = True
        witness = turn.dice.pick(outing.company)
        line = turn.sentence(turn.pack.story.asides.caught, name=turn.name_of(witness))
        turn.say(line, tone="warning", tight=True)
        feelings.witness(turn, witness, "cheating", f"you cheated at {variant(turn).name}")
    turn.go(State.SOCIAL)


def report(turn: Turn) -> None:
    outing, place = turn.outing, activity(turn)
    scenes.play_out(turn)
    style = turn.pack.styles[outing.style]
    went_well = turn.dice.chance(odds(turn, style))
    lines = variant(turn).well if went_well else variant(turn).badly
    turn.say(turn.wording(lines), tone="good" if went_well else "plain")

    for effect in (place.gives, variant(turn).gives, place.bonus if went_well else NOTHING):
        effects.apply(turn, effect)
    for _ in range(1, turn.level(place.topic)):
        effects.apply(turn, place.per_level)
    effort = turn.pack.figures.shadowing.effort if outing.shadow else style.effort
    effects.practise(turn, place.topic, practice(turn, effort))
    if went_well and style.caught and not outing.was_caught:
        turn.feat("cheat", place.id)
    if outing.teammate and went_well:
        _share_the_win(turn)
    for index, line in enumerate(outing.news[:_NEWS_TOLD]):
        turn.say(line, tight=index > 0)


def _share_the_win(turn: Turn) -> None:
    outing = turn.outing
    feelings.sway(turn, outing.teammate, YOU, _TEAM_SPIRIT)
    beaten = [person for person in outing.company if person != outing.teammate]
    for person in beaten:
        feelings.sway(turn, person, YOU, -_TEAM_SPIRIT // 3)
    if beaten:
        losers = listed(map(turn.name_of, beaten))
        turn.say(f"You and {turn.name_of(outing.teammate)} beat {losers}.", tight=True)
