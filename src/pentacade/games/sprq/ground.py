"""Items that lie in a room: getting, dropping and destroying them."""

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import listed
from pentacade.games.sprq import generosity, pockets
from pentacade.games.sprq.classic import bugs
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn


def placed(turn: Turn) -> Bag:
    room = turn.room
    return room.placed(turn.hero, turn.atlas().taken.get(room.id, {})) if room.items else {}


def lying_here(turn: Turn) -> Bag:
    bag = placed(turn)
    for heap in (turn.atlas().piles.get(turn.hero.room, {}), turn.floor().items):
        for item, count in heap.items():
            inventory.add(bag, item, count)
    return bag


def regrow(turn: Turn) -> None:
    if (item := turn.room.spawner) and item not in lying_here(turn):
        inventory.add(turn.floor().items, item)


def get(turn: Turn, order: Order) -> None:
    got = []
    for pick in order.picks:
        item = turn.pack.items[pick.noun.id]
        count = inventory.how_many(pick, lying_here(turn).get(item.id, 0), "There is")
        if pick.count is None:
            count = min(count, pockets.room_for(turn, item))
        if count:
            lift(turn, item, count)
            got.append(inventory.label(item, count))
    if not got:
        raise pockets.no_room(turn, item)
    turn.say(f"You pick up: {listed(got)}.", tone="good")
    if left := turn.pack.contents(lying_here(turn)):
        rest = inventory.labels(left)
        turn.say(f"Still here: {rest}.", tone="faint", tight=True)
    turn.tell_the_room(f"picks up: {listed(got)}.")


def lift(turn: Turn, item: Item, count: int) -> None:
    """Pick up the player's own first, so that what is shared is left for others."""
    pockets.pocket(turn, item, count)
    atlas, here = turn.atlas(), turn.room.id
    count -= inventory.remove(atlas.piles.get(here, {}), item.id, count)
    if not atlas.piles.get(here):
        atlas.piles.pop(here, None)
    if from_pack := min(count, placed(turn).get(item.id, 0)):
        inventory.add(atlas.taken.setdefault(here, {}), item.id, from_pack)
    inventory.remove(turn.floor().items, item.id, count - from_pack)


def floor_space(turn: Turn) -> int:
    return turn.pack.figures.floor_limit - sum(turn.floor().items.values())


def drop(turn: Turn, order: Order) -> None:
    if turn.mode.run:
        turn.say("Whatever is dropped here is gone for good.", tone="faint")
        destroy(turn, order)
        return
    dropped, is_shared = [], generosity.can_give(turn)
    # The bag goes last, so that `drop all` empties it first.
    for pick in sorted(order.picks, key=lambda pick: turn.pack.items[pick.noun.id].is_powerup):
        item, count = pockets.take_out(turn, pick)
        if item.essential:
            pockets.send_home(turn, item)
            continue
        if count > floor_space(turn):
            limit = turn.pack.figures.floor_limit
            raise Refusal(
                f"A room holds {limit} dropped items, and this one has no space for that."
            )
        heap = turn.floor().items if is_shared else turn.atlas().piles.setdefault(turn.room.id, {})
        inventory.add(heap, item.id, count)
        dropped.append(inventory.label(item, count))
    if not dropped:
        return
    turn.say(f"You put down: {listed(dropped)}.")
    if is_shared:
        turn.hero.has_given = True
        turn.tell_the_room(f"puts down: {listed(dropped)}.")
    else:
        turn.say(f"Nobody else can take it. {generosity.REASON}", tone="faint", tight=True)


def can_destroy(turn: Turn, item: Item) -> bool:
    return not item.is_powerup or bugs.can_destroy_powerups(turn)


def destroy(turn: Turn, order: Order) -> None:
    for pick in order.picks:
        if not can_destroy(turn, turn.pack.items[pick.noun.id]):
            raise Refusal(f"The {pick.noun.name} is a powerup, and can't be destroyed.")
        item, count = pockets.take_out(turn, pick, regardless=True)
        turn.say(f"You destroy: {inventory.label(item, count)}.", tight=True)
        if item.essential:
            pockets.send_home(turn, item)
