"""Undo, the screen, and stages that stand alone."""

import random
import signal

import pytest

from pentacade import games
from pentacade.engine.context import ARRIVAL
from pentacade.engine.parser import Memory
from tests.support.mobquest import monster, stage
from tests.support.playing import Playing, shipped
from tests.support.program import play_json
from tests.support.terminal import Terminal


def test_the_example_stage_plays_at_once_and_its_figures_stay_when_it_ends(bridge):
    lines = play_json("--pack", bridge(), game="mobquest", typed="e\n" * 7)
    assert [line["status"]["size"] for line in lines] == [3, 5, 4, 5, 5, 4, 3, 3]
    assert [line["status"]["outcome"] for line in lines[5:]] == ["playing", "won", "won"]
    assert "restart" in lines[-1]["actions"]


def test_undo_and_restart_survive_a_restart_of_the_program(bridge, location):
    options = ("--pack", bridge(), "--db", location)
    played = play_json(*options, game="mobquest", typed="e\n" * 6)
    undone = play_json(*options, game="mobquest", typed="undo\nundo 4\nundo 2\nrestart\nundo\n")
    assert [line["ok"] for line in undone] == [True, True, True, False, True, False]
    assert [undone[n]["status"]["turn"] for n in (0, 1, 2, 4)] == [6, 5, 1, 0]
    assert undone[2]["status"]["size"] == played[1]["status"]["size"]


def test_a_move_costs_no_more_as_the_attempt_grows():
    def bytes_written():
        changes = game.referee.command(game.seat, "e", Memory()).changes
        return [len(stored.body) for stored in changes.documents.values()]

    game = stage("@.#X")
    game(*"ew" * 50)
    early = bytes_written()
    game(*"ew" * 400)
    assert bytes_written() == early
    game("undo 899")
    assert game["turn"] == 1


def test_a_lone_stages_saves_follow_its_name_and_not_its_path(bridge, tmp_path):
    play_json("--pack", bridge(), game="mobquest", typed="e\n")
    moved = bridge().rename(tmp_path / "elsewhere.toml")
    assert play_json("--pack", moved, game="mobquest")[0]["status"]["turn"] == 1


@pytest.mark.parametrize(
    ("old", "new", "starts_again"),
    [
        ("hp = 30", "hp = 31", True),
        ("villagers = 2", "villagers = 1", True),
        ("v = { villagers = 2 }\nk =", "k = { villagers = 2 }\nv =", True),
        ("@v~k.o", "@v~.ko", True),
        ("turn_limit = 20", 'intro = "Hello."\nturn_limit = 20', False),
    ],
)
def test_an_edited_stage_starts_again_and_says_so(bridge, old, new, starts_again):
    game = Playing(games.referee_for(games.open_pack(bridge())))
    game("e")
    game.referee = games.referee_for(games.open_pack(bridge(old, new)))
    game.wake(ARRIVAL)
    assert ("has been edited" in game.text, game["turn"] == 0) == (starts_again, starts_again)


def test_the_forecast_is_exactly_what_happens(solution):
    game, forecasts = Playing(shipped("mobquest")), 0
    for command in solution:
        line = next((n for n in game.spoken.split("\n") if n.startswith(command.title())), "")
        size = game["size"]
        game(command)
        if "[deal" in line:
            forecasts += 1
            assert f"lose {size - game['size'] or 'nobody'}]" in line
            assert ("(kill)" in line) == ("You deal" not in game.text)
    assert forecasts > 50


def test_plain_mode_says_what_lies_in_each_direction():
    game = stage("#v## .@mX #~##", legend={"m": monster(30, 12, 2)})
    assert game.spoken.endswith(
        "North: 2 villagers at 1, wall at 2.\n"
        "South: swamp at 1, wall at 2.\n"
        "East: thing at 1 [deal 20 (10 left), lose 2], the flag at 2, wall at 3.\n"
        "West: wall at 2."
    )
    assert "the flag     2 east" in game("look")
    assert game.reply.view.stage[1].rows[1][2].note == "hit-2"


def test_no_verb_of_a_stage_starts_with_one_of_its_keys():
    game = stage("@X")
    verbs = [c.verb for c in game.referee.game.commands if c.group != "Campaign"]
    assert [verb for verb in verbs if verb[0] in game.reply.view.keys] == []


def test_stage_is_null_on_the_world_map_and_a_stage_starts_afresh(solution):
    game = Playing(shipped("mobquest"))
    assert game["stage"] is None
    game(*solution[: solution.index("stage 2")])
    assert (game["stage"], game["outcome"], game["score"]) == (1, "playing", 450)
    assert "Par 450" in game.text
    game("stage 2")
    assert [game[key] for key in ("turn", "level", "xp", "gold", "skill_points")] == [0, 1, 0, 0, 0]


def test_a_secret_stage_is_not_on_the_map_until_it_is_found():
    sites = Playing(shipped("mobquest")).reply.view.stage[0].sites
    route = shipped("mobquest").pack.route
    assert {site.id for site in sites} == {id for id, stop in route.items() if not stop.secret_of}


def test_an_interrupted_search_leaves_no_traceback(bridge):
    chance = random.Random(1)
    rows = ["".join(chance.choices(".v", k=12)) for _ in range(12)]
    path = bridge("########\n#@v~k.o#\n########", "\n".join(["@" + "." * 10 + "o", *rows]))
    with Terminal("solve", path) as terminal:
        terminal.shows("0,000 states")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.exit_status() == 130
        assert b"Traceback" not in terminal.output


def test_a_lone_stage_never_shares_the_campaigns_saves(bridge):
    lone = games.referee_for(games.open_pack(bridge("Toll Bridge", "Mob Crystal")))
    assert lone.pack.pack.id != shipped("mobquest").pack.pack.id


def test_examine_describes_each_monster_of_a_name():
    told = stage("m@nX", legend={"m": monster(5), "n": monster(500)})("x thing")
    assert ("5 HP" in told, "500 HP" in told) == (True, True)


def test_an_ability_keeps_its_number_key_when_another_is_learned():
    game = stage("@$X", legend={"$": {"treasure": 25}}, teaches=["drill", "hustle", "charm"])
    game("e", "learn drill")
    keys = {action.key: action.command for action in game.reply.actions}
    assert (keys.get("1"), keys["2"], keys["3"]) == (None, "learn hustle", "learn charm")
