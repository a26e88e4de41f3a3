"""The players that were saved in the file."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.conversion import SavedPlayer
from pentacade.games.sprq import foes
from pentacade.games.sprq.documents import Hero
from pentacade.games.sprq.importing.enemies import Enemies
from pentacade.games.sprq.importing.items import Items
from pentacade.games.sprq.importing.places import Places
from pentacade.games.sprq.importing.records import Record
from pentacade.games.sprq.importing.report import Repair, quoted
from pentacade.games.sprq.importing.rules import CAPACITY, START
from pentacade.games.sprq.turn import Turn

_MODES = ("classic", "patched", "standard", "coop", "randomizer")
"""By the original's numbers."""
_IN_THE_LOCKER = "In Locker"


class _Fight(Struct, frozen=True):
    foe: str
    hp: int
    charge: int


def saved_players(
    file: Record, places: Places, items: Items, enemies: Enemies
) -> list[SavedPlayer]:
    players = []
    for name, fields in file.table("players").items():
        record = file.adopt(f"player {quoted(name)}", fields)
        battle = record.part("battle")
        hero = _hero(record, _room(record, battle, places), items)
        locker = items.bag(record.counts("lockerItems"), record)
        fight = _fight(record, battle, enemies)
        players.append(SavedPlayer(name, partial(_restore, hero, locker, fight)))
    return players


def _hero(record: Record, room: str, items: Items) -> Hero:
    max_hp, max_sp = _maximum(record, "hp", least=1), _maximum(record, "sp", least=0)
    record.pass_over("name", "frozen", "defMul")  # The last two hold for a moment of a fight.
    return Hero(
        mode=_mode(record),
        room=room,
        came_from=room,
        hp=record.number("hp", max_hp, least=1, most=max_hp),
        max_hp=max_hp,
        sp=record.number("sp", max_sp, most=max_sp),
        max_sp=max_sp,
        attack=record.number("atk", START["attack"]),
        defence=record.number("defStat", START["defence"]),
        money=record.number("money", 0),
        level=record.number("level", 1, least=1),
        xp=record.number("xp", 0),
        points=record.number("levelpoints", 0),
        inventory=_inventory(record, items),
    )


def _maximum(record: Record, stat: str, least: int) -> int:
    """One that is missing must not cut down what the player has."""
    current = Record.scratch({stat: record.peek(stat)}).number(stat, 0)
    return record.number(f"max{stat.upper()}", max(START[stat], current), least)


def _mode(record: Record) -> str:
    mode = _MODES[record.number("mode", _MODES.index("standard"), most=len(_MODES) - 1)]
    if mode != "randomizer":
        return mode
    record.note(Repair.FILLED, "the end of a Randomizer run would wipe them, so they play SP")
    return "standard"


def _room(record: Record, battle: Record, places: Places) -> str:
    name, before = record.name("location"), battle.name("backupLocation")
    if name == _IN_THE_LOCKER and name not in places.rooms.ids:
        name = before
    if room := name and places.rooms.find(name, record):
        return room
    fault = f"there is no room {quoted(name)}" if name else "they are in no room"
    record.note(Repair.FILLED, f"{fault}, so they go on from {places.rooms.title(places.start)}")
    return places.start


def _inventory(record: Record, items: Items) -> Bag:
    """A powerup that has been used is simply carried, and capacity comes from what is carried."""
    powerups = dict.fromkeys(items.bag(record.counts("powerups"), record), 1)
    bag = items.bag(record.counts("items"), record)
    for item in powerups:
        bag[item] = bag.get(item, 0) + 1
    capacity = max([CAPACITY, *(items.tables[item].get("capacity", 0) for item in bag)])
    if (saved := record.number("itemCapacity", capacity)) != capacity:
        record.note(Repair.FILLED, f"they could carry {saved}, and their bags now hold {capacity}")
    return bag


def _fight(record: Record, battle: Record, enemies: Enemies) -> _Fight | None:
    """The rest of a saved battle is a copy of the enemy's record, and a clock."""
    is_fighting = (record.name("state") or "").strip().lower() == "battle"
    name, fight = battle.name("name"), None
    foe = enemies.find(name, record) if name and is_fighting else None
    if foe and foe not in enemies.unfinished:
        full = (enemies.foes | enemies.bosses)[foe]["hp"]
        fight = _Fight(foe, battle.number("hp", full, 1, full), battle.optional_number("charge"))
    elif is_fighting:
        against = quoted(name) if name else "nobody"
        record.note(Repair.LEFT_OUT, f"their fight with {against}, who is no enemy in this world")
    battle.pass_over(*battle)
    return fight


def _restore(hero: Hero, locker: Bag, fight: _Fight | None, turn: Turn) -> None:
    turn.become(turn.put(turn.player.id, replace(hero)))
    turn.atlas().visited.add(hero.room)
    turn.locker.update(locker)
    if fight:
        foes.begin_battle(turn, turn.pack.bosses.get(fight.foe) or turn.pack.foes[fight.foe])
        resumed = foes.Fight(turn)
        resumed.battle.hp, resumed.battle.charge = fight.hp, fight.charge
        resumed.choose_intent()
