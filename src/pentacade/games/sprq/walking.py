"""Going from room to room, and what meets the hero on arriving."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Beat
from pentacade.games.sprq import (
    destinations,
    exits,
    foes,
    ground,
    holes,
    levels,
    looking,
    pockets,
    quest,
    routes,
    scenery,
    transit,
)
from pentacade.games.sprq.classic import bugs, delay
from pentacade.games.sprq.coop import joining
from pentacade.games.sprq.exits import Way
from pentacade.games.sprq.schema.foes import Boss, Foe
from pentacade.games.sprq.schema.places import Room
from pentacade.games.sprq.turn import Turn


def go(turn: Turn, order: Order) -> None:
    noun = order.noun
    ways = exits.ways_out(turn)
    if noun is exits.OFF_THE_COMPASS:
        raise Refusal("Every way here runs north, south, east or west, even the steep ones.")
    if noun.kind == "direction":
        way = next((way for way in ways if way.direction == noun.id), None)
        if way is None:
            _walk_into_wall(turn, noun.name)
        else:
            _take(turn, way)
        return

    room = destinations.room_meant(turn, noun)
    adjacent = sorted((way for way in ways if way.to is room), key=lambda way: not way.open)
    if adjacent:
        _take(turn, adjacent[0])
    else:
        _travel(turn, room)


def rides(turn: Turn) -> list[Noun]:
    """The lines that stop here. Scenery can be tried too: it might be a roller coaster."""
    lines = [line.noun for line in transit.lines_here(turn)]
    return lines + [noun.unlisted for noun in scenery.in_sight(turn)]


def ride(turn: Turn, order: Order) -> None:
    if order.noun.kind == "thing":
        scenery.open_thing(turn, order)
        return
    line = turn.pack.lines[order.noun.id]
    transit.pay_fare(turn, line)
    enter(turn, turn.pack.rooms[line.vehicle])


def _take(turn: Turn, way: Way) -> None:
    if not way.open:
        unknown = "A hole takes you only to a room that you have visited."
        raise Refusal(way.exit.blocked if way.exit else unknown)
    delay.bar_the_way(turn, way.to.id)
    if way.exit and way.exit.hidden_until and way.exit.hidden_until not in turn.hero.flags:
        turn.say("You have found a hidden way!", tone="good")
        quest.set_flag(turn, way.exit.hidden_until)
    if way.exit and way.exit.hidden_until:
        turn.feat("secret", way.to.id)
    if not way.exit and not turn.is_aboard:
        holes.fall_through(turn, way.to)
    enter(turn, way.to)


def _walk_into_wall(turn: Turn, direction: str) -> None:
    if turn.room.maze:
        maze = turn.pack.mazes[turn.room.maze]
        turn.narrate(turn.wording(maze.lost), "warning")
        enter(turn, turn.pack.rooms[maze.start])
        return
    if foe := bugs.foe_in_the_wall(turn):
        turn.say("You walk into the wall, and the room loads again.", tone="warning")
        foes.begin_battle(turn, foe)
        return
    ways = [way.direction or way.to.name for way in exits.ways_out(turn) if way.shown and way.open]
    advice = f"You can go: {', '.join(f'`{way}`' for way in ways)}."
    raise Refusal(f"There is no way {direction} from here. {advice if ways else _if_stuck(turn)}")


def _if_stuck(turn: Turn) -> str:
    rides = [f"`ride {line.name}`" for line in transit.lines_here(turn)]
    return f"If you are stuck, you can {listed([*rides, '`panic`'], 'or')}."


def _travel(turn: Turn, destination: Room) -> None:
    """Go to a visited room by known ways. Only a foe of the hero's own level can interrupt."""
    if destination is turn.room:
        raise Refusal("You are there already.")
    if line := turn.pack.vehicles.get(destination.id):
        raise Refusal(f"That one has left. You could `ride {line.name}` again.")
    route = routes.to(turn, destination)
    if not route:
        raise Refusal(f"You don't know the way to {destination.name} from here.")
    delay.bar_the_way(turn, route[0].id)
    for steps, room in enumerate(route[:-1], start=1):
        if line := turn.pack.vehicles.get(room.id):
            transit.pay_fare(turn, line)
        place(turn, room)
        if (foe := _wandering_foe(turn)) and foe.level >= turn.standing:
            turn.say(f"You get {counted(steps, 'block')} toward {destination.name}.", tone="faint")
            turn.say(room.name, tone="title")
            foes.begin_battle(turn, foe)
            return
    turn.say(f"You walk {counted(len(route), 'block')}.", tone="faint")
    enter(turn, destination)


