"""Every complete command that would be accepted now."""

from collections.abc import Iterator
from functools import lru_cache

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.conditions import first_that_applies
from pentacade.engine.view import Action
from pentacade.games.sprq import (
    combat,
    dispensers,
    exits,
    generosity,
    ground,
    holes,
    levels,
    pockets,
    scenery,
    shops,
    storage,
    transit,
    using,
)
from pentacade.games.sprq.classic import bugs, delay
from pentacade.games.sprq.combat import Blow
from pentacade.games.sprq.coop import gifts, joining, parties, trading
from pentacade.games.sprq.exits import Way
from pentacade.games.sprq.foes import Fight
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.randomizer import runs
from pentacade.games.sprq.schema.foes import Foe
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn

_ALWAYS = [
    *(Action(verb, verb, "About") for verb in ("look", "map", "quest", "inventory", "profile")),
    Action("panic", "panic", "Last resort"),
]


@lru_cache(maxsize=4096)
def _action(verb: str, name: str, group: str, featured: bool = False) -> Action:
    command = f"{verb} {name}".strip()
    return Action(command, command, group, featured=featured)


def actions(turn: Turn) -> list[Action]:
    hero = turn.hero
    found = [
        _action("levelup", stat.name, "Level", not turn.battle)
        for stat in levels.STATS
        if hero.points
    ]
    if turn.battle:
        found += () if Fight(turn).fighter.stand else _in_battle(Fight(turn))
    elif boss := delay.looming(turn):
        found += _before_a_boss(turn, boss)
    else:
        found += _with_company(turn) if turn.mode.party else ()
        found += _with_scenery(turn)
        found += _with_items(turn)
        found += _trade(turn)
        found += _travel(turn)
        found += _heal(turn)
    found += _in_a_run(turn) if hero.run else ()
    return found + _ALWAYS


def blows(fight: Fight) -> dict[str, Blow]:
    """Each attack and item that can be used now, with its effect as far as the player knows."""
    turn, ban = fight.turn, fight.intent.bans
    found = {}
    if ban != "attacks":
        for attack in levels.attacks_known(turn):
            if attack.sp <= turn.hero.sp:
                command = "attack" if attack is turn.pack.basic_attack else attack.name
                found[command] = combat.attack_blow(fight, attack)
    if ban != "items":
        weak_to = fight.known_weak_to
        for item in using.items_to_hand(turn):
            if using.works_in_battle(turn, item):
                found[f"use {item.name}"] = combat.item_blow(fight, item, weak_to)
    return found


def _in_battle(fight: Fight) -> Iterator[Action]:
    """The likeliest first, since a front may have room for only a few."""
    turn = fight.turn
    can_block = turn.hero.sp >= turn.pack.figures.block_sp and not turn.mode.fixed_hp
    if can_block and fight.intent.bans != "blocking":
        yield _action("block", "", "Fight", fight.intent.tell is not None and fight.threat > 0)
    stings: list[Action] = []
    basics: list[Action] = []
    weapons: list[Action] = []
    for command, blow in blows(fight).items():
        forecast = "hurts you" if blow.mirrored else blow.damage
        label = (
            command if blow is combat.NO_BLOW or fight.foe.falls_to else f"{command} ({forecast})"
        )
        action = Action(command, label, "Fight", featured=True)
        if blow.stings:
            stings.append(action)
        elif isinstance(blow.source, Item) and blow.source.kind != "healing":
            weapons.append(action)
        else:
            basics.append(action)
    yield from (*stings, *basics)
    yield from _heal(turn)
    yield from _tosses(turn) if fight.melee and fight.intent.bans != "items" else ()
    yield _action("wait", "", "Fight", bool(fight.intent.bans) or fight.intent.stance == "mirror")
    yield _action("flee", "", "Fight", True)
    yield from weapons
    yield _action("examine", fight.foe.name, "Look")
    if fight.foe.talk:
        yield _action("talk to", fight.foe.name, "Look")


def _heal(turn: Turn) -> Iterator[Action]:
    hero = turn.hero
    if hero.hp < hero.max_hp and hero.sp >= turn.pack.figures.heal_sp and not turn.mode.fixed_hp:
        yield _action("heal", "", "Fight", turn.battle is not None)


def _with_scenery(turn: Turn) -> Iterator[Action]:
    hero, room = turn.hero, turn.room
    for thing in room.things_in_sight(hero):
        if thing.talk and first_that_applies(thing.talk, hero):
            yield _action("talk to", thing.name, "Talk", True)
        yield _action("examine", thing.name, "Look", not thing.talk)
        if room.dispenser and room.dispenser.thing == thing.id:
            if dispensers.is_stocked(turn):
                yield _action("open", thing.name, "Use", True)
        elif thing.use and first_that_applies(thing.use, hero):
            yield _action("use", thing.name, "Use", True)
        for item in (turn.pack.items[id] for id in thing.given if id in hero.inventory):
            if scenery.reaction_to(turn, item, thing):
                answer = f"use {item.name} on {thing.name}"
                yield Action(answer, answer, "Use", secret=True)
    if combat.can_challenge(turn):
        yield _action("challenge", "", "Fight")


