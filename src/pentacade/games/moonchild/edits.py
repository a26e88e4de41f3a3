"""Bringing a save into line with a pack that has been edited since it was last played."""

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.adventure.shelving import shelve_missing
from pentacade.games.moonchild.battle.fight import Fight
from pentacade.games.moonchild.turn import Turn


def catch_up(turn: Turn) -> None:
    ted, items = turn.ted, turn.pack.items
    if turn.pack.renamed:
        _follow_renames(turn)
    shelve_missing(turn, items, turn.trail.shelved, ted.inventory)
    worn = ted.worn.items()
    ted.worn = {slot: id for slot, id in worn if id in ted.inventory and items[id].slot == slot}
    ted.hp, ted.mp = min(ted.hp, turn.maximum.hp), min(ted.mp, turn.maximum.mp)
    _mend_places(turn)
    _mend_battle(turn)


def _follow_renames(turn: Turn) -> None:
    ted, trail, pack = turn.ted, turn.trail, turn.pack
    current = pack.current_id

    def by_room(bags: dict[str, Bag]) -> dict[str, Bag]:
        return {current("rooms", room): inventory.renamed(bag, pack) for room, bag in bags.items()}

    ted.planet = current("planets", ted.planet)
    ted.room, ted.came_from = current("rooms", ted.room), current("rooms", ted.came_from)
    for table in ("flags", "bosses", "roadies", "deeds"):
        ted.flags = {current(table, flag) for flag in ted.flags}
    ted.paid = {current("roadies", roadie) for roadie in ted.paid}
    ted.inventory = inventory.renamed(ted.inventory, pack)
    ted.worn = {slot: current("items", item) for slot, item in ted.worn.items()}
    if battle := ted.battle:
        battle.foe = current("bosses" if battle.is_boss else "foes", battle.foe)
    trail.visited = {current("rooms", room) for room in trail.visited}
    trail.taken, trail.piles = by_room(trail.taken), by_room(trail.piles)
    trail.shelved = inventory.renamed(trail.shelved, pack)
    trail.hints = {current("goals", goal): given for goal, given in trail.hints.items()}


def _mend_places(turn: Turn) -> None:
    """The van takes in Ted, and whatever he left, from any room that is gone."""
    ted, trail, pack = turn.ted, turn.trail, turn.pack
    van = pack.story.van
    if ted.room not in pack.rooms:
        turn.say("The world has changed, and the room that you were in is gone.", tone="warning")
        ted.room, ted.battle = van, None
    ted.planet = turn.room.planet or ted.planet
    if ted.planet not in pack.planets:
        ted.planet = next(iter(pack.planets))
    if ted.came_from not in pack.rooms:
        ted.came_from = van
    trail.visited |= {ted.room, turn.planet.landing}
    for room in sorted(trail.piles.keys() - pack.rooms.keys()):
        inventory.pour(trail.piles.pop(room), trail.piles.setdefault(van, {}))
        turn.say("A room where you left things is gone. They are in the van.", tone="warning")


def _mend_battle(turn: Turn) -> None:
    if not (battle := turn.ted.battle):
        return
    if battle.foe not in (turn.pack.bosses if battle.is_boss else turn.pack.foes):
        turn.say("The world has changed, and the foe that you faced is gone.", tone="warning")
        turn.ted.battle = None
        return
    battle.rating = min(battle.rating, len(turn.pack.figures.ratings) - 1)
    battle.hp = min(battle.hp, Fight(turn).max_hp)
