"""An instrument, a pedal and headwear, and how one piece compares with another."""

from collections import Counter

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Card, Cards, Span
from pentacade.games.moonchild.schema.items import GEAR_SLOTS, GearSlot, Item
from pentacade.games.moonchild.turn import Turn

_POWERS: dict[GearSlot, str] = {"instrument": "power", "pedal": "FX", "headwear": "DEF"}


def worn(turn: Turn) -> dict[GearSlot, Item]:
    return {slot: turn.pack.items[item] for slot, item in turn.ted.worn.items()}


def is_worn(turn: Turn, item: Item) -> bool:
    return item.id in turn.ted.worn.values()


def power(turn: Turn, slot: GearSlot) -> int:
    item = turn.ted.worn.get(slot)
    return turn.pack.items[item].power if item else 0


def figures(item: Item) -> str:
    return ", ".join(f"{name} {value}" for name, value in _adds(item).items())


def comparison(turn: Turn, item: Item) -> str:
    """As in "power +5, LUK -2", against what Ted has in that slot."""
    change = _adds(item)
    change.subtract(_adds(worn(turn).get(item.slot)) if item.slot else {})
    return ", ".join(f"{name} {value:+}" for name, value in change.items() if value) or "no change"


def is_better(turn: Turn, item: Item) -> bool:
    return item.slot is not None and worth(item) > worth(worn(turn).get(item.slot))


def worth(item: Item | None) -> int:
    return _adds(item).total()


def worn_nouns(turn: Turn) -> list[Noun]:
    return [
        Noun("item", item.id, item.name, (*item.also, slot)) for slot, item in worn(turn).items()
    ]


def put_on(turn: Turn, item: Item) -> None:
    if not item.slot:
        raise Refusal("That is not an instrument, a pedal or a hat, even by your standards.")
    if is_worn(turn, item):
        raise Refusal("You have that on already.")
    change = comparison(turn, item)
    turn.ted.worn[item.slot] = item.id
    turn.say(
        "You equip the ",
        Span(item.name, "thing"),
        ".",
        Span(f" ({change})", "good"),
        tight=bool(turn.log),
    )


def unequip(turn: Turn, order: Order) -> None:
    turn.ted.worn = {slot: item for slot, item in turn.ted.worn.items() if item != order.noun.id}
    turn.say("You put away the ", Span(order.noun.name, "thing"), ".")


def show_gear(turn: Turn, order: Order) -> None:
    carried = [item for item, _ in turn.pack.contents(turn.ted.inventory)]
    cards = [_card(turn, item) for slot in GEAR_SLOTS for item in carried if item.slot == slot]
    turn.log.append(Cards("Gear", cards))
    if empty := [slot for slot in GEAR_SLOTS if slot not in turn.ted.worn]:
        turn.say(f"Nothing equipped as: {', '.join(empty)}.", tone="faint")


def _card(turn: Turn, item: Item) -> Card:
    if is_worn(turn, item):
        return Card(item.name, figures(item), str(item.slot), chosen=True)
    text = f"{figures(item)} ({comparison(turn, item)})"
    return Card(item.name, text, "spare", command=f"equip {item.name}", label="Equip")


def _adds(item: Item | None) -> Counter[str]:
    if item is None or item.slot is None:
        return Counter()
    adds = Counter({_POWERS[item.slot]: item.power})
    adds.update({stat.upper(): value for stat, value in item.stats.items()})
    return adds
