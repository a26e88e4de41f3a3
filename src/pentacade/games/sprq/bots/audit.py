"""What `check` finds in a pack that loads."""

from collections import Counter
from collections.abc import Iterator

from pentacade.engine.adventure import auditing
from pentacade.engine.adventure.acts import Fact, Guard
from pentacade.engine.help import with_common_commands
from pentacade.engine.packs.fields import did_you_mean
from pentacade.engine.packs.problems import Problem
from pentacade.engine.packs.usage import unused, unused_looks
from pentacade.engine.parser import Parser
from pentacade.engine.words import words
from pentacade.games.sprq import gestures
from pentacade.games.sprq.actions import actions
from pentacade.games.sprq.bots import model
from pentacade.games.sprq.commands import COMMANDS
from pentacade.games.sprq.editions import edition
from pentacade.games.sprq.schema.pack import SprqPack


def audit(pack: SprqPack) -> Iterator[Problem]:
    world = model.world(edition(pack, pack.default_mode.id), pack.default_mode.id)
    facts = world.ever_true()
    yield from _flag_faults(pack)
    yield from _unreachable(pack, facts)
    yield from _unused(pack)
    yield from _homeless_items(pack)
    yield from auditing.endless_gifts(auditing.reactions_in(pack.rooms.values()))
    yield from auditing.hidden_reactions(auditing.reaction_lists_in(pack.rooms.values()))
    yield from _misplaced(pack)
    yield from _namesakes(pack)
    yield from _errand_clashes(pack)
    yield from _shadowed_names(pack)
    yield from _crooked_exits(pack)


def _flag_faults(pack: SprqPack) -> Iterator[Problem]:
    rooms = pack.rooms.values()
    conditions = [
        (("story", "won_when"), pack.story.won_when),
        *((("goals", goal.id, "done"), goal.done) for goal in pack.goals.values()),
        *auditing.conditions_in(rooms),
        *(
            (("surroundings", it.id, "later", number), rewrite.when)
            for it in pack.surroundings.values()
            for number, rewrite in enumerate(it.later)
        ),
        *(
            (("rooms", room.id, "passages", number), out.when)
            for room in rooms
            for number, out in enumerate(room.passages)
        ),
    ]
    reactions = list(auditing.reactions_in(rooms))
    doors = {out.hidden_until for room in rooms for _, out in room.ways_out if out.hidden_until}
    known = {flag for _, reaction in reactions for flag in reaction.sets}
    yield from auditing.unknown_flags(conditions, known | doors | pack.bosses.keys())
    yield from auditing.unread_flags(reactions, conditions, doors | pack.clues.keys())
    if pack.story.has_ending and Guard.of(pack.story.won_when).holds(frozenset()):
        yield Problem(("story", "won_when"), "this is true from the start", warning=True)


def _unreachable(pack: SprqPack, facts: set[Fact]) -> Iterator[Problem]:
    for room in pack.rooms:
        if ("room", room) not in facts:
            yield Problem(("rooms", room), "no player can reach this room", warning=True)
    for item in pack.items:
        if ("item", item) not in facts:
            yield Problem(("items", item), "no player can get this item", warning=True)
    found = {flag for _, it in auditing.reactions_in(pack.rooms.values()) for flag in it.sets}
    found |= pack.lairs.keys()  # A win sets the boss's own flag.
    for boss in pack.bosses.values():
        clue = boss.clue.flag
        if boss.id not in pack.lairs:
            yield Problem(("bosses", boss.id), "no room has this boss", warning=True)
        elif clue not in found or ("flag", clue) not in facts:
            advice = "" if clue in found else did_you_mean(clue, sorted(found))
            yield Problem(("bosses", boss.id, "clue"), f"no player can find this{advice}", True)