def place(turn: Turn, room: Room) -> None:
    """Put the hero in a room, with no word of it to the player."""
    hero = turn.hero
    if room.id != hero.room:
        turn.tell_the_room("leaves.")
        turn.tell_the_room("arrives.", room.id)
        hero.came_from, hero.room = hero.room, room.id
    hero.steps += 1
    hero.turns += 1
    turn.atlas().visited.add(room.id)
    turn.beats.append(Beat("move", "hero"))


def enter(turn: Turn, room: Room) -> None:
    vehicles = turn.pack.vehicles
    first_visit = not turn.has_visited(room)
    new_region = room.id not in vehicles and turn.atlas(room.region).visited <= vehicles.keys()
    place(turn, room)
    if new_region:
        _welcome(turn)
    ground.regrow(turn)

    mate = joining.to_join(turn)
    foe = _waiting_foe(turn, first_visit) or (None if mate else _wandering_foe(turn))
    if foe:
        _confront(turn, foe)
        return
    looking.describe(turn)
    if room.id in turn.pack.havens and levels.restore(turn):
        full = "HP is" if turn.mode.fixed_hp else "HP and SP are"
        turn.say(turn.region.resting, f" {full} full.", tone="good")
    if mate:
        turn.say(mate.signature, " is in a fight. You could `join` in.", tone="warning")


def _confront(turn: Turn, foe: Foe) -> None:
    is_delayed = isinstance(foe, Boss) and turn.mode.boss_delay is not None
    looking.describe(turn, briefly=not is_delayed)
    _gather_belongings(turn)
    if is_delayed:
        delay.begin(turn, foe)
    elif joining.to_join(turn):
        joining.join(turn)
    else:
        foes.begin_battle(turn, foe)


def _welcome(turn: Turn) -> None:
    turn.narrate(turn.region.welcome, "place")
    if quest.is_out_of_depth(turn) and not turn.mode.fixed_hp:
        level = turn.region.level
        turn.say(f"Take care: the locals are about level {level}.", tone="warning", tight=True)


def _waiting_foe(turn: Turn, first_visit: bool) -> Foe | None:
    if boss := exits.lurking_boss(turn, turn.room):
        return turn.pack.bosses[boss]
    if turn.room.ambush and first_visit and not turn.has_power("repel"):
        return turn.pack.foes[turn.room.ambush]
    return None


def _wandering_foe(turn: Turn) -> Foe | None:
    hero, room, pack = turn.hero, turn.room, turn.pack
    if room.safe or hero.steps <= hero.calm_until or (not room.foes and _is_sheltered(turn)):
        return None
    willing = [foe for foe in _locals(turn) if turn.standing < foe.level + pack.figures.outgrown_by]
    if willing and not turn.has_power("repel") and turn.dice.chance(turn.region.encounter_chance):
        return turn.dice.pick(willing)
    return None


def _is_sheltered(turn: Turn) -> bool:
    room, pack = turn.room, turn.pack
    is_public = room.id in pack.havens or room.id in pack.lines_at or room.id in pack.vehicles
    return bool(is_public or room.shop or room.boss)


def _locals(turn: Turn) -> list[Foe]:
    """In a shuffled city the mountains may be next door, so foes come by the hero's level."""
    pack = turn.pack
    if not turn.mode.run:
        return [pack.foes[foe] for foe in turn.room.foes or turn.region.foes]
    return [foe for foe in pack.wanderers if foe.level <= turn.hero.level + 1]


def _gather_belongings(turn: Turn) -> None:
    """A fight allows no `get`, so a hero who fell in a lair is handed their things on returning."""
    gathered = False
    for item, count in turn.pack.contents(turn.atlas().piles.get(turn.room.id, {})):
        if fits := min(count, pockets.room_for(turn, item)):
            ground.lift(turn, item, fits)
            gathered = True
    if gathered:
        rest = " The rest will have to wait." if turn.room.id in turn.atlas().piles else ""
        turn.say("You scoop up what you can of the things that you left here.", rest, tone="good")
