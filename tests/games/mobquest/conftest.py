import shutil
from pathlib import Path

import pytest

from tests.support import walkthroughs
from tests.support.playing import Playing, shipped


@pytest.fixture(scope="session")
def solution():
    return walkthroughs.solution("mobquest", 1)


@pytest.fixture
def bridge(tmp_path):
    """A copy of the example stage, and a way to edit it."""
    path = Path(shutil.copy(Path(__file__).parent / "toll-bridge.toml", tmp_path))

    def edited(old="", new=""):
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
        return path

    return edited


@pytest.fixture
def game():
    return Playing(shipped("mobquest"))


@pytest.fixture
def veteran(game):
    """Every stage and reward is open, and no achievement has been earned."""

    def open_everything(turn):
        turn.record.scores = dict.fromkeys(turn.pack.stages, 300)
        turn.record.bonuses = set(turn.pack.stages)

    game.arrange(open_everything)
    return game
