"""The van: getting to it, and flying it."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.moonchild import maps, stats, walking
from pentacade.games.moonchild.battle.rounds import at_peace
from pentacade.games.moonchild.schema.places import Planet
from pentacade.games.moonchild.turn import Turn


def inside(turn: Turn) -> None:
    at_peace(turn)
    if not turn.is_in_the_van:
        raise Refusal("That is done in the van. `van` takes you there.")


def is_in_reach(turn: Turn) -> bool:
    return walking.route_to(turn, turn.pack.rooms[turn.pack.story.van]) is not None


def in_range(turn: Turn) -> list[Planet]:
    return [planet for planet in turn.pack.planets.values() if planet.when.holds(turn.ted)]


def planet_nouns(turn: Turn) -> list[Noun]:
    return [planet.noun for planet in in_range(turn)]


def go_to_it(turn: Turn, order: Order) -> None:
    walking.travel(turn, turn.pack.rooms[turn.pack.story.van])


def fly(turn: Turn, order: Order) -> None:
    """He walks back to the van by himself. With no planet named, it shows the star map."""
    if not order.picks:
        maps.show_stars(turn, order)
        return
    planet, van = turn.pack.planets[order.noun.id], turn.pack.rooms[turn.pack.story.van]
    if planet is turn.planet:
        raise Refusal(f"You are on {planet.name} now. It's an easy mistake, on tour.")
    walking.walk_towards(turn, van)
    walking.place(turn, van)
    stats.restore(turn)
    land(turn, planet)


def land(turn: Turn, planet: Planet) -> None:
    turn.ted.planet = planet.id
    is_new = planet.landing not in turn.trail.visited
    turn.narrate(planet.welcome if is_new else planet.flight, "place" if is_new else "plain")
    walking.enter(turn, turn.pack.rooms[planet.landing])
