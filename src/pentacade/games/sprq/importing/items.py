"""Items, and the shops and dispensers that they come from."""

from collections.abc import Mapping

from pentacade.engine.conversion import Table
from pentacade.engine.words import words
from pentacade.games.sprq.importing.catalogue import Catalogue
from pentacade.games.sprq.importing.records import LARGEST, Record
from pentacade.games.sprq.importing.report import Repair, quoted
from pentacade.games.sprq.importing.wording import as_id, as_name, as_noun

# The original's engine knows these by name.
_CONTAINERS = ("bag", "suitcase")
_LIGHT = "flashlight"

_TYPES = ("battle", "any", "powerup", "special", "hole")
_USELESS = "It does nothing that you can discover."


class Items(Catalogue):
    def __init__(self, file: Record) -> None:
        super().__init__("item", file.table("items"), file, _item_name)
        self.tables = {id: _item(self.names[id], record) for id, record in self.records.items()}

    def obtain(self, reference: str, source: Record) -> str:
        """The original hands out items that it doesn't define, so each is made a trinket."""
        if found := self.find(reference, source):
            return found
        id = self.add(reference, _item_name(reference, None))
        self.tables[id] = {"name": self.names[id], "kind": "special", "text": _USELESS}
        source.note(Repair.FILLED, f"there was no item {quoted(reference)}; now it is a trinket")
        return id

    def has_name(self, name: str) -> bool:
        return words(name) in self._said

    def bag(self, counts: Mapping[str, int], source: Record) -> dict[str, int]:
        bag: dict[str, int] = {}
        for reference, count in counts.items():
            id = self.obtain(reference, source)
            bag[id] = min(LARGEST, bag.get(id, 0) + count)
        return bag


def _item_name(key: str, record: Record | None) -> str:
    """A comma would make it two things to `get`."""
    name = (record.name("name") if record else None) or key
    return as_noun(as_name(name.replace("_", " ").replace(",", " ")), "item")


def _item(name: str, record: Record) -> Table:
    cost = record.number("cost", 0)
    match _type_of(record):
        case "any":
            restores = {key: record.optional_number(key) for key in ("hp", "sp")}
            use = {"kind": "healing", **_damage(record), **restores, "text": "It looks nourishing."}
        case "special" if name.lower() == _LIGHT:
            text = "It shows every way out, and is handy in a fight."
            use = {"kind": "powerup", **_damage(record), "power": "light", "text": text}
        case "powerup" if name.lower() in _CONTAINERS:
            text = "It lets you carry more."
            use = {"kind": "powerup", "capacity": record.number("data", 0), "text": text}
        case "powerup":
            use = {"kind": "powerup", "text": _USELESS}
        case "hole":
            use = {"kind": "special", "text": _USELESS}
        case _:
            use = {"kind": "battle", **_damage(record)}
            use["text"] = "It is for throwing in a fight." if use["damage"] else _USELESS
    record.pass_over(*(key for key in ("atk", "hp", "sp", "data") if record.peek(key) in (0, "0")))
    table = {"name": name, "kind": use["kind"], "cost": cost, **use}
    return {key: value for key, value in table.items() if value}


def _type_of(record: Record) -> str:
    written = record.name("type")
    if written and written.strip().lower() in _TYPES:
        return written.strip().lower()
    restores = record.peek("hp") or record.peek("sp")
    guess = "any" if restores else "powerup" if record.peek("atk") is None else "battle"
    found = quoted(written) if written else "missing"
    record.note(Repair.FILLED, f'"type" is {found}, so it was taken as {quoted(guess)}')
    return guess


def _damage(record: Record) -> Table:
    attack = record.optional_number("atk", least=-LARGEST)
    return {"damage": abs(attack), "power": "pierce" if attack < 0 else None}


def shops(file: Record, rooms: Catalogue, items: Items) -> dict[str, Table]:
    """By room."""
    found: dict[str, Table] = {}
    for place, wares in file.table("shops").items():
        shop = file.adopt(f"shop {quoted(place)}", None)
        room = rooms.find(place, shop)
        stock = items.find_each(shop.names_in("stock", wares), shop, "item")
        if room is None or room in found or not stock:
            why = "it has no room of its own" if stock else "it has nothing to sell"
            shop.note(Repair.LEFT_OUT, f"the whole shop, since {why}")
        else:
            found[room] = {"name": "the counter", "greeting": "Have a look round.", "stock": stock}
    return found


def dispensers(file: Record, rooms: Catalogue, items: Items) -> dict[str, Table]:
    """By room, the keys that put one there."""
    tables = file.adopt("dispensers", file.take("dispensers"))
    found: dict[str, Table] = {}
    for key, places in tables.table("rooms").items():
        source = file.adopt(f"dispenser {quoted(key)}", None)
        gives = items.bag(tables.counts(key), source)
        name = as_noun(as_name(key), "machine")
        while items.has_name(name):
            name = f"{name} dispenser"
            source.note(Repair.RENAMED, f"it is now {quoted(name)}, since an item has its name")
        for room in rooms.find_each(source.names_in("rooms", places), source, "room"):
            if room in found or not gives:
                why = "that room has a dispenser already" if gives else "it has nothing to give"
                source.note(Repair.LEFT_OUT, f"the one in {rooms.title(room)}, since {why}")
            else:
                found[room] = _dispenser(name, gives)
    return found


def _dispenser(name: str, gives: dict[str, int]) -> Table:
    id = as_id(name) or "dispenser"
    return {
        "things": {id: {"name": name, "look": f"There is something in it. Try `open {name}`."}},
        "dispenser": {
            "thing": id,
            "text": f"You open the {name}.",
            "empty": "It is empty for now.",
            "gives": gives,
        },
    }
