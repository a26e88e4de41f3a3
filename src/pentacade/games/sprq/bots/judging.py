"""The verdict of `check`: each mode is searched for dead ends, and the default is played."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from pentacade.engine.adventure import areas
from pentacade.engine.adventure.acts import Act, Facts, Guard, is_mark, items, mark
from pentacade.engine.adventure.auditing import reactions_in
from pentacade.engine.adventure.verdicts import Stranding, is_lost, unwinnable, verdict
from pentacade.engine.errors import Failure
from pentacade.engine.game import Progress, Verdict
from pentacade.engine.prose import listed
from pentacade.games.sprq.bots import model
from pentacade.games.sprq.bots.walker import Walker
from pentacade.games.sprq.editions import edition
from pentacade.games.sprq.schema.modes import Mode
from pentacade.games.sprq.schema.pack import SprqPack

NO_ENDING = "this world has no ending. To add one, give [story] a 'won_when' and an 'ending'"

_ASSUMED = "fights can be won and money earned"
_LAST_RESORTS = "by luck, a hole, storage or a second copy of an item"

Walk = Callable[[Mode, Sequence[Act]], Walker]
"""Plays these acts in a new save."""


def judge(
    pack: SprqPack, progress: Progress, solve: Callable[[], list[str]], walk: Walk
) -> Verdict:
    if not pack.story.has_ending:
        return Verdict("undecided", NO_ENDING)
    strandings: list[Stranding] = []
    safe, doubts = [], []
    for world, modes in _worlds(pack).items():
        names = listed(mode.name for mode in modes)
        where = "" if pack.default_mode in modes else f" in {names}"
        progress(f"Walking the puzzles' states in {names}")
        found = model.surveyed(world)
        if found.win is None and _is_lost_for_good(world, frozenset(), pack.story.start, ()):
            return unwinnable(world.acts, world.ever_true(), world.goal, _ASSUMED, where)
        if not found.is_complete:
            doubts.append(f"a dead end may lie beyond the first {found.states:,} states{where}")
        elif found.win is None:
            doubts.append(f"it can be won{where} only {_LAST_RESORTS}, if at all")
        elif not found.dead_ends:
            safe += [mode.name for mode in modes]
        if not strandings:  # Another mode would mostly show the same mistakes again.
            strandings = [_stranding(world, path, walk) for path in found.dead_ends]
    scope = (
        f" in the {'modes' if safe[1:] else 'mode'} {listed(safe)}" if len(pack.modes) > 1 else ""
    )
    proved = [f"there is no dead end{scope}"] if safe else []
    return verdict(solve, strandings, proved, doubts, _ASSUMED)


def _worlds(pack: SprqPack) -> dict[model.World, list[Mode]]:
    """Modes that differ only in their figures share one. A shuffle is a new world for each seed."""
    alike: dict[object, list[Mode]] = {}
    for mode in pack.modes.values():
        if mode is pack.default_mode or not mode.run:
            errands = mode.errands if pack.errands else 0
            switches = errands, mode.holes, "fragile-powerups" in mode.bugs, mode.run
            alike.setdefault(switches, []).append(mode)
    return {model.world(edition(pack, its[0].id), its[0].id): its for its in alike.values()}


def _stranding(world: model.World, path: Sequence[Act], walk: Walk) -> Stranding:
    """The path is played in the real game, and the state that it reaches surveyed afresh."""
    try:
        bot = walk(world.mode, path)
    except Failure as failure:
        return Stranding.unconfirmed(path, f"A bot couldn't play it. {failure}")
    facts, room = world.facts_in(bot.turn), bot.hero.room
    if bot.has_won or not is_lost(world.acts, facts, room, world.goal):
        return Stranding.unconfirmed(path, "When a bot played it, there was still a way on.")
    visited = [id for region in world.pack.regions for id in sorted(bot.turn.atlas(region).visited)]
    if not _is_lost_for_good(world, facts, room, visited):
        return Stranding.likely(path, bot.commands, _LAST_RESORTS)
    return Stranding.proved(path, bot.commands, _advice(world.pack, path[-1]))


def _advice(pack: SprqPack, mistake: Act) -> str:
    match mistake.key:
        case ("items", str(item)) if not pack.items[item].essential:
            return "; the ending needs this item, so mark it 'essential = true'"
    taken = [id for _, id in sorted(mistake.losses) if not is_mark(("item", id))]
    return f"; this takes the {taken[0]} for good, and the ending still needs it" if taken else ""


def _is_lost_for_good(world: model.World, facts: Facts, room: str, visited: Iterable[str]) -> bool:
    """Even for a player who has all the luck, and every resort that the model leaves out."""
    plenty = frozenset(items(_in_plenty(world.pack)))

    def at_best(act: Act) -> Iterator[Act]:
        yield replace(act, is_mishap=False) if act.is_mishap else act
        if act.losses & plenty:
            gains = frozenset(fact for fact in act.gains if not is_mark(fact))
            yield replace(act, gains=gains, losses=act.losses - plenty)

    acts = [best for act in world.acts for best in at_best(act)]
    return is_lost([*acts, *_storing(world), *_digging(world, visited)], facts, room, world.goal)


def _in_plenty(pack: SprqPack) -> list[str]:
    """The model knows only whether an item is held, and one who held two might keep one."""
    supply = Counter(id for _, it in reactions_in(pack.rooms.values()) for id in it.then.give)
    for room in pack.rooms.values():
        supply.update({placed.item: placed.count for placed in room.items})
        supply.update(dict.fromkeys(room.shop.stock if room.shop else (), 2))
        supply.update(dict.fromkeys(room.dispenser.gives if room.dispenser else (), 2))
        supply.update({room.spawner: 2} if room.spawner else {})
    supply.update(
        2 * [id for foe in (*pack.foes.values(), *pack.bosses.values()) for id in foe.drops]
    )
    return [item for item, count in supply.items() if count > 1]


def _storing(world: model.World) -> Iterator[Act]:
    pack = world.pack
    desks: list[tuple[str | None, Guard]] = [
        (it.id, Guard()) for it in pack.rooms.values() if it.has_storage
    ]
    desks += [(None, Guard.of(needs=items([id]))) for id in sorted(pack.powerups["remote-storage"])]
    for item in (item for item in world.items if not item.is_powerup):
        had, stored = frozenset(items([item.id])), frozenset([mark("stored", item.id)])
        for room, access in desks:
            yield Act(room, f"store {item.name}", access & Guard(had), stored, had)
            yield Act(room, f"fetch {item.name}", access & Guard(stored), had, stored)


def _digging(world: model.World, visited: Iterable[str]) -> Iterator[Act]:
    """A hole leads to a room that has been visited, as is the far side of any way just taken."""
    links = set(areas.links(act for act in world.acts if act.command != model.PANIC))
    one_way = sorted((to, room) for room, to in links if (to, room) not in links)
    ends: list[tuple[str | None, str]] = [*((None, room) for room in visited), *one_way]
    for item in (item for item in world.pack.items.values() if item.power == "dig"):
        holding = Guard.of(needs=items([item.id]))
        yield from (Act(room, f"use {item.name}", holding, to=to) for room, to in ends)
