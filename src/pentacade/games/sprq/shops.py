"""Buying and selling."""

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.shops import Shop, basket, bill
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span, Table
from pentacade.games.sprq import pockets, prices
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn


def shop_here(turn: Turn) -> Shop:
    if turn.room.shop is None:
        raise Refusal("There is no shop here. The `map` marks those that you have found.")
    return turn.room.shop


def stock(turn: Turn) -> list[Item]:
    shop = turn.room.shop
    return [prices.priced(turn, turn.pack.items[id]) for id in shop.stock] if shop else []


def for_sale(turn: Turn) -> list[Noun]:
    return [item.noun for item in stock(turn)]


def browse(turn: Turn, order: Order) -> None:
    shop = shop_here(turn)
    rows = [
        (
            Span(item.name, "thing"),
            Span(dollars(item.cost), "plain" if item.cost <= turn.hero.money else "faint"),
            Span(item.figures, "faint"),
        )
        for item in stock(turn)
    ]
    turn.narrate(shop.greeting)
    turn.log.append(Table(shop.name, rows))
    if rise := prices.rise(turn):
        turn.say(f"Prices are up {rise}% on what they were.", tone="warning")
    example = f"buy 2 {rows[0][0].text}"
    purse = dollars(turn.hero.money)
    turn.say(f"You have {purse}. Try `{example}`, `sell` or `store`.", tone="faint")


def buy(turn: Turn, order: Order) -> None:
    goods = basket(order, {item.id: item for item in stock(turn)})
    for item, count in goods:
        pockets.pocket(turn, item, count)
    total = bill(goods, turn.hero.money, dollars)
    turn.hero.money -= total
    bought, left = inventory.labels(goods), dollars(turn.hero.money)
    turn.say(f"You buy {bought} for {dollars(total)}, and have {left} left.", tone="good")


def sell(turn: Turn, order: Order) -> None:
    for pick in order.picks:
        item, count = pockets.take_out(turn, pick)
        if item.essential:
            raise Refusal(f"Nobody will buy the {item.name}. It looks as if you'll need it.")
        paid = item.resale * count
        turn.hero.money += paid
        sold = inventory.label(item, count)
        turn.say(f"You sell {sold} for {dollars(paid)}.", tone="good", tight=True)
