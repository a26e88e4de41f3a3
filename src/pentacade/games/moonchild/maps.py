"""The map of a planet as far as Ted has walked it, and the star map."""

from pentacade.engine.adventure.rooms import STEPS, drawn_as
from pentacade.engine.commands import Order
from pentacade.engine.view import MapRoom, Mark, RoomMap, Site, SiteState, Span, Table, WorldMap
from pentacade.games.moonchild import looking, story
from pentacade.games.moonchild.battle.meeting import lurking_boss
from pentacade.games.moonchild.schema.places import Planet, Room
from pentacade.games.moonchild.turn import Turn


def planet_map(turn: Turn) -> RoomMap:
    planet, visited = turn.planet, turn.trail.visited
    rooms = [_drawn(turn, room) for room in turn.pack.rooms_on[planet.id] if room.id in visited]
    return RoomMap(planet.name, rooms, planet.landing if turn.is_in_the_van else turn.ted.room)


def show_map(turn: Turn, order: Order) -> None:
    if turn.is_in_the_van:
        show_stars(turn, order)
    else:
        turn.log.append(planet_map(turn))


def show_stars(turn: Turn, order: Order) -> None:
    planets = list(turn.pack.planets.values())
    sites = [
        Site(it.id, str(n + 1), it.name, *it.at, it.tile, _state(turn, it), _before(planets, n))
        for n, it in enumerate(planets)
    ]
    rows = [
        (
            Span(f"{site.label}.", "faint"),
            Span(f"fly {planet.name}", "command")
            if planet is not turn.planet
            else Span(f"{planet.name} (here)", "place"),
            Span(f"{planet.sector}. {planet.about}"),
        )
        for site, planet in zip(sites, planets, strict=True)
        if site.state != "locked"
    ]
    turn.log += (WorldMap(sites, turn.ted.planet), Table("Tour dates", rows))
    if len(rows) == 1 < len(planets):
        turn.say("The van can't go anywhere else yet. See the `journal`.", tone="faint")


def _before(planets: list[Planet], number: int) -> tuple[str, ...]:
    return (planets[number - 1].id,) if number else ()


def _state(turn: Turn, planet: Planet) -> SiteState:
    """A planet is perfect once all its applause has been won."""
    if not planet.when.holds(turn.ted):
        return "locked"
    if not planet.done.holds(turn.ted):
        return "open"
    return "done" if story.unapplauded(turn, planet.id) else "perfect"


def _drawn(turn: Turn, room: Room) -> MapRoom:
    ways = looking.shown_exits(turn, room)
    x, y = turn.pack.grids[turn.ted.planet][room.id]
    stairs = tuple(drawn_as(way) for way in ways if way not in STEPS)
    return MapRoom(
        room.id, room.name, x, y, tuple(map(drawn_as, ways)), (), _mark(turn, room), stairs
    )


def _mark(turn: Turn, room: Room) -> Mark:
    if lurking_boss(turn, room):
        return "danger"
    if room.id == turn.planet.landing:
        return "haven"
    return "shop" if room.shop else "pile" if room.id in turn.trail.piles else "room"
