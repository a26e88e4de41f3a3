import json

import pytest

from pentacade.games.sprq.bots import training, traveller
from pentacade.studio.check import check
from tests.support.program import play_json, run


@pytest.fixture
def impatient(monkeypatch):
    """For packs that the solver can't win, and would spend a long time training in."""
    monkeypatch.setattr(training, "STEPS", 5)
    monkeypatch.setattr(traveller, "BUDGET", 2000)


def test_a_sound_pack_passes_and_is_won_by_the_solver(village):
    done = run("check", village.path)
    assert done.returncode == 0
    assert done.stdout.startswith("0 errors, 0 warnings.\nIt can be won: the solver won in")


@pytest.mark.parametrize(
    ("file", "old", "new", "at", "cause"),
    [
        ("pack.toml", "essential = true", "", "[items.crank]", "mark it 'essential = true'"),
        (
            "rooms.toml",
            '{ flag = "gate-open" }',
            '{ flag = "gate-opne" }',
            "opne",
            "mean 'gate-open'?",
        ),
        (
            "rooms.toml",
            'look = "Deep."',
            'look = "Deep.", given.crank = { say = "Plop.", then.take = "crank" }',
            "Plop",
            "ending still needs it",
        ),
        (
            "rooms.toml",
            'name = "Camp"',
            'name = "Say Cheese Camp"',
            "Cheese",
            "for the command 'say'",
        ),
        ("rooms.toml", 'name = "hatch"', 'name = "???"', "???", "couldn't type"),
        ("pack.toml", "[story]", '[renamed]\nitems.cake = "disk"\n[story]', "disk", "still in use"),
        ("pack.toml", "[story]", '[renamed]\nrooms.a = "nowhere"\n[story]', "nowhere", "not among"),
        ("pack.toml", "[story]", '[renamed]\nitmes.a = "b"\n[story]', "itmes", "mean 'items'?"),
        ("rooms.toml", 'thing = "well"', 'thing = "wel"', '"wel"', "did you mean 'well'?"),
        ("rooms.toml", 'name = "Cellar"', 'name = "the lane"', "the lane", "has this name too"),
        (
            "rooms.toml",
            'text = "Tents."',
            'text = "Tents."\nboss = "troll" # here',
            "# here",
            "can't be a lair",
        ),
    ],
)
@pytest.mark.usefixtures("impatient")
def test_an_error_fails_the_check_with_its_file_and_line(village, file, old, new, at, cause):
    checked = check(village.edit(file, old, new).folder())
    (error,) = (str(finding) for finding in checked.findings if not finding.warning)
    assert error.startswith(village.place_of(file, at))
    assert cause in error
    assert not checked.passed


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            ', south = { to = "cellar", hidden_until = "found-cellar" }',
            "",
            "cellar: no player can reach",
        ),
        ('"hole",', "", "hole: no player can get"),
        ('foes = "rat"', "", "rat: no region or room has"),
        (', set = "troll-clue"', "", "clue: no player can find"),
        ('once = "met-elder", ', "", "gives something every time"),
        ('exits = { north = "lane" }', 'exits = { east = "lane" }', "not one step that way"),
    ],
)
@pytest.mark.usefixtures("impatient")
def test_what_is_unreachable_or_unused_is_a_warning(village, old, new, cause):
    checked = check(village.edit("rooms.toml", old, new).folder())
    assert any(cause in str(warning) for warning in checked.findings)
    assert checked.passed


def test_a_key_behind_its_own_door_is_proved_unwinnable_but_still_plays(village):
    village.edit("rooms.toml", 'items = "crank"\n', "")
    village.edit("rooms.toml", 'boss = "troll"', 'boss = "troll"\nitems = "crank"')
    done = run("check", village.path)
    assert done.returncode == 1
    assert "It can't be won: the ending needs the flag 'troll'" in done.stdout
    unsolved = run("solve", village.path)
    assert (unsolved.returncode, unsolved.stdout) == (1, "")
    assert play_json("--pack", village.path)[0]["ok"]


@pytest.mark.usefixtures("impatient")
def test_a_boss_too_strong_for_the_solver_leaves_it_undecided(village):
    checked = check(village.edit("foes.toml", "attack = 3", "attack = 9999").folder())
    assert (checked.verdict.answer, checked.passed) == ("undecided", True)


def test_the_solver_follows_an_edit_to_the_world(village):
    village.edit("rooms.toml", 'items = "crank"\n', "")
    village.edit("rooms.toml", 'text = "Dark."', 'text = "Dark."\nitems = "crank"')
    commands = run("solve", village.path, "--seed", 4).stdout
    lines = play_json("--pack", village.path, "--seed", 4, typed=commands)
    assert "Cellar" in [line["status"]["room"] for line in lines]
    assert lines[-1]["status"]["outcome"] == "won"


def test_a_broken_pack_is_listed_by_check_and_refused_by_play(village):
    village.edit("foes.toml", "hp = 30", "hp = 0")
    place = village.place_of("foes.toml", "hp = 0")
    checked, played = run("check", village.path), run("play", "sprq", "--pack", village.path)
    assert (checked.returncode, played.returncode) == (1, 1)
    assert checked.stdout.startswith(place)
    assert place in played.stderr


def test_simulate_prints_a_table_or_json(village):
    assert "the Troll" in run("simulate", village.path, "--runs", 2).stdout
    report = json.loads(run("simulate", village.path, "--runs", 2, "--json").stdout)
    assert [row["boss"] for row in report["rows"]] == ["the Troll"]
