"""Items that an edit has taken out of a pack are kept for the player, in case they come back."""

from collections.abc import Mapping
from typing import Any

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.inventory import Bag, Item
from pentacade.engine.context import Context
from pentacade.engine.prose import listed


def shelve_missing(
    context: Context[Any], items: Mapping[str, Item], shelf: Bag, carried: Bag, *others: Bag
) -> None:
    """Only what is carried needs this. In storage or on the ground, it just lies unseen."""
    for item in sorted(shelf.keys() & items.keys()):
        inventory.add(carried, item, shelf.pop(item))
        context.say(f"The world has changed: you have your {items[item].name} back.", tone="good")
    gone: set[str] = set()
    for bag in (carried, *others):
        for item in bag.keys() - items.keys():
            inventory.add(shelf, item, bag.pop(item))
            gone.add(item)
    if gone:
        news = f"The world has changed, and no longer has: {listed(sorted(gone))}."
        context.say(news, " If that is undone, you will get yours back.", tone="warning")
