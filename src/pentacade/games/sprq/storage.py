"""Storing items at one shop and fetching them at any, or anywhere by satellite."""

from pentacade.engine.adventure import inventory
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed
from pentacade.games.sprq import pockets
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn


def in_reach(turn: Turn) -> bool:
    return turn.room.shop is not None or turn.has_power("remote-storage")


def stored(turn: Turn) -> list[Noun]:
    return turn.pack.nouns_in(turn.locker)


def space(turn: Turn) -> int:
    return pockets.storage_capacity(turn) - pockets.load(turn, turn.locker)


def can_store(item: Item) -> bool:
    """A powerup takes no slot, and works only while carried, so there is no point."""
    return not item.is_powerup


def show(turn: Turn, order: Order) -> None:
    turn.log.append(pockets.table(turn, "In storage", turn.locker, pockets.storage_capacity(turn)))


def store(turn: Turn, order: Order) -> None:
    picks = [pick for pick in order.picks if can_store(turn.pack.items[pick.noun.id])]
    if not picks:
        raise Refusal("A powerup takes no room in your pockets, so keep it with you.")
    stacks = [pockets.take_out(turn, pick) for pick in picks]
    if sum(count for _, count in stacks) > space(turn):
        limit = pockets.storage_capacity(turn)
        raise Refusal(f"Your storage holds {limit} items, and has room for {space(turn)} more.")
    for item, count in stacks:
        inventory.add(turn.locker, item.id, count)
    turn.say(f"You store: {inventory.labels(stacks)}. Any shop can `fetch` it.")


def fetch(turn: Turn, order: Order) -> None:
    fetched = []
    for pick in order.picks:
        item = turn.pack.items[pick.noun.id]
        count = inventory.how_many(pick, turn.locker.get(item.id, 0), "You have stored")
        pockets.pocket(turn, item, count)
        inventory.remove(turn.locker, item.id, count)
        fetched.append(inventory.label(item, count))
    turn.say(f"You fetch: {listed(fetched)}.", tone="good")
