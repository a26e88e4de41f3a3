"""Passing things to another player: `give` and `toss`. A trade is two of these at once."""

from collections import Counter
from collections.abc import Sequence

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.commands import Order, Pick
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed
from pentacade.games.sprq import combat, generosity, pockets, using
from pentacade.games.sprq.coop import parties
from pentacade.games.sprq.documents import Goods
from pentacade.games.sprq.foes import Fight, aside
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn

MONEY = Noun("money", "dollars", "dollars", ("dollar",), secret=True)


def goods_named(turn: Turn, picks: Sequence[Pick]) -> Goods:
    goods = Goods()
    for pick in picks:
        if pick.noun.kind == MONEY.kind:
            goods.money += pick.count or turn.hero.money
        elif pick.noun.kind == "item":
            held = turn.hero.inventory.get(pick.noun.id, 0)
            inventory.add(goods.items, pick.noun.id, inventory.how_many(pick, held, "You have"))
        else:
            raise Refusal(f"The {pick.noun.name} isn't yours to give.")
    for item, _ in turn.pack.contents(goods.items):
        if item.essential:
            raise Refusal(f"Everyone has to find their own {item.name}.")
    if lacking := shortfall(turn, goods):
        raise Refusal(f"You haven't got {lacking}.")
    if goods != Goods() and not generosity.can_give(turn):
        raise Refusal(f"You can't give anything yet. {generosity.REASON}")
    return goods


def shortfall(turn: Turn, goods: Goods) -> str:
    hero = turn.hero
    short = {id: count for id, count in goods.items.items() if hero.inventory.get(id, 0) < count}
    lacking = Goods(short, goods.money if goods.money > hero.money else 0)
    return worded(turn, lacking) if lacking != Goods() else ""


def worded(turn: Turn, goods: Goods) -> str:
    names = [inventory.label(*stack) for stack in turn.pack.contents(goods.items)]
    return listed([*names, dollars(goods.money)] if goods.money else names) or "nothing"


def pockets_after(turn: Turn, out: Goods, back: Goods) -> Bag:
    return dict(Counter(turn.hero.inventory) - Counter(out.items) + Counter(back.items))


def exchange(one: Turn, given: Goods, other: Turn, returned: Goods) -> None:
    """All of it or, with a refusal, none."""
    for side, out, back in ((one, given, returned), (other, returned, given)):
        if not pockets.could_hold(side, after := pockets_after(side, out, back)):
            raise Refusal("That would leave ", side.signature, " with more than they can carry.")
        side.hero.inventory = after
        side.hero.money += back.money - out.money
        side.hero.has_given |= out != Goods()


def givable(turn: Turn) -> list[Noun]:
    return [*using.usable(turn), *([MONEY] if turn.mode.party else ())]


def takers(turn: Turn) -> list[Noun]:
    return [*using.targets(turn), *parties.players_here(turn)]


def give(turn: Turn, order: Order) -> None:
    """To anyone but a player, it is one more way to say `use`."""
    if not (order.target and order.target.kind == "player"):
        use_instead(turn, order)
        return
    combat.at_peace(turn)
    other, goods = parties.named(turn, order.target), goods_named(turn, order.picks)
    if other.battle:
        raise Refusal(other.signature, " is busy with a fight.")
    exchange(turn, goods, other, Goods())
    turn.say("You give ", other.signature, f": {worded(turn, goods)}.")
    other.say(turn.signature, f" gives you: {worded(turn, goods)}.", tone="good")


def use_instead(turn: Turn, order: Order) -> None:
    if len(order.picks) > 1 or order.noun.kind == MONEY.kind:
        raise Refusal("One thing at a time, unless it is for another player in co-op.")
    using.use(turn, order)


def toss(turn: Turn, order: Order) -> None:
    """Food, eaten on the spot. In a fight it is the thrower's move."""
    item = turn.pack.items[order.noun.id]
    if not (ally := parties.named(turn, order.target) if order.target else catcher(turn, item)):
        raise Refusal("Nobody in your party is here to catch it.")
    if ally.hero.melee not in ("", turn.hero.melee):
        raise Refusal(ally.signature, " is in a fight. `join` it first.")
    if not using.would_restore(ally, item):
        raise Refusal(f"The {item.name} would do nothing for ", ally.signature, ", so you keep it.")
    if turn.battle:
        combat.obey_ban(Fight(turn), "items")
    using.use_up(turn, item)
    gains = combat.recover(ally, item.hp, item.sp)
    ally.say(f"You catch the {item.name}, from ", turn.signature, ".", aside(gains, "good"))
    deed = f"You toss the {item.name}, and it is caught."
    if turn.battle:
        turn.battle.items_used = True
        combat.play_round(Fight(turn), deed, "lends a hand", gains=gains)
    else:
        turn.say(deed, aside(gains, "good"))


def catcher(turn: Turn, item: Item) -> Turn | None:
    """Whoever in the party needs it most."""

    def need(mate: Turn) -> int:
        hero = mate.hero
        return min(item.hp, hero.max_hp - hero.hp) + min(item.sp, hero.max_sp - hero.sp)

    in_reach = (it for it in parties.mates_here(turn) if it.hero.melee in ("", turn.hero.melee))
    return max(in_reach, key=need, default=None)