def _unused(pack: SprqPack) -> Iterator[Problem]:
    rooms, foes = pack.rooms.values(), [*pack.foes.values(), *pack.bosses.values()]
    pictures = [*(foe.art for foe in foes), *(region.art for region in pack.regions.values())]
    met = {*(foe.id for foe in pack.wanderers), *(room.ambush for room in rooms)}
    yield from unused("foes", pack.foes, met, "no region or room has this foe")
    yield from unused("regions", pack.regions, {it.region for it in rooms}, "no room is in this")
    yield from unused("mazes", pack.mazes, {it.maze for it in rooms}, "no room is in this")
    yield from unused_looks(pack, [*pictures, pack.story.won_art])
    for region in (it for it in pack.regions.values() if it.foes and not it.encounter_chance):
        cause = "they are never met, since 'encounter_chance' is 0"
        yield Problem(("regions", region.id, "foes"), cause, warning=True)
    for table in ("foes", "bosses"):
        for foe in (foe for foe in getattr(pack, table).values() if foe.plan):
            plans = (foe.plan, *(phase.plan for phase in foe.phases))
            planned = {move for plan in plans for step in plan for move in step}
            yield from auditing.unplanned_moves((table, foe.id), foe.moves, planned)


def _homeless_items(pack: SprqPack) -> Iterator[Problem]:
    placements = Counter(placed.item for room in pack.rooms.values() for placed in room.items)
    for item in pack.items.values():
        if item.essential and placements[item.id] != 1:
            cause = "an essential item must be in the 'items' of just one room"
            yield Problem(("items", item.id), cause)


def _misplaced(pack: SprqPack) -> Iterator[Problem]:
    for room in pack.rooms.values():
        if room.dispenser and room.dispenser.thing not in room.things:
            thing = room.dispenser.thing
            cause = f"this room has no thing '{thing}'{did_you_mean(thing, room.things)}"
            yield Problem(("rooms", room.id, "dispenser", "thing"), cause)
        if room.boss and (room.id == pack.story.start or room.id in pack.havens):
            yield Problem(("rooms", room.id, "boss"), "a start or a respawn can't be a lair")
        if room.id in pack.vehicles and room.ways_out:
            key = "exits" if room.exits else "passages"
            yield Problem(("rooms", room.id, key), "a vehicle opens only on its line's stops")


def _namesakes(pack: SprqPack) -> Iterator[Problem]:
    for table in ("rooms", "items", "lines", "attacks"):
        yield from auditing.namesakes((table,), getattr(pack, table))
    items = auditing.by_name(pack.items.values())
    for room in pack.rooms.values():
        yield from auditing.namesakes(("rooms", room.id, "things"), room.things, items)


def _errand_clashes(pack: SprqPack) -> Iterator[Problem]:
    """Keepsakes join the items, and those who give them join a room's things."""
    ids, names = set(pack.items), {words(item.name) for item in pack.items.values()}
    for boss, errand in pack.errands.items():
        for index, link in enumerate(errand.links):
            key, room = ("errands", boss, "links", index), pack.rooms[link.room]
            if link.gives.id in ids or words(link.gives.name) in names:
                yield Problem((*key, "gives"), "another item or keepsake has this id or name")
            if words(link.name) in (words(thing.name) for thing in room.things.values()):
                yield Problem((*key, "name"), "something else in that room has this name")
            ids.add(link.gives.id)
            names.add(words(link.gives.name))


def _shadowed_names(pack: SprqPack) -> Iterator[Problem]:
    """A stop, a passage or an attack is typed by name alone, which must not read as a command."""
    giving_way = ("Co-op", "Randomizer", gestures.GROUP)
    usual = [command for command in COMMANDS if command.group not in giving_way]
    parser = Parser(with_common_commands([it for it in usual if it.verb != "clock"]), actions)
    named = [stop for line in pack.lines.values() for stop in line.goes_to]
    named += [out.to for room in pack.rooms.values() for out in room.passages]
    stops = {("rooms", id): pack.rooms[id].name for id in named}
    _, *stronger = pack.attacks.values()
    for key, name in (stops | {("attacks", a.id): a.name for a in stronger}).items():
        first = parser.named(words(name)[0])
        if command := parser.named(name) or (first if first and first.free_text else None):
            yield Problem((*key, "name"), f"this would be taken for the command '{command.verb}'")


def _crooked_exits(pack: SprqPack) -> Iterator[Problem]:
    for rooms in pack.maps.values():
        grid = {room.id: (room.x, room.y) for room in rooms.values()}
        drawn = (pack.rooms[id] for id in grid if not pack.rooms[id].maze)
        yield from auditing.crooked_exits(drawn, grid)
