import pytest

from pentacade import __version__
from tests.support.program import play_json, run


def test_version_and_help():
    assert run("--version").stdout == f"pentacade {__version__}\n"
    assert {"play", "check", "solve", "simulate"} <= set(run("--help").stdout.split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "Choose from: sprq"),
        (["play", "sprq", "--seed", "x"], "--seed"),
        (["play", "sprq", "--json", "--plain"], "only one of"),
        (["play", "sprq", "--player", "x" * 33], "at most 32"),
        (["solve", "nowhere"], "neither a game"),
        (["simulate", "sprq", "--runs", "0"], "--runs"),
        (["check", "x" * 300], "neither a game"),
        (["dance"], "No such command"),
    ],
)
def test_a_wrong_call_exits_2_and_names_the_cause(arguments, cause, home):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert not home.exists()


def test_another_seed_exits_1_and_names_new():
    play_json("--seed", 1, typed="west\n")
    done = run("play", "sprq", "--seed", 2)
    assert (done.returncode, "--new" in done.stderr) == (1, True)
    assert not play_json("--seed", 2, "--new")[0]["status"]["in_battle"]
    assert play_json("--slot", 1)[0]["status"]["in_battle"]


def test_a_store_can_be_named_in_every_documented_way(tmp_path, home):
    path = tmp_path / "elsewhere.db"
    play_json("--db", path, typed="west\n")
    assert play_json("--db", f"sqlite:///{path}")[0]["status"]["in_battle"]
    assert play_json(PENTACADE_DB=str(path))[0]["status"]["in_battle"]
    assert "pigeon" in run("--db", path, "play", "sprq").stdout
    assert not home.exists()


def test_each_player_and_pack_has_its_own_saves(village):
    play_json(typed="west\n")
    assert not play_json("--player", "Bob")[0]["status"]["in_battle"]
    assert play_json("--pack", village.path)[0]["status"]["room"] == "Square"
    assert play_json()[0]["status"]["in_battle"]
