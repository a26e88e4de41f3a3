"""A pack as acts on facts. It assumes that fights can be won and Floyds earned."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pentacade.engine.adventure.acts import Act, Fact, Facts, Guard, flags, items, mark, reacting
from pentacade.engine.adventure.planning import reachable
from pentacade.engine.conditions import Reaction
from pentacade.games.moonchild.schema.items import Item
from pentacade.games.moonchild.schema.pack import MoonchildPack
from pentacade.games.moonchild.schema.places import Room, Thing
from pentacade.games.moonchild.turn import Turn

FIGHT, LOSE, JAM = "fight", "lose a fight", "jam"
"""The commands of three acts that each stand for many."""


@lru_cache(maxsize=4)
def acts(pack: MoonchildPack) -> Sequence[Act]:
    found = [act for room in pack.rooms.values() for act in _in_room(pack, room)]
    found += [act for item in pack.items.values() for act in _with_item(pack, item)]
    found += _with_the_van(pack)
    guards = (each.when for act in found if act.gains or act.to for each in (act, *act.rivals))
    named = Guard.of(pack.story.won_when).facts.union(*(guard.needs for guard in guards))
    for item in (item for item in pack.items.values() if ("item", item.id) in named):
        found += _ways_to_win(pack, item)
        found += _ways_to_lose(pack, item) if item.kind != "key" else ()
    return found


def needs_counting(pack: MoonchildPack) -> bool:
    """Whether something that gets used up comes several at a time. A fact can't say how many."""
    effects = [reaction.then for _, reaction in pack.all_reactions()]
    several = {item for effect in effects for item in effect.give if effect.give.count(item) > 1}
    several |= {it.item for room in pack.rooms.values() for it in room.items if it.count > 1}
    return any(several.intersection(effect.take) for effect in effects)


def facts_at_the_start(pack: MoonchildPack) -> Facts:
    return frozenset(items(pack.story.gear))


def facts_in(turn: Turn) -> Facts:
    trail = turn.trail
    marks = [_taken(room, item) for room, bag in trail.taken.items() for item in bag]
    marks += [_left(room, item) for room, bag in trail.piles.items() for item in bag]
    return frozenset([*flags(turn.ted.flags), *items(turn.ted.inventory), *marks])


def is_done(act: Act, turn: Turn) -> bool:
    """A gift counts even if there was no room for it, and it went to the van."""
    facts, stored = facts_in(turn), items(turn.trail.piles.get(turn.pack.story.van, {}))
    is_a_gift = not act.command.startswith(("take ", "buy "))
    has_gained = act.gains <= (facts.union(stored) if is_a_gift else facts)
    has_lost = facts.isdisjoint(act.losses - act.gains)
    return has_gained and has_lost and act.to in (None, turn.ted.room)


def ever_true(pack: MoonchildPack, without: Facts = frozenset()) -> set[Fact]:
    """Every fact that some play could bring about, if nothing were ever lost or shut."""
    allowed = [act for act in acts(pack) if without.isdisjoint(act.gains)]
    start: list[Fact] = [("room", pack.story.van), *facts_at_the_start(pack)]
    return reachable([*allowed, *_spoils(pack)], start)


@lru_cache(maxsize=4)
def _spoils(pack: MoonchildPack) -> Sequence[Act]:
    found = []
    for room in pack.rooms.values():
        foes = (*(pack.planets[room.planet].foes if room.planet else ()), room.foe)
        if drops := [item for foe in foes if foe for item in pack.foes[foe].drops]:
            found.append(Act(room.id, FIGHT, gains=frozenset(items(drops)), is_mishap=True))
    return found


def _taken(room: str, item: str) -> Fact:
    return mark("took", item, "from", room)


def _left(room: str, item: str) -> Fact:
    return mark("left", item, "in", room)


