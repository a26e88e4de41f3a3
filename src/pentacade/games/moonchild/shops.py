"""Buying and selling."""

from pentacade.engine.adventure.inventory import label, labels
from pentacade.engine.adventure.shops import Shop, basket, bill
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Card, Cards
from pentacade.games.moonchild import gear, pockets
from pentacade.games.moonchild.schema.items import Item
from pentacade.games.moonchild.schema.places import Room
from pentacade.games.moonchild.turn import Turn, floyds


def shop_here(turn: Turn) -> Shop:
    if turn.room.shop is None:
        raise Refusal("Nothing is for sale here. The `map` marks the shops that you have found.")
    return turn.room.shop


def stock(turn: Turn) -> list[Item]:
    return [turn.pack.items[item] for item in turn.room.shop.stock] if turn.room.shop else []


def for_sale(turn: Turn) -> list[Noun]:
    return [item.noun for item in stock(turn)]


def is_a_repeat(turn: Turn, item: Item) -> bool:
    """One of anything but a snack is enough."""
    return item.does is None and item.id in turn.ted.inventory


def can_buy(turn: Turn, item: Item) -> bool:
    has_room = pockets.fits(turn, item, 1) and not is_a_repeat(turn, item)
    return bool(has_room) and item.cost <= turn.ted.floyds


def upgrade_on_sale(turn: Turn) -> tuple[Room, Item] | None:
    """The first piece of gear in this planet's shops that beats his own, and where it is."""
    for room in turn.pack.rooms_on[turn.ted.planet]:
        for item in (turn.pack.items[id] for id in room.shop.stock) if room.shop else ():
            if gear.is_better(turn, item) and not is_a_repeat(turn, item):
                return room, item
    return None


def what_it_does(turn: Turn, item: Item) -> str:
    if item.slot:
        is_worn = gear.is_worn(turn, item)
        return f"{item.slot}: {gear.figures(item) if is_worn else gear.comparison(turn, item)}"
    if not (does := item.does):
        return ""
    parts = (
        does.heals and f"+{does.heals}% HP",
        does.restores and f"+{does.restores}% MP",
        does.cures and "cures",
        does.hits and "damage",
        does.interrupts and "interrupts",
        does.inflicts and f"foe is {turn.pack.statuses[does.inflicts].name}",
        does.gains and f"you are {turn.pack.statuses[does.gains].name}",
    )
    return ", ".join(part for part in parts if part)


def browse(turn: Turn, order: Order) -> None:
    shop = shop_here(turn)
    cards = [
        Card(
            item.name,
            what_it_does(turn, item),
            "yours" if is_a_repeat(turn, item) else f"{item.cost:,} F",
            command=f"buy {item.name}" if can_buy(turn, item) else "",
            label="Buy",
            chosen=is_a_repeat(turn, item),
        )
        for item in stock(turn)
    ]
    turn.narrate(shop.greeting)
    turn.log.append(Cards(shop.name, cards))
    turn.say(f"You have {floyds(turn.ted.floyds)}. `buy`, `sell` or `examine`.", tone="faint")


def buy(turn: Turn, order: Order) -> None:
    """Gear that beats what he has goes on at once."""
    goods = basket(order, turn.pack.items)
    for item, count in goods:
        if is_a_repeat(turn, item) or (count > 1 and not item.does):
            raise Refusal(f"One {item.name} is enough for anybody.")
        pockets.pocket(turn, item, count)
    turn.ted.floyds -= (total := bill(goods, turn.ted.floyds, floyds))
    left = f"{turn.ted.floyds:,}"
    turn.say(f"You buy: {labels(goods)}, for {floyds(total)}. You have {left} left.", tone="good")
    for item, _ in goods:
        if gear.is_better(turn, item):
            gear.put_on(turn, item)


def sell(turn: Turn, order: Order) -> None:
    for pick in order.picks:
        item, count = pockets.part_with(turn, pick)
        turn.ted.floyds += (paid := item.resale * count)
        turn.say(f"You sell: {label(item, count)}, for {floyds(paid)}.", tone="good", tight=True)
