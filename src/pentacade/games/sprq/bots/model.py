"""An SPRQ world as acts on facts. It assumes that fights can be won and money earned.

A boss lets a player back out the way they came, so its fight is an act at the door of its lair.
Falling in a fight is the same as `panic`, which is the same as dropping everything first.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from pentacade.engine.adventure import areas
from pentacade.engine.adventure.acts import Act, Fact, Facts, Guard, flags, items, mark, reacting
from pentacade.engine.adventure.dead_ends import Survey, survey_the_doubtful
from pentacade.engine.adventure.planning import Planner, reachable
from pentacade.engine.adventure.rooms import STEPS, Thing
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.schema.modes import Mode
from pentacade.games.sprq.schema.pack import SprqPack
from pentacade.games.sprq.schema.places import Room
from pentacade.games.sprq.turn import Turn

PANIC = "yes panic"
FIGHT, LOSE, LUCK = "fight", "lose to a boss", "be lucky"
"""The commands of three acts that each stand for many."""


class World:
    """The model of one edition of a pack."""

    def __init__(self, pack: SprqPack, mode: Mode) -> None:
        self.pack, self.mode = pack, mode
        self.goal = Guard.of(pack.story.won_when)
        rooms = pack.rooms.values()
        acts = [self._using_up(act) for room in rooms for act in _in_room(pack, room)]
        self._areas = areas.areas(areas.links(it for it in acts if it.is_way and it.is_always_open))
        named = self.goal.facts.union(*(act.turns_on for act in acts))
        self.items = [item for item in pack.items.values() if ("item", item.id) in named]
        """Those that something asks for."""
        self._on_tap = {id for room in rooms if room.shop for id in room.shop.stock}
        self._on_tap |= {room.spawner for room in rooms if room.spawner}
        acts += (act for item in self.items for act in self._ways_to_lose(item))
        self.acts: Sequence[Act] = [*acts, *self._faints()]

    def surveyed(self, facts: Facts, room: str) -> Survey:
        return survey_the_doubtful(self.acts, facts, room, self.goal)

    def ever_true(self) -> set[Fact]:
        """Every fact that some play could bring about, if nothing were ever lost or shut."""
        return reachable(self.acts, [("room", self.pack.story.start)])

    @cached_property
    def planner(self) -> Planner:
        return Planner([act for act in self.acts if not act.is_mishap])

    def facts_in(self, turn: Turn) -> Facts:
        held, marks = turn.hero.inventory, []
        for atlas in map(turn.atlas, self.pack.regions):
            for room, item in ((room, item) for room, bag in atlas.taken.items() for item in bag):
                marks.append(_taken(room, item))
                marks += [] if item in held else [_spent(item)]
            for room in atlas.visited if self.items else ():
                lying = (*atlas.piles.get(room, ()), *turn.floor(room).items)
                marks += (self._left(room, item) for item in lying)
        return frozenset([*flags(turn.hero.flags), *items(held), *marks])

    def _area(self, room: str) -> str:
        return self._areas.get(room, room)

    def _left(self, room: str, item: str) -> Fact:
        return mark("left", item, "near", self._area(room))

    def _using_up(self, act: Act) -> Act:
        """An essential item goes home when it is lost, but not when the story takes it."""
        spent = [_spent(id) for _, id in act.losses - act.gains if self.pack.items[id].essential]
        return replace(act, gains=act.gains.union(spent)) if spent else act

    def _ways_to_lose(self, item: Item) -> Iterator[Act]:
        had = frozenset(items([item.id]))

        def losing(room: str | None, verb: str, *gains: Fact) -> Act:
            command, key = f"{verb} {item.name}", ("items", item.id)
            return Act(room, command, Guard(had), frozenset(gains), had, key=key)

        if item.essential:
            yield losing(None, "drop")
            return
        can_destroy = not item.is_powerup or "fragile-powerups" in self.mode.bugs
        if can_destroy:
            yield losing(None, "destroy")
        yield from (losing(room.id, "sell") for room in self.pack.rooms.values() if room.shop)
        for area in dict.fromkeys(map(self._area, self.pack.rooms)):
            left = self._left(area, item.id)
            yield Act(area, f"get {item.name}", Guard.of(needs=[left]), had, frozenset([left]))
            # Marking every place where a copy might lie would double the states for each.
            if item.id not in self._on_tap:
                yield losing(area, "drop", left)
            elif not can_destroy:
                yield losing(area, "drop")

    def _faints(self) -> Iterator[Act]:
        """Only where the respawn is somewhere that one couldn't always have walked to."""
        pack, seen = self.pack, set()
        bulky = frozenset(items(item.id for item in self.items if not item.is_powerup))
        for room in pack.rooms.values():
            home = pack.story.start if self.mode.run else pack.regions[room.region].respawn
            journey = self._area(room.id), self._area(home)
            if journey not in seen and journey[0] != journey[1]:
                seen.add(journey)
                key = ("regions", room.region, "respawn")
                yield Act(room.id, PANIC, to=home, sheds=bulky, key=key)


@lru_cache(maxsize=16)
def world(edition: SprqPack, mode_id: str) -> World:
    return World(edition, edition.modes[mode_id])


@lru_cache(maxsize=16)
def surveyed(world: World) -> Survey:
    return world.surveyed(frozenset(), world.pack.story.start)


