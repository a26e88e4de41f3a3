"""The figures and modes of the original, most of which are in its engine and not in its file."""

from pentacade.engine.conversion import Table
from pentacade.games.sprq.importing.records import Record

START = {"hp": 20, "sp": 10, "attack": 1, "defence": 0}
CAPACITY = 10
_UNLIMITED = 10_000
_PRESSURE = {"percent": 10, "steps": 10, "seconds": 2}

MODES: dict[str, Table] = {
    "standard": {"name": "SP", "also": ["1.5"], "about": "the standard game"},
    "classic": {
        "name": "1.0",
        "about": "foes hit harder while you think, and a flashlight finds no exits",
        "light_finds_exits": False,
        "pressure": _PRESSURE,
    },
    "patched": {"name": "1.1", "about": "foes hit harder while you think", "pressure": _PRESSURE},
    "coop": {
        "name": "coop",
        "also": ["co-op"],
        "about": "for a party, with shared fights and trading",
        "party": {"size": 4, "foe_hp": 75, "patience": 20},
    },
    "randomizer": {
        "name": "randomizer",
        "also": ["randomiser"],
        "about": "shuffled, against the clock",
        "run": {"minutes": 60, "grace": 60, "boss_points": 250},
    },
}

DIFFERENCES = [
    "There is no ending, as the file has none. To add one, give [story] a won_when and an ending.",
    "A beaten boss stays beaten, until a player types `challenge`.",
    "A foe shows its next move, `flee` works, and points spent on defence count.",
    "Walking into a respawn restores HP and SP. Falling never costs money.",
    "An item is used up only if it does something. A powerup works as soon as it is carried.",
    "Items that the file leaves on a floor are there for every player.",
    "A spawner works even where the original's unfinished boss stopped it.",
    "In 1.0 and 1.1, hesitating at most doubles a foe's damage.",
    "Chances out of 256 are rounded to whole percentages.",
]


def rules(file: Record) -> dict[str, Table]:
    costs = file.adopt("costs", file.take("costs"))
    attack_sp = costs.number("attack", 0)
    figures = {
        "start": START,
        "per_point": {"hp": 10, "sp": 5, "attack": 1, "defence": 1},
        "money": 0,
        "capacity": CAPACITY,
        "storage": _UNLIMITED,
        "xp_per_level": 100,
        "block_sp": costs.number("block", 5),
        "heal_sp": costs.number("heal", 20),
        "flee_chance": 80,
        "calm_steps": 0,
        "outgrown_by": _UNLIMITED,
        "restock_steps": 0,
        "floor_limit": _UNLIMITED,
        "hole_limit": 4,
    }
    attack = {"name": "attack", "level": 1, "sp": attack_sp, "bonus": 0, "text": "You attack."}
    return {"figures": figures, "attacks": {"attack": attack}, "modes": MODES}


def story(start: str, has_bosses: bool) -> Table:
    return {
        "start": start,
        "opening": "You have empty pockets, and all the time in the world.",
        "first_steps": "`help` lists the commands. Some ways are hidden: type a place's full name.",
        "quest": "Explore, and beat whatever you can." if has_bosses else "Explore.",
    }