def _before_a_boss(turn: Turn, boss: Foe) -> Iterator[Action]:
    for item in (item for item in using.items_to_hand(turn) if item.id == boss.falls_to):
        yield _action("use", item.name, "Fight", True)
    yield _action("wait", "", "Fight", True)
    yield _action("challenge", "", "Fight")
    yield _action("examine", boss.name, "Look")
    for way in exits.built_ways(turn, turn.room):
        if way.open and way.to.id == turn.hero.came_from:
            yield _step(way.direction, False) if way.direction else _by_name(way)


def _with_company(turn: Turn) -> Iterator[Action]:
    if joining.to_join(turn):
        yield _action("join", "", "Party", True)
    yield from _tosses(turn)
    if trading.partner(turn):
        if trading.can_accept(turn):
            yield _action("accept", str(turn.hero.terms), "Trade", True)
        for item, _ in turn.pack.contents(turn.hero.inventory):
            if not item.essential and generosity.can_give(turn):
                yield _action("offer", item.name, "Trade")
        yield _action("cancel trade", "", "Trade", True)
        return
    for noun in parties.players_here(turn):
        other = parties.named(turn, noun)
        if parties.can_ask(turn, other):
            yield _action("party", noun.name, "Party", True)
        if trading.is_free(other):
            yield _action("trade", noun.name, "Trade")
    if parties.mates(turn):
        yield _action("leave party", "", "Party")


def _tosses(turn: Turn) -> Iterator[Action]:
    for item in using.items_to_hand(turn) if parties.mates(turn) else ():
        mate = gifts.catcher(turn, item) if item.hp or item.sp else None
        if mate and using.would_restore(mate, item):
            yield _action("toss", item.name, "Party", turn.battle is not None)


def _in_a_run(turn: Turn) -> Iterator[Action]:
    yield _action("records", "", "About", bool(turn.hero.run and turn.hero.run.last))
    if runs.is_under_way(turn):
        yield _action("retire", "", "Last resort")


def _with_items(turn: Turn) -> Iterator[Action]:
    for item, _ in turn.pack.contents(ground.lying_here(turn)):
        if pockets.room_for(turn, item):
            yield _action("get", item.name, "Take", True)
    for item in using.items_to_hand(turn):
        if using.would_restore(turn, item):
            yield _action("use", item.name, "Use")
        elif item.power == "dig":
            # Any visited room would do, but the list must not grow with the world.
            for far_end in (turn.pack.rooms[id] for id in sorted(turn.pack.havens)):
                if turn.has_visited(far_end) and not holes.why_not(turn, far_end):
                    yield _action("use", f"{item.name} on {far_end.name}", "Use")
    floor_has_space = ground.floor_space(turn) > 0
    for item, _ in turn.pack.contents(turn.hero.inventory):
        yield _action("examine", item.name, "Look")
        can_leave = (floor_has_space or item.essential) and not turn.mode.run
        if can_leave and pockets.can_part_with(turn, item):
            yield _action("drop", item.name, "Drop")
        if ground.can_destroy(turn, item):
            yield _action("destroy", item.name, "Destroy")


def _trade(turn: Turn) -> Iterator[Action]:
    if not storage.in_reach(turn):
        return
    carried = [item for item, _ in turn.pack.contents(turn.hero.inventory)]
    if turn.room.shop:
        yield _action("shop", "", "Shop", True)
        for item in shops.stock(turn):
            if item.cost <= turn.hero.money and pockets.room_for(turn, item):
                yield Action(f"buy {item.name}", f"buy {item.name} ({dollars(item.cost)})", "Buy")
        for item in carried:
            if not item.essential and pockets.can_part_with(turn, item):
                yield _action("sell", item.name, "Sell")
    if storage.space(turn) > 0:
        yield from (_action("store", i.name, "Storage") for i in carried if storage.can_store(i))
    for item, _ in turn.pack.contents(turn.locker):
        if pockets.room_for(turn, item):
            yield _action("fetch", item.name, "Storage")


def _travel(turn: Turn) -> Iterator[Action]:
    for line in transit.lines_here(turn):
        if transit.fare(turn, line) <= turn.hero.money:
            yield _action("ride", line.name, "Go", True)
    ways = exits.ways_out(turn)
    if turn.room.maze:
        shut = {way.direction for way in ways if not way.open}
        yield from (_step(direction, False) for direction in STEPS if direction not in shut)
    elif bugs.foe_in_the_wall(turn):
        yield from (_step(wall, True) for wall in STEPS if wall not in turn.room.exits)
    for way in ways:
        if way.open and not way.direction:
            yield _by_name(way)
        elif way.open and not turn.room.maze:
            yield _step(way.direction, not way.shown)


def _by_name(way: Way) -> Action:
    name = way.to.name
    return _action("", name, "Go", True) if way.shown else Action(name, name, "Go", secret=True)


@lru_cache
def _step(direction: str, secret: bool) -> Action:
    return Action(direction, direction, "Go", secret=secret)
