"""A pack with its exits and items shuffled. The same seed gives the same world everywhere."""

from collections import defaultdict

from pentacade.engine.adventure.rooms import Direction, Exit, Placement
from pentacade.engine.dice import Dice
from pentacade.engine.prose import capitalised, listed
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.pack import SprqPack
from pentacade.games.sprq.schema.places import Room

Ways = dict[str, dict[Direction, str]]

_AXES: tuple[tuple[Direction, Direction], ...] = (("east", "west"), ("south", "north"))
_PASSES = 4
"""About half of all swaps would cut the city in two, so each passage gets several tries."""


def shuffled(pack: SprqPack, seed: int) -> SprqPack:
    """No exit is shut or hidden, so whatever could be reached before can be reached on foot."""
    dice = Dice(seed)
    ways, placed, stocks = _ways(pack, dice), _placements(pack, dice), _stocks(pack, dice)
    spare = [item.id for item in pack.items.values() if item.kind in ("healing", "battle")]
    swapped = dict(zip(spare, dice.shuffled(spare), strict=True))

    def lucky(chances: dict[str, int]) -> dict[str, int]:
        return {swapped.get(item, item): chance for item, chance in chances.items()}

    def rebuilt(room: Room) -> Room:
        shop, dispenser = room.shop, room.dispenser
        return room.revised(
            exits={way: Exit.model_construct(to=to) for way, to in ways[room.id].items()},
            passages=tuple(Exit.model_construct(to=passage.to) for passage in room.passages),
            items=tuple(placed[room.id]),
            shop=shop and shop.revised(stock=stocks[room.id]),
            dispenser=dispenser and dispenser.revised(gives=lucky(dispenser.gives)),
            spawner=room.spawner and swapped.get(room.spawner, room.spawner),
            maze=None,
            ambush=None,
        )

    def relocated(boss: Boss) -> Boss:
        """A clue's own note says where to shop."""
        hates = listed(pack.items[item].name for item in boss.weaknesses)
        note = f"{capitalised(boss.name)} can't abide {hates}." if hates else boss.clue.note
        return boss.revised(drops=lucky(boss.drops), clue=boss.clue.revised(note=note))

    goal = pack.story.won_when
    every_boss = goal.revised(flag=tuple(dict.fromkeys((*pack.lairs, *goal.flag))))
    return pack.revised(
        story=pack.story.revised(won_when=every_boss),
        rooms={id: rebuilt(room) for id, room in pack.rooms.items()},
        foes={id: foe.revised(drops=lucky(foe.drops)) for id, foe in pack.foes.items()},
        bosses={id: relocated(boss) for id, boss in pack.bosses.items()},
    )


def _ways(pack: SprqPack, dice: Dice) -> Ways:
    """Two-way passages swap their far ends. A one-way exit is left as it is."""
    ways = {id: {way: it.to for way, it in room.exits.items()} for id, room in pack.rooms.items()}
    for out, back in _AXES * _PASSES:
        starts = [id for id in ways if out in ways[id] and ways[ways[id][out]].get(back) == id]
        for one, other in zip(starts, dice.shuffled(starts), strict=True):
            neighbours = {room: ways[room][out] for room in (one, other)}
            _swap(ways, one, other, out, back)
            if not all(_is_sound(ways, *pair) for pair in neighbours.items()):
                _swap(ways, one, other, out, back)
    return ways


def _swap(ways: Ways, one: str, other: str, out: Direction, back: Direction) -> None:
    ways[one][out], ways[other][out] = ways[other][out], ways[one][out]
    for room in (one, other):
        ways[ways[room][out]][back] = room


def _is_sound(ways: Ways, room: str, old_neighbour: str) -> bool:
    """Whether a room leads to different places, and still has a way to and from its neighbour."""
    leads_to = [*ways[room].values(), room]
    return len(set(leads_to)) == len(leads_to) and _are_joined(ways, room, old_neighbour)


def _are_joined(ways: Ways, one: str, other: str) -> bool:
    """By two-way passages. Searching from both ends spares most of a large world."""
    near, far = {one}, {other}
    near_edge, far_edge = {one}, {other}
    while near_edge and far.isdisjoint(near_edge):
        if len(near) > len(far):
            near, far, near_edge, far_edge = far, near, far_edge, near_edge
        near_edge = {
            there
            for here in near_edge
            for there in ways[here].values()
            if there not in near and here in ways[there].values()
        }
        near |= near_edge
    return bool(near_edge)


def _placements(pack: SprqPack, dice: Dice) -> dict[str, list[Placement]]:
    """Each in plain sight, and none behind a boss."""
    rooms = [id for id, room in pack.rooms.items() if not room.boss and id not in pack.vehicles]
    placed: dict[str, list[Placement]] = defaultdict(list)
    for old in (old for room in pack.rooms.values() for old in room.items):
        placed[dice.pick(rooms)].append(Placement.model_construct(item=old.item, count=old.count))
    return placed


def _stocks(pack: SprqPack, dice: Dice) -> dict[str, tuple[str, ...]]:
    """Whatever every shop sells stays put."""
    shops = {id: room.shop.stock for id, room in pack.rooms.items() if room.shop}
    staples = [id for id in pack.items if all(id in stock for stock in shops.values())]
    pool = dice.shuffled(item for stock in shops.values() for item in stock if item not in staples)
    stocks = {}
    for room, stock in shops.items():
        drawn = {pool.pop() for item in stock if item not in staples}
        stocks[room] = tuple(id for id in pack.items if id in staples or id in drawn)
    return stocks