def wall_of(room: Room) -> str | None:
    """In a maze, a direction that leads back to its start."""
    return next((way for way in STEPS if way not in room.exits), None) if room.maze else None


def _taken(room: str, item: str) -> Fact:
    return mark("took", item, "from", room)


def _spent(item: str) -> Fact:
    return mark("spent", item)


def _in_room(pack: SprqPack, room: Room) -> Iterator[Act]:
    for way in _ways_out(pack, room):
        yield from _past_any_boss(pack, room, way)
    beaten = Guard.of(needs=flags([room.boss] if room.boss else []))
    for act in (*_finds(pack, room), *_prizes(pack, room)):
        yield replace(act, when=act.when & beaten) if room.boss else act
    for thing in room.things.values():
        yield from _with_thing(pack, room, thing, beaten & Guard.of(thing.when))


def _ways_out(pack: SprqPack, room: Room) -> Iterator[Act]:
    at = ("rooms", room.id)
    if line := pack.vehicles.get(room.id):
        for stop in line.goes_to:
            yield Act(room.id, pack.rooms[stop].name, to=stop, key=("lines", line.id))
        return
    for number, (way, out) in enumerate(room.ways_out):
        key = (*at, "exits", way) if way else (*at, "passages", number - len(room.exits))
        act = Act(room.id, way or pack.rooms[out.to].name, Guard.of(out.when), to=out.to, key=key)
        yield act
        if found := frozenset(flags([out.hidden_until] if out.hidden_until else [])):
            yield replace(act, gains=found)
    for line in pack.lines_at.get(room.id, ()):
        yield Act(room.id, f"ride {line.name}", to=line.vehicle, key=("lines", line.id))
    if room.maze and (wall := wall_of(room)):
        yield Act(room.id, wall, to=pack.mazes[room.maze].start, key=(*at, "maze"))


def _past_any_boss(pack: SprqPack, door: Room, way: Act) -> Iterator[Act]:
    lair = pack.rooms[way.to or door.id]
    if lair.boss is None:
        yield way
        return
    boss, beaten = pack.bosses[lair.boss], frozenset(flags([lair.boss]))
    yield replace(way, when=way.when & Guard(beaten))
    bane = [boss.falls_to] if boss.falls_to else []
    yield replace(
        way,
        command=FIGHT,
        when=way.when & Guard.of(needs=items(bane), lacks=beaten),
        gains=way.gains.union(beaten, _certain(boss.drops)),
        losses=frozenset(items(id for id in bane if not pack.items[id].is_powerup)),
    )
    if (home := pack.regions[lair.region].respawn) != pack.regions[door.region].respawn:
        waiting, bulky = way.when & Guard(lacks=beaten), frozenset(items(pack.bulky_items))
        yield replace(way, command=LOSE, when=waiting, to=home, sheds=bulky)


def _finds(pack: SprqPack, room: Room) -> Iterator[Act]:
    def getting(verb: str, item: str, when: Guard, *marks: Fact) -> Act:
        gains = frozenset([*items([item]), *marks])
        return Act(room.id, f"{verb} {pack.items[item].name}", when, gains)

    for placed in room.items:
        item, gone = placed.item, _taken(room.id, placed.item)
        if pack.items[item].essential:
            yield getting("get", item, Guard.of(placed.when, lacks=[_spent(item), *items([item])]))
        else:
            yield getting("get", item, Guard.of(placed.when, lacks=[gone]), gone)
    if room.spawner:
        yield getting("get", room.spawner, Guard())
    for item in room.shop.stock if room.shop else ():
        yield getting("buy", item, Guard())


def _prizes(pack: SprqPack, room: Room) -> Iterator[Act]:
    """What a rematch surely brings, and then all that luck might."""
    foes = [*(room.foes or pack.regions[room.region].foes), *filter(None, [room.ambush])]
    lucky = items(item for foe in foes for item in pack.foes[foe].drops)
    lucky += items(room.dispenser.gives if room.dispenser else ())
    if boss := pack.bosses.get(room.boss or ""):
        lucky += [*items(boss.drops), *flags([boss.clue.flag] if boss.weaknesses else [])]
        if (spoils := _certain(boss.drops)) and not boss.falls_to:
            yield Act(room.id, "challenge", gains=spoils)
    if lucky:
        yield Act(room.id, LUCK, gains=frozenset(lucky), is_mishap=True)


def _certain(drops: Mapping[str, int]) -> Facts:
    return frozenset(items(item for item, chance in drops.items() if chance == 100))


def _with_thing(pack: SprqPack, room: Room, thing: Thing, seen: Guard) -> Iterable[Act]:
    at = ("rooms", room.id, "things", thing.id)
    dispenses = room.dispenser and room.dispenser.thing == thing.id
    for key, verb in (("look", "examine"), ("talk", "talk to"), ("use", "use")):
        if not (key == "use" and dispenses):
            command = f"{verb} {thing.name}"
            yield from reacting(room.id, command, seen, getattr(thing, key), key=(*at, key))
    for item, reactions in thing.given.items():
        command = f"use {pack.items[item].name} on {thing.name}"
        holding = seen & Guard.of(needs=items([item]))
        yield from reacting(room.id, command, holding, reactions, key=(*at, "given", item))
