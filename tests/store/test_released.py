"""A store from each released format must open whole, for good. Add dumps here; never edit one."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from pentacade.host.keyring import SshKey
from pentacade.host.replays import files
from pentacade.store import accounts, badges, credentials, saves
from pentacade.store.opening import open_store
from tests.support.extras import lone_stage
from tests.support.program import play_json, run
from tests.support.released import RELEASED, restored
from tests.support.serving import words_in

DUMPS = sorted(RELEASED.glob("*.sql"))

# Ann's ways in, in every dump from 0003 on.
PASSWORD, LOGIN, TOKEN = "correct horse", "an-old-login", "pentacade_an-old-token"
KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIG4r1p6H1+LE3ChurmPtcS1tbFbLmzJHV/GGYBfFY+8s"


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_store_plays_on(tmp_path, dump):
    store = restored(dump, tmp_path)
    typed = "flee\ngo to kitchen\nfetch all\n"
    opening, *_, fetched = play_json("--db", store, "--player", "Ann", typed=typed)
    status = opening["status"]
    assert (status["room"], status["foe"]["hp"], status["money"]) == ("The Prow", 16, 16)
    assert status["inventory"] == {"baguette": 1}
    assert fetched["status"]["inventory"] == {"soup": 2, "baguette": 1}
    (mob, undone) = play_json("--db", store, "--player", "Ann", game="mobquest", typed="undo\n")
    assert [mob["status"][key] for key in ("stage", "turn", "size", "total_score")] == [
        2,
        2,
        3,
        450,
    ]
    assert undone["status"]["size"] == 1
    assert "You can get: healthy soup" in play_json("--db", store)[0]["text"]


@pytest.mark.parametrize("dump", DUMPS[1:], ids=lambda dump: dump.stem)
def test_every_way_into_a_released_account_still_opens_it(tmp_path, serve, dump):
    server = serve(db=str(restored(dump, tmp_path)))
    browser = server.stranger(cookie=f"pentacade-{server.doors.port}={LOGIN}")
    me = browser.get("/web/arcade")["me"]
    assert (me["name"], me["watchable"]) == ("Ann", True)
    ann = server.stranger()
    assert ann.post("/web/login", name="Ann", password=PASSWORD) == me
    assert words_in(ann.socket("/web/lobby").next()) == "Ann: Happy new year!"
    bot = ann.socket("/api/v1/play/sprq", additional_headers={"authorization": f"Bearer {TOKEN}"})
    assert bot.next()["status"]["room"] == "The Prow"
    key = server.transact(lambda db: credentials.find(db, "key", SshKey.parse(KEY).id))
    assert key.account == me["id"]


def test_a_released_league_and_a_released_tour_play_on(tmp_path, serve):
    """It was dumped in the middle of a race, and of a fight."""
    dump = RELEASED / "games/turkey-and-moonchild.sql"
    server = serve(db=str(restored(dump, tmp_path)))
    server.now += timedelta(hours=1)
    ann = server.login()
    bird = ann.play("turkey").command("stable", "stats")["view"]
    assert [bird["status"][key] for key in ("turkey", "cluckbucks", "races")] == ["Sprout", 2, 2]
    assert [dial["value"] for dial in bird["stage"][1]["dials"]] == [5, 7, 5, 5, 5, 5, 5, 5, 3]
    ted = ann.play("moonchild")
    status = ted.opened["reply"]["view"]["status"]
    assert (status["room"], status["hp"], status["foe"]["hp"]) == ("The Slip Road", 64, 9)
    assert status["inventory"].keys() == {"plywood guitar", "bandana", "blues cartridge"}
    assert "A fan threw a belt" in words_in(ted.command("journal"))


def test_a_released_term_and_released_modes_play_on(tmp_path, serve):
    """It was dumped in a taming, an errand, a run and a shared round."""
    dump = RELEASED / "games/womon-and-modes.sql"
    server = serve(db=str(restored(dump, tmp_path)))
    ann, bo = server.login("Ann"), server.login("Bo")

    def status(socket, *commands):
        return socket.command("look", *commands)["view"]["status"]

    term = status(ann.play("womon"))
    assert (term["day"], term["tamed"], term["bonds"]["bram"]) == (6, 1, 82)
    assert (term["screen"]["monster"], term["screen"]["trust"]) == ("noonbuck", 8)
    assert "tamed the" in str(bo.play("womon").command("notices")["log"])

    classic = status(ann.play("sprq", "slot=1"), "go to kitchen", "fetch all")
    assert (classic["mode"], classic["inventory"]) == ("1.0", {"soup": 2, "jar of honk": 1})
    run = status(ann.play("sprq", "slot=2"), "east")
    assert (run["seed"], run["score"], run["room"]) == (7, 11, "Auntie's Kitchen")
    assert not status(ann.play("sprq", "slot=3"))["foe"]["your_move"]
    shared = status(bo.play("sprq"), "attack")
    assert (shared["party"], shared["foe"]["hp"]) == (["Ann"], 3)


def test_released_extra_packs_play_on_and_each_league_keeps_its_champion(tmp_path, serve, village):
    """Ann is the champion of the county fair, and Bo of the cup."""

    def crown(db, name, pack):
        own = saves.of_account(db, accounts.named(db, name).id)
        badges.award(db, "♛", next(save.id for save in own if save.pack == pack))
        return [accounts.named(db, it).title for it in ("Ann", "Bo")]

    store = restored(RELEASED / "games/extra-packs.sql", tmp_path)
    server = serve(db=str(store), extra_packs=[str(village.path), lone_stage(tmp_path, "Ford")])
    ann = server.login()
    assert ann.play("sprq.village").opened["reply"]["view"]["title"] == "Market"
    assert ann.play("mobquest.ford").opened["reply"]["view"]["status"]["total_score"] > 0
    assert server.transact(lambda db: crown(db, "Ann", "county-fair")) == ["Ann ♛", "Bo ♛"]
    assert server.transact(lambda db: crown(db, "Ann", "cup")) == ["Ann ♛", "Bo"]
    assert server.transact(lambda db: crown(db, "Bo", "county-fair")) == ["Ann ♛", "Bo ♛"]


def test_a_crown_that_was_an_accounts_becomes_its_league_saves(tmp_path):
    path = restored(RELEASED / "games/turkey-and-moonchild.sql", tmp_path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE accounts SET badge = '♛'")
    open_store(str(path)).close()
    with closing(sqlite3.connect(path)) as new:
        held = dict(new.execute("SELECT game, badge FROM saves"))
    assert held == {"turkey": "♛", "moonchild": ""}


def test_a_released_journal_is_played_again_for_its_replay(tmp_path):
    """Its first steps will do, since a change to the pack may part the game from the rest."""
    store = restored(RELEASED / "games/circumstances.sql", tmp_path)
    file = tmp_path / "term.replay"
    exported = run("replay", "export", "womon", file, "--player", "Ann", "--db", store)
    assert exported.returncode == 0, exported.stderr
    steps = files.read(file).steps
    assert [step.input for step in steps[1:4]] == ["continue", "continue", "Sam"]
    assert steps[0].scene
