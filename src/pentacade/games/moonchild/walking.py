"""Going from room to room, and what meets Ted on arriving."""

from collections.abc import Iterator

from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.commands import Order, Pick
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed
from pentacade.engine.view import Beat
from pentacade.games.moonchild import looking, stats, story
from pentacade.games.moonchild.battle import meeting
from pentacade.games.moonchild.schema.places import Room
from pentacade.games.moonchild.turn import Turn

OUT = Noun("out", "out", "out", ("outside",))
IN = Noun("in", "in", "in", ("inside", "indoors"), secret=True)
BACK = Noun("back", "back", "back", secret=True)
_ASKEW = Noun(
    "askew",
    "ne",
    "ne",
    ("nw", "se", "sw", "northeast", "northwest", "southeast", "southwest"),
    True,
)


def ways(turn: Turn) -> list[Noun]:
    return [*looking.DIRECTIONS, OUT, IN, BACK, _ASKEW]


def destinations(turn: Turn) -> list[Noun]:
    """Ways, the van, the rooms of this planet that he has been to, and those next door."""
    rooms, visited = turn.pack.rooms_on[turn.ted.planet], turn.trail.visited
    van = turn.pack.rooms[turn.pack.story.van]
    known = visited | {out.to for out in looking.shown_exits(turn, turn.room).values()}
    return [*ways(turn), van.noun, *(room.noun for room in rooms if room.id in known)]


def go(turn: Turn, order: Order) -> None:
    noun, rooms = order.noun, turn.pack.rooms
    if noun.kind == "room" and noun.id in turn.trail.visited:
        travel(turn, rooms[noun.id])
    elif noun.kind == "room":
        way = next(way for way, out in turn.room.exits.items() if out.to == noun.id)
        _step(turn, Noun("direction", way, way))
    elif noun is IN and (turn.is_in_the_van or turn.ted.room == turn.planet.landing):
        travel(turn, rooms[turn.pack.story.van])
    elif noun is BACK:
        travel(turn, rooms[turn.ted.came_from])
    elif turn.is_in_the_van:
        enter(turn, rooms[turn.planet.landing])
    else:
        _step(turn, noun)


def leave(turn: Turn, order: Order) -> None:
    go(turn, Order("go", [Pick(OUT)]))


def travel(turn: Turn, destination: Room) -> None:
    """By known ways, and in peace."""
    if destination is turn.room:
        raise Refusal("You are there already.")
    walk_towards(turn, destination)
    enter(turn, destination, is_quiet=True)


def walk_towards(turn: Turn, destination: Room) -> None:
    """All but the last step."""
    if (route := route_to(turn, destination)) is None:
        raise Refusal(f"You don't know a way to {destination.name} from here.")
    for room in route[:-1]:
        place(turn, room)


def route_to(turn: Turn, destination: Room) -> list[Room] | None:
    pack, van, landing = turn.pack, turn.pack.story.van, turn.planet.landing

    def onward(here: str) -> Iterator[tuple[Room, str]]:
        exits = looking.shown_exits(turn, pack.rooms[here]).values()
        beyond = [out.to for out in exits if out.when.holds(turn.ted)]
        beyond += [landing] if here == van else [van] if here == landing else []
        for room in (pack.rooms[id] for id in beyond if id in turn.trail.visited):
            if room is destination or not meeting.lurking_boss(turn, room):
                yield room, room.id

    return shortest_route(turn.ted.room, destination.id.__eq__, onward)


def place(turn: Turn, room: Room) -> None:
    """Put Ted in a room, with no word of it to the player."""
    ted = turn.ted
    ted.came_from, ted.room, ted.talking_to = ted.room, room.id, ""
    turn.trail.visited.add(room.id)
    turn.beats.append(Beat("move", "ted"))


def retreat(turn: Turn) -> None:
    """Back the way he came, or to the van if that is shut or leads to another fight."""
    behind, exits = turn.pack.rooms[turn.ted.came_from], turn.room.exits.values()
    is_open = any(out.to == behind.id and out.when.holds(turn.ted) for out in exits)
    is_safe = is_open and not meeting.lurking_boss(turn, behind)
    place(turn, behind if is_safe else turn.pack.rooms[turn.pack.story.van])


def enter(turn: Turn, room: Room, *, is_quiet: bool = False) -> None:
    is_new = room.id not in turn.trail.visited
    place(turn, room)
    if room.foe and is_new:
        turn.say(room.name, tone="title")
        meeting.begin(turn, turn.pack.foes[room.foe])
    elif not (is_quiet or is_new) and (foe := meeting.wandering_foe(turn)):
        turn.say(room.name, tone="title")
        meeting.begin(turn, foe)
    else:
        looking.describe(turn, briefly=meeting.lurking_boss(turn, room) is not None)
    if turn.is_in_the_van and stats.restore(turn):
        turn.say(turn.wording(turn.pack.story.resting), " HP and MP are full.", tone="good")


def _step(turn: Turn, way: Noun) -> None:
    shown = looking.shown_exits(turn, turn.room)
    name = next(iter(shown)) if way is OUT and len(shown) == 1 else way.id
    way_out = next((out for each, out in turn.room.exits.items() if each == name), None)
    if way_out is None:
        open_ways = listed((f"`{each}`" for each in shown), "or")
        advice = f" You could try {open_ways}." if open_ways else ""
        reason = f"{way.name.title()} which way?" if way in (IN, OUT) else "There is no way there."
        raise Refusal(reason + advice)
    if not way_out.when.holds(turn.ted):
        is_known = name in shown
        raise Refusal(way_out.blocked if is_known else "There is no way there.")
    if way_out.hidden_until:
        story.set_flag(turn, way_out.hidden_until)
    enter(turn, turn.pack.rooms[way_out.to])
