"""The four bugs of 1.0. They are rules like any other, and this is the whole of each."""

from pentacade.games.sprq.classic.rewriting import NONE
from pentacade.games.sprq.documents import Battle
from pentacade.games.sprq.schema.foes import Foe
from pentacade.games.sprq.turn import Turn

MOST_STORED = 5


# Walls: after you beat a room's foe, walking into a wall brings it back.


def note_victory(turn: Turn, battle: Battle) -> None:
    if "walls" in turn.mode.bugs and not battle.is_boss:
        turn.atlas().beaten[turn.room.id] = battle.foe


def foe_in_the_wall(turn: Turn) -> Foe | None:
    return turn.pack.foes.get(turn.atlas().beaten.get(turn.room.id, ""))


# Battle storage: leaving a lair during the boss's delay doesn't call it off, so coming back stacks
# another. They are all fought at once, and each has a purse.


def stores_battles(turn: Turn) -> bool:
    return "battle-storage" in turn.mode.bugs


def bosses_waiting(turn: Turn, boss: Foe) -> int:
    """With the one that is met on walking in."""
    stored = turn.hero.approach
    if stores_battles(turn) and stored and stored.boss == boss.id:
        return min(MOST_STORED, stored.copies + 1)
    return 1


# Fragile powerups: they can be destroyed, even one that the rest of the load depends on.


def can_destroy_powerups(turn: Turn) -> bool:
    return "fragile-powerups" in turn.mode.bugs


# None: an inventory with nothing in it holds an item of that name.


def count_nothing(turn: Turn) -> None:
    if "none" not in turn.mode.bugs:
        return
    inventory = turn.hero.inventory
    if not inventory:
        inventory[NONE.id] = 1
        turn.say(f"You are carrying: {NONE.name}.", tone="faint", tight=True)
    elif len(inventory) > 1:
        inventory.pop(NONE.id, None)
