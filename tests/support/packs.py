"""A small SPRQ world that a test can copy and edit. It uses the shipped figures and items."""

import shutil
from pathlib import Path

from pentacade import games
from pentacade.engine.packs.loader import PackFolder

VILLAGE = Path(__file__).parent.parent / "games/sprq/village"


class PackCopy:
    def __init__(self, path):
        self.path = shutil.copytree(VILLAGE, path)
        for name in ("rules.toml", "modes.toml", "items.toml"):
            shutil.copy(games.shipped_pack("sprq") / name, path)

    def edit(self, file, old, new):
        path = self.path / file
        before = path.read_text()
        assert old in before
        path.write_text(before.replace(old, new))
        return self

    def place_of(self, file, needle):
        """The FILE:LINE where a text first stands."""
        lines = (self.path / file).read_text().split("\n")
        return f"{self.path / file}:{next(n for n, line in enumerate(lines, 1) if needle in line)}:"

    def folder(self):
        return PackFolder(self.path)

    def referee(self):
        return games.referee_for(self.folder())
