"""Every complete command that would be accepted now."""

from collections.abc import Iterator
from itertools import chain

from pentacade.engine.adventure import dialogue
from pentacade.engine.conditions import first_that_applies
from pentacade.engine.view import Action
from pentacade.games.moonchild import (
    crew,
    gear,
    looking,
    pockets,
    shops,
    stats,
    talking,
    using,
    van,
)
from pentacade.games.moonchild.battle import rounds
from pentacade.games.moonchild.battle.fight import Fight
from pentacade.games.moonchild.schema.figures import STATS
from pentacade.games.moonchild.schema.places import Thing
from pentacade.games.moonchild.schema.verbs import ROOM_VERBS
from pentacade.games.moonchild.turn import Turn

_ABOUT = ("look", "journal", "map", "inventory", "gear", "stats", "moves", "dice")


def _action(command: str, group: str, *, featured: bool = False, secret: bool = False) -> Action:
    return Action(command, command, group, secret=secret, featured=featured)


def actions(turn: Turn) -> list[Action]:
    if turn.ted.battle:
        found = _in_battle(Fight(turn))
    else:
        found = chain(_levels(turn), _scenery(turn), _items(turn), _trade(turn), _travel(turn))
    return [*found, *(_action(verb, "About") for verb in _ABOUT)]


def forecasts(fight: Fight) -> dict[str, int]:
    """Each way of spending the round on a trick, with the damage that it would typically do."""
    turn = fight.turn
    found = {"attack": fight.forecast(turn.pack.attack)}
    for move in stats.moves_known(turn):
        if not fight.is_silenced and stats.cost(turn, move) <= turn.ted.mp:
            found[move.name] = fight.forecast(move)
    for item, _ in turn.pack.contents(turn.ted.inventory):
        if item.does and using.can_consume(turn, item):
            found[f"use {item.name}"] = fight.forecast(item.does)
    return found


def _in_battle(fight: Fight) -> Iterator[Action]:
    """The likeliest first, since a front may have room for only a few."""
    turn = fight.turn
    attack, *others = (
        Action(command, f"{command} ({damage})" if damage else command, "Fight", featured=True)
        for command, damage in forecasts(fight).items()
    )
    yield from (attack, _action("block", "Fight", featured=True))
    interrupters = {move.name for move in turn.pack.moves.values() if move.interrupts}
    yield from sorted(others, key=lambda it: not (fight.intent.slow and it.command in interrupters))
    for roadie in crew.members(turn):
        if crew.will_take_a_cue(turn, fight.battle, roadie):
            yield _action(f"cue {roadie.name}", "Cue", featured=fight.boss is not None)
    yield _action("flee", "Fight", featured=True)
    yield _action("wait", "Fight")
    yield _action(f"examine {fight.foe.name}", "Look")


def _levels(turn: Turn) -> Iterator[Action]:
    if stats.points(turn):
        yield _action("raise evenly", "Level", featured=True)
        yield from (_action(f"raise {stat}", "Level") for stat in STATS)
    if stats.can_retune(turn):
        price = stats.cost_of_retuning(turn)
        yield Action("retune", f"retune ({price:,} F)" if price else "retune", "Level")
    for move in stats.moves_known(turn):
        if not rounds.why_not(turn, move):
            yield _action(move.name, "Use")


def _scenery(turn: Turn) -> Iterator[Action]:
    for person in talking.people(turn):
        yield from _conversation(turn, person)
    for item, _ in turn.pack.contents(pockets.lying_here(turn)):
        if pockets.fits(turn, item, 1):
            yield _action(f"take {item.name}", "Take", featured=not turn.is_in_the_van)
    for thing in turn.things:
        yield _action(f"examine {thing.name}", "Look")
        for verb, reactions in [("use", thing.use), *thing.on.items()]:
            if first_that_applies(reactions, turn.ted):
                yield _action(f"{verb} {thing.name}", "Try")
        for item in (turn.pack.items[id] for id in thing.given if id in turn.ted.inventory):
            if using.reaction_to(turn, item, thing):
                yield _action(f"use {item.name} on {thing.name}", "Use", secret=True)
    yield from (_action(verb, "Try", featured=verb in ("listen", "play")) for verb in ROOM_VERBS)


def _conversation(turn: Turn, person: Thing) -> Iterator[Action]:
    """Someone's topics are no secret once he is talking to them."""
    is_talking, heard = person.id == turn.ted.talking_to, talking.heard_from(turn, person)
    for topic in dialogue.open_topics(person.topics.values(), turn.ted):
        is_listed = is_talking and not topic.secret
        is_featured = is_listed and topic.is_fresh(turn.ted, heard)
        command = f"ask {person.name} about {topic.name}"
        yield Action(command, topic.name, "Ask", secret=not is_listed, featured=is_featured)
    yield _action(f"talk to {person.name}", "Talk", featured=not is_talking)


def _items(turn: Turn) -> Iterator[Action]:
    ted = turn.ted
    for item, _ in turn.pack.contents(ted.inventory):
        yield _action(f"examine {item.name}", "Look")
        if first_that_applies(item.use, ted) or using.can_consume(turn, item):
            yield _action(f"use {item.name}", "Use")
        for verb, reactions in item.on.items():
            if verb != "take" and first_that_applies(reactions, ted):
                yield _action(f"{verb} {item.name}", "Try")
        for other in (turn.pack.items[id] for id in item.combined if id in ted.inventory):
            if using.combination(turn, item, other):
                yield _action(f"combine {item.name} with {other.name}", "Use", secret=True)
        if gear.is_worn(turn, item):
            yield _action(f"unequip {item.name}", "Gear")
        elif item.slot:
            yield _action(f"equip {item.name}", "Gear", featured=gear.is_better(turn, item))
        if pockets.can_spare(turn, item):
            yield _action(f"{'store' if turn.is_in_the_van else 'drop'} {item.name}", "Drop")


def _trade(turn: Turn) -> Iterator[Action]:
    for roadie in (roadie for roadie in crew.members(turn) if crew.can_pay(turn, roadie)):
        label = f"pay {roadie.name} ({crew.owed(turn, roadie):,} F)"
        yield Action(f"pay {roadie.name}", label, "Pay", featured=True)
    if not turn.room.shop:
        return
    yield _action("shop", "Shop", featured=True)
    for item in shops.stock(turn):
        if shops.can_buy(turn, item):
            yield Action(f"buy {item.name}", f"buy {item.name} ({item.cost} F)", "Buy")
    for item, _ in turn.pack.contents(turn.ted.inventory):
        if pockets.can_spare(turn, item):
            yield Action(f"sell {item.name}", f"sell {item.name} ({item.resale} F)", "Sell")


def _travel(turn: Turn) -> Iterator[Action]:
    shown = looking.shown_exits(turn, turn.room)
    for way, out in turn.room.exits.items():
        if out.when.holds(turn.ted):
            is_shown = way in shown
            yield _action(
                way, "Go", featured=is_shown and way in ("up", "down"), secret=not is_shown
            )
    if turn.is_in_the_van:
        yield _action("out", "Go", featured=True)
    elif turn.planet.foes:
        yield _action("jam", "Try")
    if not van.is_in_reach(turn):
        return
    if not turn.is_in_the_van:
        yield _action("van", "Go", featured=turn.ted.room == turn.planet.landing)
    for planet in van.in_range(turn):
        if planet is not turn.planet:
            is_next = planet.landing not in turn.trail.visited
            yield Action(f"fly {planet.name}", planet.name, "Fly", featured=is_next)
