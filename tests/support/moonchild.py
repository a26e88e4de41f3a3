"""Playing Ted Moonchild in a test, mostly in a small world that a test can edit."""

import shutil
from pathlib import Path

from pentacade import games
from tests.support.packs import PackCopy
from tests.support.playing import Playing

GARAGE = Path(__file__).parent.parent / "games/moonchild/garage/pack.toml"


class Garage(PackCopy):
    def __init__(self, path):
        self.path = path
        path.mkdir()
        shutil.copy(GARAGE, path)
        for name in ("rules", "moves", "gear", "items", "shrugs"):
            shutil.copy(games.shipped_pack("moonchild") / f"{name}.toml", path)

    def change(self, old, new):
        return self.edit("pack.toml", old, new)


class Tour(Playing):
    def given(self, level=None, **fields):
        """Set Ted up directly. A level brings full HP and MP."""

        def change(turn):
            if level:
                turn.ted.xp = turn.pack.figures.levels[level - 1].xp
                turn.ted.hp, turn.ted.mp = turn.maximum.hp, turn.maximum.mp
            for name, value in fields.items():
                setattr(turn.ted, name, value)
            turn.trail.visited.add(turn.ted.room)

        self.arrange(change)
        return self

    def fight_it_out(self, command="attack"):
        while self["in_battle"]:
            self(command)
        return self.text
