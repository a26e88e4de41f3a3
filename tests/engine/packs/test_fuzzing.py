"""However a pack of any game is damaged, it loads and opens, or is refused with a cause."""

import datetime
import random
from unittest.mock import patch

import pytest
import tomli
import tomlkit

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.studio import new
from tests.support.fuzzing import ODD_VALUES, corrupted, reshaped
from tests.support.playing import Playing

NOT_IN_TOML = (None, [None], "\ud800")
TOML_VALUES = [*(it for it in ODD_VALUES if it not in NOT_IN_TOML), datetime.date(2027, 1, 1)]


def damaged(raw, chance):
    if chance.random() < 0.25:
        return corrupted(raw, chance)
    tables = reshaped(tomli.loads(raw.decode()), chance, chance.choice((1, 1, 4)), TOML_VALUES)
    return tomlkit.dumps(tables).encode()


@pytest.mark.parametrize("game", games.GAME_IDS)
def test_a_damaged_pack_opens_or_is_refused_with_its_file_and_cause(tmp_path, scale, game):
    with patch.object(new, "write_schemas"):
        new.make(game, folder := tmp_path / "pack", full=False)
    files, refusals = sorted(folder.rglob("*.toml")), []
    for seed in range(scale(6, 500)):
        chance = random.Random(seed)
        raw = (file := chance.choice(files)).read_bytes()
        file.write_bytes(damaged(raw, chance))
        try:
            referee = games.referee_for(games.open_pack(folder))
        except Failure as refusal:
            refusals.append(str(refusal))
        else:
            assert Playing(referee).actions, seed
        file.write_bytes(raw)
    assert refusals
    for refusal in refusals:
        assert str(folder) in refusal
        assert refusal.replace("\n", "").isprintable()
