"""What `check` finds in a pack that loads."""

from collections.abc import Iterator, Sequence

from pentacade.engine.adventure import auditing
from pentacade.engine.adventure.planning import Fact, flags, items, needs_of, reachable
from pentacade.engine.help import with_common_commands
from pentacade.engine.packs.fields import did_you_mean
from pentacade.engine.packs.problems import Problem
from pentacade.engine.parser import Parser
from pentacade.engine.words import words
from pentacade.games.sprq.actions import actions
from pentacade.games.sprq.bots import model
from pentacade.games.sprq.commands import COMMANDS
from pentacade.games.sprq.schema.pack import SprqPack


def audit(pack: SprqPack) -> Iterator[Problem]:
    yield from _unknown_flags(pack)
    yield from _unreachable(pack)
    yield from _unsafe_items(pack)
    yield from _wasted_items(pack)
    yield from auditing.endless_gifts(auditing.reactions_in(pack.rooms.values()))
    yield from _misplaced(pack)
    yield from _namesakes(pack)
    yield from _errand_clashes(pack)
    yield from _shadowed_names(pack)
    yield from _crooked_exits(pack)


def reachable_facts(
    pack: SprqPack, without_item: str | None = None, given: Sequence[Fact] = ()
) -> set[Fact]:
    steps = [*model.steps(pack), *model.windfalls(pack)]
    usable = [step for step in steps if ("item", without_item) not in step.needs]
    return set(reachable(usable, [("room", pack.story.start), *given]))


def _unknown_flags(pack: SprqPack) -> Iterator[Problem]:
    known = {id for step in model.steps(pack) for kind, id in step.gives if kind == "flag"}
    conditions: auditing.Conditions = [
        (("story", "won_when"), pack.story.won_when),
        *((("goals", goal.id, "done"), goal.done) for goal in pack.goals.values()),
        *auditing.conditions_in(pack.rooms.values()),
    ]
    return auditing.unknown_flags(conditions, known | pack.bosses.keys())


def _unreachable(pack: SprqPack) -> Iterator[Problem]:
    facts = reachable_facts(pack)
    for room in pack.rooms:
        if ("room", room) not in facts:
            yield Problem(("rooms", room), "no player can reach this room", warning=True)
    for item in pack.items:
        if ("item", item) not in facts:
            yield Problem(("items", item), "no player can get this item", warning=True)
    for boss in pack.bosses.values():
        if boss.id not in pack.lairs:
            yield Problem(("bosses", boss.id), "no room has this boss", warning=True)
        elif ("flag", boss.clue.flag) not in facts:
            yield Problem(("bosses", boss.id, "clue"), "no player can find this", warning=True)
    met = {foe for region in pack.regions.values() for foe in region.foes}
    met |= {room.ambush for room in pack.rooms.values() if room.ambush}
    for foe in pack.foes:
        if foe not in met:
            yield Problem(("foes", foe), "no region or room has this foe", warning=True)


def _unsafe_items(pack: SprqPack) -> Iterator[Problem]:
    """An item that the ending depends on must be one that a player can't lose for good."""
    sold = {item for room in pack.rooms.values() if room.shop for item in room.shop.stock}
    named = {id for step in model.steps(pack) for kind, id in step.needs if kind == "item"}
    ending = set(needs_of(pack.story.won_when))
    can_be_won = ending <= reachable_facts(pack)
    placements = [placed.item for room in pack.rooms.values() for placed in room.items]

    def is_needed(item: str) -> bool:
        blocks_the_way = item in named and not ending <= reachable_facts(pack, item)
        return can_be_won and (blocks_the_way or ("item", item) in ending)

    for item in pack.items.values():
        key = ("items", item.id)
        if item.essential and placements.count(item.id) != 1:
            yield Problem(key, "an essential item must be in the 'items' of just one room")
        elif not item.essential and item.id not in sold and is_needed(item.id):
            yield Problem(key, "the ending needs this item, so mark it 'essential = true'")


def _wasted_items(pack: SprqPack) -> Iterator[Problem]:
    """An essential item that a reaction takes is gone for good, which had better be safe."""
    ending, facts = set(needs_of(pack.story.won_when)), reachable_facts(pack)
    for key, reaction in auditing.reactions_in(pack.rooms.values()):
        for item in (id for id in reaction.then.take if pack.items[id].essential):
            gains = [*flags(reaction.sets), *items(reaction.then.give)]
            if ending <= facts and not ending <= reachable_facts(pack, item, gains):
                yield Problem(key, f"this takes the {item} for good, and the ending still needs it")


def _misplaced(pack: SprqPack) -> Iterator[Problem]:
    for room in pack.rooms.values():
        if room.dispenser and room.dispenser.thing not in room.things:
            thing = room.dispenser.thing
            cause = f"this room has no thing '{thing}'{did_you_mean(thing, room.things)}"
            yield Problem(("rooms", room.id, "dispenser", "thing"), cause)
        if room.boss and room.id in (pack.story.start, *pack.havens):
            yield Problem(("rooms", room.id, "boss"), "a start or a respawn can't be a lair")
        if room.id in pack.vehicles and room.exits:
            yield Problem(("rooms", room.id, "exits"), "a vehicle opens only on its line's stops")


def _namesakes(pack: SprqPack) -> Iterator[Problem]:
    for table in ("rooms", "items", "lines", "attacks"):
        yield from auditing.namesakes((table,), getattr(pack, table))
    for room in pack.rooms.values():
        yield from auditing.namesakes(
            ("rooms", room.id, "things"), room.things, pack.items.values()
        )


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
    """A stop or an attack is typed by its name alone, so that must not read as another command."""
    usual = [command for command in COMMANDS if command.group not in ("Co-op", "Randomizer")]
    parser = Parser(with_common_commands([it for it in usual if it.verb != "clock"]), actions)
    stops = {("rooms", stop): pack.rooms[stop].name for stop in pack.lines_at}
    _, *stronger = pack.attacks.values()
    for key, name in (stops | {("attacks", a.id): a.name for a in stronger}).items():
        first = parser.named(words(name)[0])
        if command := parser.named(name) or (first if first and first.free_text else None):
            yield Problem((*key, "name"), f"this would be taken for the command '{command.verb}'")


def _crooked_exits(pack: SprqPack) -> Iterator[Problem]:
    for rooms in pack.maps.values():
        grid = {room.id: (room.x, room.y) for room in rooms.values()}
        for room in (pack.rooms[room_id] for room_id in grid):
            if not room.maze:
                yield from auditing.crooked_exits(room, grid)
