"""A store from each released format must open whole, for good. Add dumps here; never edit one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.program import play_json

DUMPS = sorted((Path(__file__).parent / "released").glob("*.sql"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_store_plays_on(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(dump.read_text())
    typed = "flee\ngo to kitchen\nfetch all\n"
    opening, *_, fetched = play_json("--db", tmp_path / "old.db", "--player", "Ann", typed=typed)
    status = opening["status"]
    assert (status["room"], status["foe"]["hp"], status["money"]) == ("The Prow", 16, 16)
    assert status["inventory"] == {"baguette": 1}
    assert fetched["status"]["inventory"] == {"soup": 2, "baguette": 1}
    (mob, undone) = play_json(
        "--db", tmp_path / "old.db", "--player", "Ann", game="mobquest", typed="undo\n"
    )
    assert [mob["status"][key] for key in ("stage", "turn", "size", "total_score")] == [
        2,
        2,
        3,
        450,
    ]
    assert undone["status"]["size"] == 1
    assert "You can get: healthy soup" in play_json("--db", tmp_path / "old.db")[0]["text"]
