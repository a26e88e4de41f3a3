"""An SPRQ world as steps for the planner. It assumes that fights can be won and money earned."""

from collections.abc import Iterator, Sequence

from pentacade.engine.adventure.planning import Fact, Step, flags, items, needs_of
from pentacade.engine.adventure.rooms import Thing
from pentacade.engine.conditions import Reaction
from pentacade.games.sprq.schema.pack import SprqPack
from pentacade.games.sprq.schema.places import Room

FIGHT = "fight"
"""The command of the step that beats a boss. It stands for many."""


def steps(pack: SprqPack) -> list[Step]:
    found = []
    for room in pack.rooms.values():
        past_the_boss = flags([room.boss] if room.boss else [])
        if room.boss:
            bane = items(filter(None, [pack.bosses[room.boss].falls_to]))
            found.append(Step(room.id, FIGHT, tuple(bane), tuple(past_the_boss)))
        found += [
            Step(room.id, command, (*past_the_boss, *needs), tuple(gives))
            for command, needs, gives in (*_ways_on(pack, room), *_gains(pack, room))
        ]
    return found


def reactions(pack: SprqPack, thing: Thing) -> Iterator[tuple[str, list[Fact], Reaction]]:
    """Each of a thing's reactions, with the command and the facts that bring it about."""
    verbs = {"examine": thing.look, "talk to": thing.talk, "use": thing.use}
    triggers = [(f"{verb} {thing.name}", items([]), each) for verb, each in verbs.items()]
    for item, each in thing.given.items():
        triggers.append((f"use {pack.items[item].name} on {thing.name}", items([item]), each))
    for command, held, its_reactions in triggers:
        for reaction in its_reactions:
            needs = [*needs_of(thing.when), *needs_of(reaction.when), *items(reaction.then.take)]
            yield command, held + needs, reaction


_Partial = tuple[str, Sequence[Fact], Sequence[Fact]]


def _ways_on(pack: SprqPack, room: Room) -> Iterator[_Partial]:
    for direction, way_out in room.exits.items():
        yield "", needs_of(way_out.when), [("room", way_out.to)]
        if way_out.hidden_until:
            yield direction, needs_of(way_out.when), flags([way_out.hidden_until])
    for line in pack.lines_at.get(room.id, ()):
        yield "", (), [("room", line.vehicle)]
    if room.id in pack.vehicles:
        yield "", (), [("room", stop) for stop in pack.vehicles[room.id].stops]
    # Fainting is a way to travel too.
    yield "", (), [("room", pack.regions[room.region].respawn)]


def _gains(pack: SprqPack, room: Room) -> Iterator[_Partial]:
    for placed in room.items:
        yield f"get {pack.items[placed.item].name}", needs_of(placed.when), items([placed.item])
    for item in room.shop.stock if room.shop else ():
        yield f"buy {pack.items[item].name}", (), items([item])
    for thing in room.things.values():
        for command, needs, reaction in reactions(pack, thing):
            yield command, needs, [*flags(reaction.sets), *items(reaction.then.give)]


def windfalls(pack: SprqPack) -> list[Step]:
    """Items that only luck brings. No plan can count on them, but no proof may ignore them."""
    found = []
    for room in pack.rooms.values():
        foes = [pack.foes[foe] for foe in (*pack.regions[room.region].foes, room.ambush) if foe]
        foes += [pack.bosses[room.boss]] if room.boss else []
        lucky = [item for foe in foes for item in foe.drops]
        lucky += room.dispenser.gives if room.dispenser else ()
        found.append(Step(room.id, "", (), tuple(items(lucky))))
    return found
