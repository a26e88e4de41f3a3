"""Storing items at one shop and fetching them at any, or anywhere by satellite.

In a mode with lockers, each shop has its own.
"""

from pentacade.engine.adventure import inventory
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed
from pentacade.games.sprq import pockets
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn


def in_reach(turn: Turn) -> bool:
    has_a_locker = bool(turn.hero.lockers) or not turn.mode.lockers
    return turn.room.has_storage or (has_a_locker and turn.has_power("remote-storage"))


def stored(turn: Turn) -> list[Noun]:
    """What is in another locker is understood too, so that the refusal can say where."""
    bags = (turn.locker_at(shop) for shop in turn.hero.lockers)
    elsewhere = [noun.unlisted for bag in bags for noun in turn.pack.nouns_in(bag)]
    return turn.pack.nouns_in(turn.locker) + elsewhere


def space(turn: Turn) -> int:
    return max(0, pockets.storage_capacity(turn) - pockets.load(turn, turn.locker))


def can_store(item: Item) -> bool:
    """A powerup takes no slot, and works only while carried, so there is no point."""
    return not item.is_powerup


def show(turn: Turn, order: Order) -> None:
    limit, rooms = pockets.storage_capacity(turn), turn.pack.rooms
    lockers = {f"At {rooms[id].name}": turn.locker_at(id) for id in turn.hero.lockers}
    used = {title: bag for title, bag in lockers.items() if bag} or {"In storage": turn.locker}
    turn.log += (pockets.table(turn, title, bag, limit) for title, bag in used.items())


def _open_locker(turn: Turn) -> None:
    hero = turn.hero
    if turn.mode.lockers and turn.room.has_storage:
        hero.lockers = [*(shop for shop in hero.lockers if shop != hero.room), hero.room]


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
    _open_locker(turn)
    where = "It stays in that locker" if turn.mode.lockers else "Any shop can `fetch` it"
    turn.say(f"You store: {inventory.labels(stacks)}. {where}.")


def fetch(turn: Turn, order: Order) -> None:
    fetched = []
    for pick in order.picks:
        item = turn.pack.items[pick.noun.id]
        holders = [shop for shop in turn.hero.lockers if item.id in turn.locker_at(shop)]
        if holders and item.id not in turn.locker:
            raise Refusal(f"That is in your locker at {turn.pack.rooms[holders[0]].name}.")
        count = inventory.how_many(pick, turn.locker.get(item.id, 0), "You have stored")
        pockets.pocket(turn, item, count)
        inventory.remove(turn.locker, item.id, count)
        fetched.append(inventory.label(item, count))
    _open_locker(turn)
    turn.say(f"You fetch: {listed(fetched)}.", tone="good")
