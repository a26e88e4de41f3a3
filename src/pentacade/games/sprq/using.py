"""`use`: on oneself, on a foe, on the scenery, or on a distant room."""

from pentacade.engine.adventure import inventory
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.sprq import combat, exits, foes, holes, pockets, quest, scenery
from pentacade.games.sprq.classic import delay
from pentacade.games.sprq.foes import Fight, aside
from pentacade.games.sprq.looking import SELF
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn

_THROWS = (
    "You let fly with the {}.",
    "Out comes the {}.",
    "You deploy the {}, as directed.",
    "The {} finds its mark.",
    "You present the {}, with force.",
    "You wade in with the {}.",
    "You make your point with the {}.",
)
_EATEN = "You make short work of the {}."
_SHARED = "You gulp half of the {}, and throw the rest."


def items_to_hand(turn: Turn) -> list[Item]:
    """What is carried and, with a satellite, what is stored."""
    bag = turn.hero.inventory
    if turn.has_power("remote-storage"):
        bag = turn.locker | bag
    return [item for item, _ in turn.pack.contents(bag)]


def usable(turn: Turn) -> list[Noun]:
    things = [] if turn.battle or delay.looming(turn) else scenery.in_sight(turn)
    return [*(item.noun for item in items_to_hand(turn)), *things]


def targets(turn: Turn) -> list[Noun]:
    if turn.battle:
        return [*foes.opponents(turn), SELF]
    if boss := delay.looming(turn):
        return [boss.noun, SELF]
    can_dig = any(item.power == "dig" for item in items_to_hand(turn))
    return [*scenery.in_sight(turn), *(exits.visited_rooms(turn) if can_dig else ()), SELF]


def would_restore(turn: Turn, item: Item) -> bool:
    hero = turn.hero
    return bool((item.hp and hero.hp < hero.max_hp) or (item.sp and hero.sp < hero.max_sp))


def works_in_battle(turn: Turn, item: Item) -> bool:
    hurts = combat.item_blow(Fight(turn), item, ()) is not combat.NO_BLOW
    return hurts or item.power == "block" or would_restore(turn, item)


def use(turn: Turn, order: Order) -> None:
    if order.noun.kind == "thing":
        scenery.operate(turn, turn.room.things[order.noun.id])
        return
    item, target = turn.pack.items[order.noun.id], order.target
    if (boss := delay.looming(turn)) and item.id == boss.falls_to:
        delay.end(turn)
    if turn.battle:
        _use_in_battle(turn, item)
    elif target and target.kind == "thing":
        _use_on_thing(turn, item, target)
    elif target and target.kind == "room":
        if item.power != "dig":
            raise Refusal(f"The {item.name} won't reach that far.")
        holes.dig(turn, turn.pack.rooms[target.id])
        use_up(turn, item)
    else:
        _use_alone(turn, item)


def _use_in_battle(turn: Turn, item: Item) -> None:
    fight = Fight(turn)
    combat.obey_ban(fight, "items")
    if not works_in_battle(turn, item):
        advice = " Only one thing will. `flee`, and see the `quest`." if fight.foe.falls_to else ""
        raise Refusal(f"The {item.name} would do nothing right now, so you keep it.{advice}")
    fight.battle.items_used = True
    if item.id == fight.foe.falls_to:
        _clinch(fight, item)
        return
    blow = combat.item_blow(fight, item, fight.weak_to)
    if blow.stings and isinstance(fight.foe, Boss):
        quest.set_flag(turn, fight.foe.clue.flag)  # A lucky guess is as good as a clue.
    use_up(turn, item)
    gains = combat.recover(turn, item.hp, item.sp)
    if item.kind == "healing" and gains:
        deed = _SHARED if blow.damage else _EATEN
    else:
        deed = turn.wording(_THROWS)
    blocked = item.power == "block" and fight.intent.bans != "blocking"
    deed, seen = deed.format(item.name), f"uses the {item.name}"
    combat.play_round(fight, deed, seen, blow, gains=gains, blocked=blocked)


def _clinch(fight: Fight, item: Item) -> None:
    """It lasts until the last of them has seen it."""
    turn, deed = fight.turn, f"You show the {item.name} to the nearest."
    if fight.battle.copies == 1:
        _spend(turn, item)
        deed = fight.foe.clincher.replace("\n\n", " ")
    combat.play_round(fight, deed, f"uses the {item.name}", combat.item_blow(fight, item, ()))


def _use_on_thing(turn: Turn, item: Item, target: Noun) -> None:
    if item.id not in turn.hero.inventory:
        raise Refusal(f"That needs doing by hand: `fetch {item.name}` first.")
    reaction = scenery.reaction_to(turn, item, turn.room.things[target.id])
    if reaction is None:
        raise Refusal(f"That is no use here, so you keep the {item.name}.")
    scenery.react(turn, reaction)


def _use_alone(turn: Turn, item: Item) -> None:
    if would_restore(turn, item):
        use_up(turn, item)
        gains = combat.recover(turn, item.hp, item.sp)
        turn.say(f"You take a moment over the {item.name}.", aside(gains, "good"))
        return
    if item.kind != "healing" and not delay.looming(turn):
        for thing in turn.room.things_in_sight(turn.hero):
            if reaction := scenery.reaction_to(turn, item, thing):
                scenery.react(turn, reaction)
                return
    raise Refusal(_why_not(item))


def _why_not(item: Item) -> str:
    if item.power == "dig":
        return f"Say where it should lead: `use {item.name} on ROOM`, for a room you have visited."
    if item.is_powerup and (item.power or not item.damage):
        return f"The {item.name} works by itself, as long as you carry it."
    if item.kind == "healing":
        return f"You couldn't manage another mouthful, so you keep the {item.name}."
    if item.damage:
        return f"Save the {item.name} for a fight."
    return f"Nothing here calls for the {item.name}."


def use_up(turn: Turn, item: Item) -> None:
    _spend(turn, item)
    if item.essential and not item.is_powerup:
        pockets.send_home(turn, item)


def _spend(turn: Turn, item: Item) -> None:
    if not item.is_powerup and not inventory.remove(turn.hero.inventory, item.id):
        inventory.remove(turn.locker, item.id)
