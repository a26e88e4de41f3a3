"""Shops: what one stocks, and paying for it."""

from collections.abc import Callable, Mapping

from pentacade.engine.adventure.stocked import ItsItem
from pentacade.engine.commands import Order
from pentacade.engine.conditions import ItemId
from pentacade.engine.errors import Refusal
from pentacade.engine.packs.fields import Line, Model, Some, Text


class Shop(Model):
    name: Line
    greeting: Text
    stock: Some[ItemId]


def basket(order: Order, items: Mapping[str, ItsItem]) -> list[tuple[ItsItem, int]]:
    if any(pick.count is None for pick in order.picks):
        raise Refusal(f"Say what and how many, as in `buy 2 {order.noun.name}`.")
    return [(items[pick.noun.id], pick.count or 1) for pick in order.picks]


def bill(goods: list[tuple[ItsItem, int]], purse: int, money: Callable[[int], str]) -> int:
    """What they come to, if the purse will stretch to it."""
    total = sum(item.cost * count for item, count in goods)
    if total > purse:
        raise Refusal(f"That comes to {money(total)}, and you have {money(purse)}.")
    return total