def _in_room(pack: MoonchildPack, room: Room) -> Iterator[Act]:
    """A boss that is waiting is a rival to all else that could be done there."""
    rivals: tuple[Act, ...] = ()
    at = ("rooms", room.id)
    if room.boss:
        boss = pack.bosses[room.boss]
        gains = frozenset([*flags([boss.id, *boss.then.set]), *items(boss.then.give)])
        waiting = Guard.of(boss.when, lacks=flags([boss.id]))
        rivals = (Act(room.id, FIGHT, waiting, gains, frozenset(items(boss.then.take))),)
        yield from rivals
    if room.boss or room.foe or (room.planet and pack.planets[room.planet].foes):
        yield Act(room.id, LOSE, to=pack.story.van, is_mishap=True)
    for way, out in room.exits.items():
        key = (*at, "exits", way)
        yield Act(room.id, way, Guard.of(out.when), to=out.to, rivals=rivals, key=key)
        if found := frozenset(flags([out.hidden_until] if out.hidden_until else [])):
            yield Act(room.id, way, Guard.of(out.when), found, to=out.to, rivals=rivals, key=key)
    for placed in room.items:
        gone = _taken(room.id, placed.item)
        command, gains = (
            f"take {pack.items[placed.item].name}",
            frozenset([gone, *items([placed.item])]),
        )
        yield Act(room.id, command, Guard.of(placed.when, lacks=[gone]), gains, rivals=rivals)
    for item in (pack.items[id] for id in room.shop.stock) if room.shop else ():
        had = frozenset(items([item.id]))
        yield Act(room.id, f"buy {item.name}", Guard(lacks=had), had, rivals=rivals)
    for verb, reactions in room.on.items():
        yield from reacting(room.id, verb, Guard(), reactions, rivals, (*at, "on", verb))
    for thing in room.things.values():
        yield from _with_thing(pack, room, thing, rivals)


def _with_thing(
    pack: MoonchildPack, room: Room, thing: Thing, rivals: tuple[Act, ...]
) -> Iterator[Act]:
    def doing(command: str, when: Guard, reactions: Sequence[Reaction], *key: str) -> Iterator[Act]:
        at = ("rooms", room.id, "things", thing.id, *key)
        return reacting(room.id, command, Guard.of(thing.when) & when, reactions, rivals, at)

    for key, verb in (("look", "examine"), ("talk", "talk to"), ("use", "use")):
        yield from doing(f"{verb} {thing.name}", Guard(), getattr(thing, key), key)
    for verb, reactions in thing.on.items():
        yield from doing(f"{verb} {thing.name}", Guard(), reactions, "on", verb)
    for topic in thing.topics.values():
        command = f"ask {thing.name} about {topic.name}"
        yield from doing(command, Guard.of(topic.when), topic.say, "topics", topic.id, "say")
    for item, reactions in thing.given.items():
        command = f"use {pack.items[item].name} on {thing.name}"
        yield from doing(command, Guard.of(needs=items([item])), reactions, "given", item)


def _with_item(pack: MoonchildPack, item: Item) -> Iterator[Act]:
    had, at = frozenset(items([item.id])), ("items", item.id)
    yield from reacting(None, f"use {item.name}", Guard(had), item.use, key=(*at, "use"))
    for verb, reactions in item.on.items():
        yield from reacting(
            None, f"{verb} {item.name}", Guard(had), reactions, key=(*at, "on", verb)
        )
    for other, reactions in item.combined.items():
        command = f"combine {item.name} with {pack.items[other].name}"
        both = Guard(had.union(items([other])))
        yield from reacting(None, command, both, reactions, key=(*at, "combined", other))


def _ways_to_lose(pack: MoonchildPack, item: Item) -> Iterator[Act]:
    had, key = frozenset(items([item.id])), ("items", item.id)

    def losing(room: str | None, verb: str, gains: Facts = frozenset()) -> Act:
        return Act(room, f"{verb} {item.name}", Guard(had), gains, had, is_mishap=True, key=key)

    # Marking every room where a copy might lie would double the states for each.
    is_sold = any(item.id in room.shop.stock for room in pack.rooms.values() if room.shop)
    for room in pack.rooms.values():
        left = frozenset([_left(room.id, item.id)])
        yield losing(room.id, "drop", frozenset() if is_sold else left)
        yield Act(room.id, f"take {item.name}", Guard(left), had, left)
        if room.shop:
            yield losing(room.id, "sell")
    if item.does:
        yield losing(None, "use")


def _ways_to_win(pack: MoonchildPack, item: Item) -> Iterator[Act]:
    had = frozenset(items([item.id]))
    for planet in pack.planets.values():
        if any(item.id in pack.foes[foe].drops for foe in planet.foes):
            yield Act(planet.landing, JAM, Guard(lacks=had), had)


def _with_the_van(pack: MoonchildPack) -> Iterator[Act]:
    for planet in pack.planets.values():
        yield Act(pack.story.van, f"fly {planet.name}", Guard.of(planet.when), to=planet.landing)
        yield Act(planet.landing, "van", to=pack.story.van)
