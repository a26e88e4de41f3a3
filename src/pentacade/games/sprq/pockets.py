"""What a hero carries, and how much more will fit."""

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.inventory import Bag, how_many, label
from pentacade.engine.commands import Order, Pick
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span, Table
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn


def carried(turn: Turn) -> list[Noun]:
    return turn.pack.nouns_in(turn.hero.inventory)


def load(turn: Turn, bag: Bag) -> int:
    """How many slots a bag's items take. A powerup takes none."""
    bulky = turn.pack.bulky_items
    return sum([count for item, count in bag.items() if item in bulky])


def capacity(turn: Turn, without: Item | None = None) -> int:
    bags = [item.capacity for item in _containers(turn) if item is not without]
    return max([turn.pack.figures.capacity, *bags])


def storage_capacity(turn: Turn, without: Item | None = None) -> int:
    locks = [item.storage for item in _containers(turn) if item is not without]
    return max([turn.pack.figures.storage, *locks])


def _containers(turn: Turn) -> list[Item]:
    return [item for item in turn.pack.containers if item.id in turn.hero.inventory]


def room_for(turn: Turn, item: Item) -> int:
    """How many more of an item the hero could carry. One of each powerup is enough."""
    if item.is_powerup:
        return int(item.id not in turn.hero.inventory)
    return max(0, capacity(turn) - load(turn, turn.hero.inventory))


def no_room(turn: Turn, item: Item) -> Refusal:
    if item.is_powerup:
        return Refusal(f"You need only one {item.name}.")
    free = room_for(turn, item)
    state = f"You have room for only {free} more" if free else "Your pockets are full"
    return Refusal(f"{state} (you can carry {capacity(turn)}). `use`, `drop` or `sell` something.")


def pocket(turn: Turn, item: Item, count: int = 1) -> None:
    if count > room_for(turn, item):
        raise no_room(turn, item)
    inventory.add(turn.hero.inventory, item.id, count)


def pocket_or_set_down(turn: Turn, item: Item, count: int = 1, how: str = "You get") -> None:
    """For gifts and spoils. What doesn't fit waits in the room, for this player alone."""
    fits = min(count, room_for(turn, item))
    if fits:
        inventory.add(turn.hero.inventory, item.id, fits)
        turn.say(f"{how}: {label(item, fits)}.", tone="good", tight=True)
    if count > fits:
        inventory.add(turn.atlas().piles.setdefault(turn.room.id, {}), item.id, count - fits)
        left = label(item, count - fits)
        turn.say(f"You have no room for {left}. It will wait here.", tone="warning", tight=True)


def can_part_with(turn: Turn, item: Item) -> bool:
    """Whether the hero's things would still fit without this one."""
    if item.capacity and load(turn, turn.hero.inventory) > capacity(turn, without=item):
        return False
    return not item.storage or load(turn, turn.locker) <= storage_capacity(turn, without=item)


def could_hold(turn: Turn, bag: Bag) -> bool:
    """In place of what is carried now, and with what is stored."""
    figures, stacks = turn.pack.figures, turn.pack.contents(bag)
    return (
        all(count == 1 for item, count in stacks if item.is_powerup)
        and load(turn, bag) <= max(figures.capacity, 0, *(item.capacity for item, _ in stacks))
        and load(turn, turn.locker) <= max(figures.storage, 0, *(it.storage for it, _ in stacks))
    )


def take_out(turn: Turn, pick: Pick, *, regardless: bool = False) -> tuple[Item, int]:
    """Remove what the player named from their pockets."""
    item = turn.pack.items[pick.noun.id]
    count = how_many(pick, turn.hero.inventory.get(item.id, 0), "You have")
    if not (regardless or can_part_with(turn, item)):
        raise Refusal(f"Without the {item.name}, your things wouldn't fit. Clear some out first.")
    inventory.remove(turn.hero.inventory, item.id, count)
    return item, count


def send_home(turn: Turn, item: Item) -> None:
    """An essential item that has been lost can be found again where it first was."""
    if source := turn.pack.sources.get(item.id):
        taken = turn.atlas(source.region).taken
        taken.get(source.id, {}).pop(item.id, None)
        news = f"The {item.name} is too important to lose, and finds its own way back to"
        is_placed = any(placement.item == item.id for placement in source.items)
        advice = "" if is_placed else " Ask for it again."
        turn.say(f"{news} {source.name}, where you got it.{advice}", tone="warning")


def table(turn: Turn, title: str, bag: Bag, limit: int) -> Table:
    rows = [
        (Span(label(i, n), "thing"), Span(i.figures, "faint")) for i, n in turn.pack.contents(bag)
    ]
    return Table(f"{title} {load(turn, bag)}/{limit}", rows, "Nothing.")


def show_inventory(turn: Turn, order: Order) -> None:
    turn.log.append(table(turn, "Carrying", turn.hero.inventory, capacity(turn)))
    turn.say(f"You have {dollars(turn.hero.money)}.", tight=True)
