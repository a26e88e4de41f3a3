"""One player's whole arcade as it was released: every game under way, twice over.

`packs/1.zip` holds an author's pack for each game, in format 1. Ann has a save in each of those,
and in each game's own. Add to these files; never edit one.
"""

import zipfile
from datetime import timedelta
from pathlib import Path

import pytest

from tests.support.program import run
from tests.support.released import RELEASED, restored

# Where she left off, what she does next, and what comes of it.
UNDER_WAY = {
    "sprq": (
        {"room": "The Gun's Cage", "hp": 24, "money": 55, "bosses_beaten": 1},
        "use megaphone, use megaphone",
        {"bosses_beaten": 2},
    ),
    "sprq.first": (
        {"room": "The Keeper's Hut", "inventory": {"woolly sock": 2, "brass key": 1}},
        "buy soup, buy 2 kipper, buy woolly sock, east, north, use woolly sock, block, "
        "use woolly sock, use woolly sock",
        {"outcome": "won"},
    ),
    "mobquest": (
        {"stage": 2, "turn": 18, "size": 9, "total_score": 450},
        "undo",
        {"turn": 17},
    ),
    "mobquest.first": (
        {"stage": 2, "turn": 0, "total_score": 300},
        "south, south, east, east, east, east, east, east, learn charge, west, north, north, "
        "use charge, east",
        {"outcome": "won"},
    ),
    "moonchild": (
        {"room": "Delta Town Hall", "xp": 433, "floyds": 154, "applause": 13},
        "take tea",
        {"inventory": {"plywood guitar": 1, "tea": 1}},
    ),
    "moonchild.first": (
        {"room": "The Tea Hut", "hp": 51, "roadies": ["Duck"]},
        "buy tea",
        {"inventory": {"ukulele": 1, "sun hat": 1, "tea": 1}},
    ),
    "turkey": (
        {"turkey": "Plucky", "races": 2, "cluckbucks": 2},
        "stable, queue",
        {"state": "queued"},
    ),
    "turkey.first": (  # Its second race was being run.
        {"turkey": "Near Miss", "races": 2},
        "stable, queue",
        {"state": "queued"},
    ),
    "womon": (
        {"name": "Sam", "day": 3, "state": "social", "groats": 7},
        "chat",
        {"state": "report"},
    ),
    "womon.first": (
        {"name": "Bea", "day": 1, "bonds": {"maple": 24, "tobin": 0}},
        "continue, continue",
        {"day": 2},
    ),
}


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    with zipfile.ZipFile(Path(__file__).with_name("packs") / "1.zip") as archive:
        archive.extractall(folder)
    return {pack.name: str(pack) for pack in sorted(folder.iterdir())}


@pytest.fixture
def server(serve, tmp_path, packs):
    store = restored(RELEASED / "games/all-five.sql", tmp_path)
    server = serve(db=str(store), extra_packs=list(packs.values()))
    server.now += timedelta(days=1)
    return server


@pytest.mark.parametrize("game", ["sprq", "mobquest", "moonchild", "turkey", "womon"])
def test_a_released_pack_still_passes_its_check(packs, game):
    checked = run("check", packs[game])
    assert checked.returncode == 0, checked.stdout


def test_every_game_opens_where_it_was_left_and_plays_on(server):
    ann = server.login()
    for cabinet, (before, commands, after) in UNDER_WAY.items():
        page = ann.play(cabinet)
        assert before.items() <= page.opened["reply"]["view"]["status"].items(), cabinet
        reply = page.command(*commands.split(", "))
        assert after.items() <= reply["view"]["status"].items(), cabinet


def test_achievements_are_kept(server):
    cabinets = server.login().get("/web/arcade")["games"]
    earned = [it["name"] for game in cabinets for it in game["achievements"] if it["earned"]]
    assert earned == ["Take a Gander", "Motion Carried"]
