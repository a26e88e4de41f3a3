"""How a bot spends its money before a boss."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from pentacade.games.sprq import pockets, shops
from pentacade.games.sprq.bots.walker import Walker
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.items import Item

_FARES = 6
"""Money kept back for getting about."""
_MOST_CARRIED = 100
"""However large a pack makes the pockets."""


def provision(bot: Walker, boss: Boss, *, use_clue: bool) -> None:
    """Fill the pockets with the boss's known weaknesses, as many as it will take, and then food."""
    if boss.falls_to:
        return
    weapons = boss.weaknesses if use_clue and boss.clue.flag in bot.hero.flags else ()
    on_sale = _shops(bot, boss)
    wanted = _shopping_list(bot, boss, [item for item in weapons if item in on_sale], on_sale)
    for item_id in sorted(wanted, key=lambda id: not bot.pack.items[id].is_powerup):
        item = bot.pack.items[item_id]
        if wanted[item_id] <= bot.hero.inventory.get(item_id, 0):
            continue
        here = bot.turn.room.shop
        if (here and item_id in here.stock) or bot.walk_to(on_sale[item_id]):
            _sell_the_rest(bot, wanted, weapons)
            _buy(bot, item, wanted[item_id] - bot.hero.inventory.get(item_id, 0))


def stock_up_on_soup(bot: Walker) -> None:
    """Where things are thrown: half a pocketful of the cheapest, if there is a shop here."""
    missiles = [item for item in shops.stock(bot.turn) if item.damage and not item.is_powerup]
    if soup := min(missiles, key=lambda item: item.cost, default=None):
        _buy(bot, soup, pockets.capacity(bot.turn) // 2 - bot.hero.inventory.get(soup.id, 0))


def rest(bot: Walker, boss: Boss) -> None:
    hero, haven = bot.hero, bot.pack.regions[bot.pack.lairs[boss.id].region].respawn
    if (hero.hp < hero.max_hp or hero.sp < hero.max_sp) and haven in bot.round_trips():
        bot.walk_to(haven)


def _shops(bot: Walker, boss: Boss) -> dict[str, str]:
    """For each item on sale in a region no harder than the boss's, its nearest shop."""
    pack = bot.pack
    hardest = inf if bot.turn.mode.run else pack.regions[pack.lairs[boss.id].region].level
    rooms = [r for r in pack.rooms.values() if r.shop and pack.regions[r.region].level <= hardest]
    steps = bot.round_trips() if rooms else {}
    furthest_first = sorted((r for r in rooms if r.id in steps), key=lambda room: -steps[room.id])
    return {item: room.id for room in furthest_first if room.shop for item in room.shop.stock}


def _shopping_list(
    bot: Walker, boss: Boss, weapons: Sequence[str], on_sale: dict[str, str]
) -> Counter[str]:
    """What to be carrying afterwards, within the hero's means."""
    pack, hero = bot.pack, bot.hero
    goods = [item for item in pack.items.values() if item.id in on_sale]
    held = {id: count for id, count in hero.inventory.items() if bot.can_spare(pack.items[id])}
    money = hero.money - _FARES
    capacity = pockets.capacity(bot.turn)
    wanted: Counter[str] = Counter()

    bigger = [
        item for item in goods if item.capacity > capacity and item.cost + boss.purse // 2 <= money
    ]
    if bag := min(bigger, key=lambda item: item.cost, default=None):
        wanted[bag.id], money, capacity = 1, money - bag.cost, bag.capacity
    slots = (
        min(capacity, _MOST_CARRIED) - pockets.load(bot.turn, hero.inventory) + sum(held.values())
    )

    def add(item: Item, most: int) -> None:
        nonlocal money, slots
        for _ in range(min(most, slots)):
            price = 0 if wanted[item.id] < held.get(item.id, 0) else item.cost
            if price <= money:
                wanted[item.id] += 1
                money, slots = money - price, slots - 1

    food = sorted((item for item in goods if item.kind == "healing"), key=lambda item: item.cost)
    for soup in [item for item in food if item.sp][:1]:
        add(soup, min(3, slots // 6) if weapons else slots // 3)
    cures = sorted((i for i in food if i.hp), key=lambda item: -min(item.hp, hero.max_hp - 10))
    if weapons:
        for cure in cures[:1]:
            add(cure, 1 + boss.level // 4)
        per_round = max(1, sum(pack.items[weapon].sting for weapon in weapons))
        for _ in range(min(boss.hp // per_round + 2, slots * 4 // 5 // len(weapons))):
            for weapon in weapons:
                add(pack.items[weapon], 1)
    for cure in cures:
        add(cure, slots)
    return wanted


def _sell_the_rest(bot: Walker, wanted: Counter[str], weapons: Sequence[str]) -> None:
    for item, count in bot.turn.pack.contents(bot.hero.inventory):
        if bot.can_spare(item) and item.id not in weapons and count > wanted[item.id]:
            bot.do(f"sell {count - wanted[item.id]} {item.name}")


def _buy(bot: Walker, item: Item, count: int) -> None:
    affordable = bot.hero.money // item.cost if item.cost else count
    if (count := min(count, affordable, pockets.room_for(bot.turn, item))) > 0:
        bot.do(f"buy {count} {item.name}" if count > 1 else f"buy {item.name}")
