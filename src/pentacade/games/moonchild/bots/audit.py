"""What `check` finds in a pack that loads."""

from collections.abc import Collection, Iterator

from pentacade.engine.adventure import auditing
from pentacade.engine.adventure.acts import Guard, flags
from pentacade.engine.adventure.rooms import with_things_marked
from pentacade.engine.conditions import ALWAYS, Condition
from pentacade.engine.help import with_common_commands
from pentacade.engine.packs.fields import did_you_mean
from pentacade.engine.packs.problems import KeyPath, Problem
from pentacade.engine.packs.usage import unused_looks
from pentacade.engine.parser import Parser
from pentacade.engine.words import words
from pentacade.games.moonchild.actions import actions
from pentacade.games.moonchild.bots import model
from pentacade.games.moonchild.commands import COMMANDS
from pentacade.games.moonchild.schema.pack import MoonchildPack


def audit(pack: MoonchildPack) -> Iterator[Problem]:
    known = {id for act in model.acts(pack) for kind, id in act.gains if kind == "flag"}
    yield from auditing.unknown_flags(_conditions(pack), known)
    yield from auditing.unread_flags(pack.all_reactions(), _conditions(pack), _meaningful(pack))
    yield from auditing.endless_gifts(pack.all_reactions())
    yield from auditing.hidden_reactions(auditing.reaction_lists_in(pack.rooms.values()))
    yield from _unreachable(pack, known)
    yield from _unused(pack)
    yield from _late_clues(pack)
    yield from _unnamed_scenery(pack)
    yield from _namesakes(pack)
    yield from _shadowed_names(pack)
    for planet, rooms in pack.rooms_on.items():
        yield from auditing.crooked_exits(rooms, pack.grids[planet])


def _conditions(pack: MoonchildPack) -> Iterator[tuple[KeyPath, Condition]]:
    yield ("story", "won_when"), pack.story.won_when
    yield from ((("story", "epilogue", n), it.when) for n, it in enumerate(pack.story.epilogue))
    yield from auditing.conditions_in(pack.rooms.values())
    yield from (((*key, "when"), it.when) for key, it in pack.all_reactions() if key[0] == "items")
    yield from ((("bosses", id, "when"), boss.when) for id, boss in pack.bosses.items())
    yield from ((("deeds", id, "until"), it.until) for id, it in pack.deeds.items() if it.until)
    for table, entries in (("planets", pack.planets), ("goals", pack.goals)):
        for id, entry in entries.items():
            yield from (((table, id, "when"), entry.when), ((table, id, "done"), entry.done))
    for room in pack.rooms.values():
        for thing in room.things.values():
            for id, topic in thing.topics.items():
                yield ("rooms", room.id, "things", thing.id, "topics", id), topic.when


def _meaningful(pack: MoonchildPack) -> Iterator[str]:
    """The flags that do something with no condition to read them."""
    yield from (*pack.deeds, *pack.roadies, *pack.bosses)
    yield from (move.flag for move in pack.moves.values() if move.flag)
    yield from (goal.clue for goal in pack.goals.values() if goal.clue)
    for room in pack.rooms.values():
        yield from (out.hidden_until for out in room.exits.values() if out.hidden_until)


def _unused(pack: MoonchildPack) -> Iterator[Problem]:
    planets, foes = pack.planets.values(), [*pack.foes.values(), *pack.bosses.values()]
    pictures = [*(foe.art for foe in foes), *(planet.art for planet in planets)]
    yield from unused_looks(pack, pictures, [planet.tile for planet in planets])
    for table in ("foes", "bosses"):
        for foe in (foe for foe in getattr(pack, table).values() if foe.plan):
            yield from auditing.unplanned_moves((table, foe.id), foe.moves, foe.all_plans())


def _unreachable(pack: MoonchildPack, known: Collection[str]) -> Iterator[Problem]:
    facts = model.ever_true(pack)
    met = {foe for planet in pack.planets.values() for foe in planet.foes}
    met |= {room.foe for room in pack.rooms.values() if room.foe}
    taught = {id: move.flag for id, move in pack.moves.items() if move.flag}
    missing = {
        "rooms": [id for id in pack.rooms if ("room", id) not in facts],
        "items": [id for id in pack.items if ("item", id) not in facts],
        "foes": [id for id in pack.foes if id not in met],
        "moves": [id for id, flag in taught.items() if ("flag", flag) not in facts],
        "goals": [id for id, goal in pack.goals.items() if not Guard.of(goal.done).needs <= facts],
        **{
            table: [id for id in getattr(pack, table) if ("flag", id) not in facts]
            for table in ("bosses", "roadies", "deeds")
        },
    }
    for table, ids in missing.items():
        for id in ids:
            is_a_stray_flag = table in ("roadies", "deeds") and id not in known
            advice = did_you_mean(id, sorted(known)) if is_a_stray_flag else ""
            yield Problem((table, id), f"no player can get to this{advice}", warning=True)


def _late_clues(pack: MoonchildPack) -> Iterator[Problem]:
    """A clue must be there to find while its puzzle is still unsolved."""
    for id, goal in pack.goals.items():
        unsolved = Guard.of(goal.done).needs
        if goal.clue and flags([goal.clue])[0] not in model.ever_true(pack, without=unsolved):
            cause = "no player can find this clue before solving the puzzle"
            yield Problem(("goals", id, "clue"), cause, warning=True)


def _unnamed_scenery(pack: MoonchildPack) -> Iterator[Problem]:
    """A thing that is always there, and is in none of its room's texts, would never be noticed."""
    for room in pack.rooms.values():
        text = "\n\n".join([room.text, *(rewrite.text for rewrite in room.later)])
        scenery = [it for it in room.things.values() if it.when is ALWAYS and not it.speaks]
        for noun in with_things_marked(text, tuple(it.noun for it in scenery))[1]:
            others = (thing for thing in room.things.values() if thing.id != noun.id)
            looks = " ".join(reaction.say for thing in others for reaction in thing.look)
            if with_things_marked(looks, (noun,))[1]:
                cause = "neither the room's text nor any other thing's 'look' names this"
                yield Problem(("rooms", room.id, "things", noun.id), cause, warning=True)


def _namesakes(pack: MoonchildPack) -> Iterator[Problem]:
    for table in ("rooms", "items", "moves", "planets", "goals"):
        yield from auditing.namesakes((table,), getattr(pack, table))
    items = auditing.by_name(pack.items.values())
    for room in pack.rooms.values():
        key = ("rooms", room.id, "things")
        yield from auditing.namesakes(key, room.things, items)
        for thing in room.things.values():
            yield from auditing.namesakes((*key, thing.id, "topics"), thing.topics)


def _shadowed_names(pack: MoonchildPack) -> Iterator[Problem]:
    """A move or a topic is typed by its name alone, so that must not read as another command."""
    parser = Parser(with_common_commands(COMMANDS), actions)
    names: dict[KeyPath, str] = {("moves", id): move.name for id, move in pack.moves.items()}
    for room in pack.rooms.values():
        for thing in room.things.values():
            at = ("rooms", room.id, "things", thing.id, "topics")
            names |= {(*at, id): topic.name for id, topic in thing.topics.items()}
    for key, name in names.items():
        first = parser.named(words(name)[0])
        command = parser.named(name) or (first if first and first.free_text else None)
        if command and not command.listed:  # One that can be unlisted gives way.
            yield Problem(key, f"this name would be taken for the command '{command.verb}'")
