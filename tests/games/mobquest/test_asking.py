"""What a newcomer types, and what it tells them."""

import pytest

from tests.support.mobquest import first_win, monster, stage

ARCADE_WORDS = (
    *("look", "l", "examine me", "x maud", "inventory", "i", "stats", "status", "profile"),
    *("score", "quest", "journal", "goal", "hint", "map", "rules"),
)


@pytest.mark.parametrize(
    "so_far",
    [[], ["stage 1", "s"], ["stage 1", "s", "map"], first_win(), [*first_win(), "next", *"eeee"]],
    ids=["on the map", "in a stage", "paused", "won", "lost"],
)
def test_the_arcades_words_are_answered_at_any_point(game, so_far):
    game(*so_far)
    assert [word for word in ARCADE_WORDS if not game.fork()(word)] == []


def test_the_arcades_words_are_answered_in_a_lone_stage_whose_map_is_its_grid():
    game = stage("@vX")
    assert [word for word in ARCADE_WORDS if word != "x maud" and not game(word)] == []
    assert "@ v X" in game("map")


def test_goal_says_how_far_off_the_goal_the_bonus_and_the_limit_are():
    game = stage(
        "@v.m",
        legend={"m": monster(5)},
        goal={"defeat": "thing"},
        bonus={"size": 12},
        turn_limit=6,
    )
    assert "end with 12 (not met)" in game("goal")
    assert game("e", "goal") == (
        "Goal: defeat the thing (2 east)\n"
        "Bonus: end with 12 (met, for now)\n"
        "Time: 5 turns left, and then you lose 1 a turn"
    )


def test_stats_works_out_the_mobs_blow_and_names_its_heroes():
    told = stage("@kX", legend={"k": {"hero": "knight"}})("e", "stats")
    assert "Mob: 11, a gaggle, with the knight" in told
    assert "You deal: 44 (4 attack × 11)" in told


def test_the_kit_has_the_rewards_until_one_is_used(veteran):
    assert "gavel" in veteran("i")
    assert "gavel" in veteran("stage 1", "i")
    assert "gavel" not in veteran("use flask", "i")


def test_every_label_of_the_side_panel_can_be_examined():
    game = stage("@X")
    labels = ["size", "turn", "recruit", "XP", "atk", "HP", "spd", "MP", "gold", "skill points"]
    answers = {game(f"x {label}") for label in [*labels, "fallen", "hurt"]}
    assert len(answers) == len(labels) + 2


def test_a_piece_on_the_board_comes_before_the_story_of_the_same_name(veteran):
    assert "Nobody has seen him" in veteran("stage 1", "x lord solitude")
    assert "640 HP" in veteran("stage 25", "x lord solitude")


@pytest.mark.parametrize("line", ["attack the thing", "fight", "talk to it", "pick up gold"])
def test_a_verb_from_another_game_is_told_which_way_to_step(line):
    assert stage("m@X", legend={"m": monster(5)}).refuses(line).endswith("Go 'west' (thing).")


@pytest.mark.parametrize("line", ["east 3", "e 3", "3 right", "go 3 east"])
def test_a_run_is_so_many_steps_each_of_which_can_be_undone(line):
    game = stage("@.v..X")
    game(line)
    assert (game["turn"], game["size"]) == (3, 12)
    game("undo")
    assert game["turn"] == 2


@pytest.mark.parametrize("rows", ["@..#X", "@..mX", "@..cX", "@.X.."])
def test_a_run_stops_short_of_a_wall_a_fight_or_a_crowd_and_at_a_win(rows):
    game = stage(rows, legend={"m": monster(5), "c": {"villagers": 9}})
    game("east 9")
    assert game["turn"] == 2


def test_a_run_that_starts_with_a_fight_is_one_round():
    game = stage("@m..X", legend={"m": monster(99)})
    game("east 4")
    assert game["turn"] == 1
