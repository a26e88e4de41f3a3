"""Buying and selling."""

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.shops import Shop, basket, bill
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span, Table
from pentacade.games.sprq import pockets
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn


def shop_here(turn: Turn) -> Shop:
    if turn.room.shop is None:
        raise Refusal("There is no shop here. The `map` marks those that you have found.")
    return turn.room.shop


def stock(turn: Turn) -> list[Item]:
    return [turn.pack.items[item] for item in turn.room.shop.stock] if turn.room.shop else []


def for_sale(turn: Turn) -> list[Noun]:
    return [item.noun for item in stock(turn)]


def browse(turn: Turn, order: Order) -> None:
    shop = shop_here(turn)
    rows = [
        (
            Span(item.name, "thing"),
            Span(f"${item.cost}", "plain" if item.cost <= turn.hero.money else "faint"),
            Span(item.figures, "faint"),
        )
        for item in stock(turn)
    ]
    turn.narrate(shop.greeting)
    turn.log.append(Table(shop.name, rows))
    example = f"buy 2 {rows[0][0].text}"
    turn.say(f"You have ${turn.hero.money}. Try `{example}`, `sell` or `store`.", tone="faint")


def buy(turn: Turn, order: Order) -> None:
    goods = basket(order, turn.pack.items)
    for item, count in goods:
        pockets.pocket(turn, item, count)
    total = bill(goods, turn.hero.money, "${}".format)
    turn.hero.money -= total
    bought = inventory.labels(goods)
    turn.say(f"You buy {bought} for ${total}, and have ${turn.hero.money} left.", tone="good")


def sell(turn: Turn, order: Order) -> None:
    for pick in order.picks:
        item, count = pockets.take_out(turn, pick)
        if item.essential:
            raise Refusal(f"Nobody will buy the {item.name}. It looks as if you'll need it.")
        paid = item.resale * count
        turn.hero.money += paid
        turn.say(f"You sell {inventory.label(item, count)} for ${paid}.", tone="good", tight=True)
