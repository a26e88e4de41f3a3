"""A world as the original SPRQ keeps it, with the kinds of oddity that real ones have."""

import json
import random
from unittest.mock import patch

from pentacade import games
from pentacade.studio import importing
from pentacade.studio.importing import REPORT_FILE, import_world
from tests.support.sprq import Adventure

UNSEEN = "\u200b"
START = "UTP Lounge"


def room(name, *exits, region="Campus", npcs=(), spawner=None, info=None):
    return {
        "name": name,
        "info": info or "A place like any other.",
        "exits": [*exits, *["none"] * (4 - len(exits))],
        "region": region,
        "npcs": list(npcs),
        "spawner": spawner,
        "items": {},
    }


def vehicle(name, *destinations):
    return room(name, *["none"] * 4, *destinations, info="Next stops:\n\nHere\nThere")


def enemy(name, hp, **fields):
    text = {
        "entry": f"{name} blocks the path.",
        "turn": f"{name} pecks",
        "win": "It waddles off. You have won and received **10** coins.",
        "iwin": "You wave {} about, and it goes.",
        "lose": "You {} thin air, and fall over.",
        "ilose": "The {} is no help.",
        "plose": None,
    }
    figures = {"hp": hp, "atk": 2, "def": 0, "money": 7, "xp": 30, "level": 1, "drops": {}}
    return {"name": name, **figures, "text": text, **fields}


def attack(atk, maxhp, probability, text):
    return {"atk": atk, "maxhp": maxhp, "probability": probability, "text": text}


def maze(size):
    """Rooms whose names look alike, wired at random, with one way through."""
    names, chance = [f"Hedge{UNSEEN * number}" for number in range(size)], random.Random(size)
    return [
        room(name, onward, *chance.choices(names, k=3), npcs=["Coot"], region="Shore")
        for name, onward in zip(names, [*names[1:], "Pier"], strict=True)
    ]


def old_world(maze_size=3):
    rooms = [
        room(START, "Quadrangle", "Tuck Shop", "Bus Bay", "UTP Lockers"),
        room("UTP Lockers", "none", "none", START),
        room("Quadrangle", "Qudarangle Annex", START, "Nowhere Much", "none", "Bell Tower"),
        room("Quadrangle Annex", "Trapdoor", "Quadrangle", region="Campsu", npcs=["Coot", "Ghost"]),
        room("Bell Tower", "Quadrangle", npcs=["Heron"], spawner="pebble"),
        room("Tuck Shop", "noneUTP Lounge", info="A sign:\n\n**Soup** 🍲\n*Bags*"),
        room("Trapdoor"),
        room("Bus Bay", "none", "none", "Bus Bay", START, npcs=["Sketch"]),
        room("Pier", "Hedge", "Boathouse", region="Shore"),
        room("Boathouse", "Pier", region="Name of Region", npcs=["Swan"]),
        room("Lost Property", START),
        vehicle("7", "Bus Bay", "Pier", "Boathouse"),
        *maze(maze_size),
    ]
    del rooms[1]["exits"][3]
    coot = enemy("Coot", 3, drops={"soup": 16})
    del coot["level"]
    attacks = {
        "jab": attack(3, 12, 64, "It jabs"),
        "charge": attack(4, 6, 64, "It winds up to +{} damage!"),
        "catk": attack(1, 12, 128, "It lets fly"),
    }
    return {
        "rooms": {it["name"]: it for it in rooms},
        "regions": {
            "Campus": {"room": START, "message": " You wake on a sofa.", "npcrate": 26},
            "Shore": {"room": "Pier", "message": " You wake up wet.", "npcrate": 127},
        },
        "npcs": {"Coot": coot},
        "bosses": {
            "Heron": enemy("Heron", 12, weakness="pebble", attacks=attacks),
            "Swan": enemy("Swan", 9, atk=0, **{"def": -4}),
            "Sketch": enemy("Sketch", 0, attacks={"jab": attack(0, 0, 0, "")}),
        },
        "items": {
            "soup": {"type": "any", "cost": 1, "atk": 2, "hp": 0, "sp": 10},
            "pebble": {"type": "battle", "cost": 4, "atk": 3},
            "tin_pin": {"type": "battle", "cost": 9, "atk": -1},
            "bag": {"type": "powerup", "cost": 30, "data": 20},
            "bus pass": {"type": "powerup", "cost": 25},
            "flashlight": {"type": "special", "cost": 50, "atk": 10},
            "hole": {"type": "hole", "cost": 0},
        },
        "shops": {"Tuck Shop": ["soup", "bus_pass", "flashligth", "bag", "tin_pin", "unicorn"]},
        "fast-travel": {"7": ["Bus Bay", "Pier"], "13": ["Pier"]},
        "dispensers": {"rooms": {"fridge": [START, START]}, "fridge": {"soup": 3, "peel": 1}},
        "costs": {"attack": 0, "block": 5, "heal": 20},
        "players": {},
    }


def saved_player(**changes):
    return {
        "hp": 14,
        "maxHP": 30,
        "sp": 6,
        "maxSP": 15,
        "atk": 3,
        "defStat": 1,
        "defMul": 1.0,
        "level": 4,
        "xp": 55,
        "levelpoints": 1,
        "money": 321,
        "itemCapacity": 20,
        "items": {"soup": 2, "peel": 1},
        "lockerItems": {"pebble": 5},
        "powerups": ["bag"],
        "location": "Tuck Shop",
        "state": "map",
        "battle": {},
        "mode": 2,
        "frozen": False,
        **changes,
    }


class Imported:
    """A world, or the bytes of one, taken through `import` into a folder of its own."""

    def __init__(self, world, parent, store=None):
        parent.mkdir(exist_ok=True)
        store = store or str(parent / "store.db")
        self.file, self.folder = parent / "rooms.json", parent / "old-town"
        self.file.write_bytes(world if isinstance(world, bytes) else json.dumps(world).encode())
        with patch.object(importing, "write_schemas"):  # It would take most of the time.
            self.summary = "\n".join(import_world(self.file, self.folder, store))
        self.report = (self.folder / REPORT_FILE).read_text("utf-8")
        self.referee = games.referee_for(games.open_pack(self.folder))
        self.pack = self.referee.pack

    def play(self, seed=1):
        return Adventure(self.referee, seed)
