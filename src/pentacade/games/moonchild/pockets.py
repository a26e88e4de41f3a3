"""What Ted carries, what lies about, and what is kept in the van."""

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.inventory import Bag, how_many, label, labels
from pentacade.engine.commands import Order, Pick
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import separated
from pentacade.engine.view import Span
from pentacade.games.moonchild import gear
from pentacade.games.moonchild.schema.items import GEAR_SLOTS, Item
from pentacade.games.moonchild.turn import Turn, floyds

_SHELVES = {"Useful": ("key",), "Gear": GEAR_SLOTS, "Snacks": ("snack",), "Oddments": ("curio",)}


def carried(turn: Turn) -> list[Noun]:
    return turn.pack.nouns_in(turn.ted.inventory)


def placed(turn: Turn) -> Bag:
    return turn.room.placed(turn.ted, turn.trail.taken.get(turn.ted.room, {}))


def lying_here(turn: Turn) -> Bag:
    bag = placed(turn)
    inventory.pour(dict(turn.trail.piles.get(turn.ted.room, {})), bag)
    return bag


def snacks(turn: Turn) -> int:
    return sum(count for item, count in turn.pack.contents(turn.ted.inventory) if item.does)


def fits(turn: Turn, item: Item, count: int) -> int:
    """How many of them he has room for. Only snacks take any."""
    room = max(0, turn.pack.figures.snacks_carried - snacks(turn))
    return min(count, room) if item.does else count


def pocket(turn: Turn, item: Item, count: int = 1) -> None:
    if fits(turn, item, count) < count:
        most = turn.pack.figures.snacks_carried
        raise Refusal(
            f"These trousers hold {most} snacks, and you have {snacks(turn)}. "
            "The van will `store` any number."
        )
    inventory.add(turn.ted.inventory, item.id, count)


def receive(turn: Turn, item: Item, count: int = 1) -> None:
    """A gift, or spoils. What he has no room for is sent on to the van."""
    if kept := fits(turn, item, count):
        inventory.add(turn.ted.inventory, item.id, kept)
        turn.it = item.noun
        turn.say(Span("You get: ", "good"), Span(label(item, kept), "thing"), tight=True)
        _recommend(turn, item)
    if count > kept:
        inventory.add(turn.trail.piles.setdefault(turn.pack.story.van, {}), item.id, count - kept)
        turn.say(f"Sent on to the van: {label(item, count - kept)}.", tone="faint", tight=True)


def give_up(turn: Turn, item: str, count: int = 1) -> None:
    ted = turn.ted
    inventory.remove(ted.inventory, item, count)
    ted.worn = {slot: worn for slot, worn in ted.worn.items() if worn in ted.inventory}


def can_spare(turn: Turn, item: Item) -> bool:
    return item.kind != "key" and turn.ted.inventory.get(item.id, 0) > gear.is_worn(turn, item)


def part_with(turn: Turn, pick: Pick) -> tuple[Item, int]:
    """Never a key item, or what he has on."""
    item = turn.pack.items[pick.noun.id]
    if item.kind == "key":
        raise Refusal(f"You hang on to the {item.name}. You can smell a plot.")
    if turn.ted.inventory.get(item.id) and not can_spare(turn, item):
        raise Refusal(f"You're using the {item.name}. `unequip` it first.")
    spare = turn.ted.inventory.get(item.id, 0) - gear.is_worn(turn, item)
    give_up(turn, item.id, count := how_many(pick, spare, "You can spare"))
    return item, count


def pick_up(turn: Turn, order: Order) -> None:
    got = []
    for pick in order.picks:
        item = turn.pack.items[pick.noun.id]
        count = how_many(pick, lying_here(turn).get(item.id, 0), "There is")
        if count := count if pick.count else fits(turn, item, count):
            _lift(turn, item, count)
            got.append((item, count))
    if not got:
        pocket(turn, item)
    turn.say(f"You take: {labels(got)}.", tone="good")
    for item, _ in got:
        _recommend(turn, item)


def put_down(turn: Turn, order: Order) -> None:
    """With `all`, whatever he can spare."""
    items = turn.pack.items
    picks = [it for it in order.picks if it.count or can_spare(turn, items[it.noun.id])]
    stacks = [part_with(turn, pick) for pick in picks or order.picks]
    for item, count in stacks:
        inventory.add(turn.trail.piles.setdefault(turn.ted.room, {}), item.id, count)
    turn.say(f"You {'stow' if turn.is_in_the_van else 'put down'}: {labels(stacks)}.")


def show_inventory(turn: Turn, order: Order) -> None:
    carried = turn.pack.contents(turn.ted.inventory)
    turn.say(f"You have {floyds(turn.ted.floyds)}.")
    for shelf, kinds in _SHELVES.items():
        if spans := [Span(label(*it), "thing") for it in carried if it[0].kind in kinds]:
            turn.say(Span(f"{shelf}: ", "faint"), *separated(spans), tight=True)


def _lift(turn: Turn, item: Item, count: int) -> None:
    pocket(turn, item, count)
    trail, here = turn.trail, turn.ted.room
    if found := min(count, placed(turn).get(item.id, 0)):
        inventory.add(trail.taken.setdefault(here, {}), item.id, found)
    inventory.remove(trail.piles.get(here, {}), item.id, count - found)
    if not trail.piles.get(here):
        trail.piles.pop(here, None)


def _recommend(turn: Turn, item: Item) -> None:
    if gear.is_better(turn, item):
        change = gear.comparison(turn, item)
        turn.say(f"You could `equip {item.name}` ({change}).", tone="faint", tight=True)
