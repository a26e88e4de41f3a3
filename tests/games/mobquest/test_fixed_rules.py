"""The designers' fourteen rules, each with worked figures, and the rulings on them."""

import pytest

from tests.support.mobquest import monster, stage
from tests.support.playing import Playing, shipped


def figures(game, *keys):
    return [game[key] for key in keys]


def after_each(game, moves, key):
    return [game.send(move).view.status[key] for move in moves]


@pytest.mark.parametrize(
    ("goal", "steps"), [({"size": 12}, 1), ({"defeat": "thing"}, 2), ({"reach": "X"}, 3)]
)
def test_1_a_goal_is_a_boss_a_size_or_a_place(goal, steps):
    game = stage("@vmX" if "reach" in goal else "@vm.", legend={"m": monster(1)}, goal=goal)
    assert after_each(game, "e" * steps, "outcome") == ["playing"] * (steps - 1) + ["won"]


def test_2_optional_goals_open_paths_and_scores_unlock_rewards(solution):
    game = Playing(shipped("mobquest"))
    assert "Win stage 1 first" in game.refuses("stage 2")
    assert "No path" in game.refuses("stage 7")
    told = "".join(game(command) for command in solution[: solution.index("stage 6")])
    assert "A secret path opens" in told
    assert "A reward, for good: flask" in told
    assert game["total_score"] >= 1200
    game("stage 7", "use flask")
    assert "One reward for each attempt" in game.refuses("use flask")


def test_3_the_mob_has_its_stats():
    game = stage("@X", {"mp": 4})
    keys = ("hp", "mp", "attack", "speed", "size", "recruit", "level", "xp", "gold", "skill_points")
    assert figures(game, *keys) == [5, 4, 2, 1, 10, 5, 1, 0, 0, 0]


def test_4_xp_comes_from_treasure_monsters_growth_and_each_new_class():
    legend = {"$": {"treasure": 3}, "m": monster(1, xp=7), "k": {"hero": "knight"}}
    game = stage("@$mvkkX", legend=legend)
    assert after_each(game, "eeeee", "xp") == [3, 10, 12, 12 + 1 + 5, 18 + 1]


def test_5_a_level_adds_recruit_and_a_skill_point():
    game = stage("@$X", legend={"$": {"treasure": 25}}, teaches=["drill"])
    assert "you have 0" in game.refuses("learn drill")
    game("e")
    assert figures(game, "level", "recruit", "skill_points") == [3, 9, 2]
    game("learn drill")
    assert figures(game, "attack", "skill_points") == [3, 1]


def test_6_only_a_step_spends_a_turn():
    legend = {"$": {"treasure": 10}, "S": {"shop": "coffee"}}
    game = stage("@$SX", legend=legend, teaches=["drill"])
    game("e", "e", "learn drill", "buy coffee", "use coffee", "look", "hint")
    game.refuses("n")
    assert figures(game, "turn", "speed", "gold") == [2, 3, 4]


def test_7_a_group_joins_only_if_it_is_no_larger_than_recruit():
    game = stage("f@tX", {"recruit": 3}, {"f": {"villagers": 5}, "t": {"villagers": 3}})
    assert game.refuses("w") == "5 people, and you can recruit 3."
    game("e")
    assert figures(game, "size", "turn", "attack") == [13, 1, 2]


def test_8_a_hero_brings_the_best_of_each_stat_and_puts_its_abilities_on_sale():
    archers = {"hero": "archer", "count": 5, "hp": 3, "mp": 2, "attack": 4, "speed": 6}
    game = stage("@aX", legend={"a": archers})
    game.refuses("learn bodkin")
    game("e", "learn bodkin")
    assert figures(game, "size", "hp", "mp", "attack", "speed") == [15, 5, 2, 4, 6]


def test_a_heros_count_must_fit_recruit():
    assert "6 people" in stage("@aX", legend={"a": {"hero": "archer", "count": 6}}).refuses("e")


def test_9_damage_is_attack_times_size_and_deaths_carry_their_remainder():
    game = stage("@mX", legend={"m": monster(100, 12, 9)})
    assert "You deal 20, and the thing has 80 HP left. 2 fall." in game("e")
    assert "You deal 16, and the thing has 64 HP left. 2 fall." in game("e")
    assert "You deal 12, and the thing has 52 HP left. 3 fall." in game("e")
    assert figures(game, "size", "fallen", "turn") == [3, 7, 3]


def test_the_remainder_carries_between_monsters():
    game = stage("@mmX", legend={"m": monster(1, 3, 9)})
    assert after_each(game, "ee", "size") == [10, 9]


@pytest.mark.parametrize(("speed", "hp", "size"), [(3, 20, 10), (2, 20, 8), (3, 21, 8)])
def test_10_only_a_strictly_faster_mob_that_kills_loses_nobody(speed, hp, size):
    game = stage("@mX", {"speed": speed}, {"m": monster(hp, 10, 2)})
    game("e")
    assert game["size"] == size


def test_a_simultaneous_blow_uses_the_size_before_deaths_and_size_0_loses():
    game = stage("@m", legend={"m": monster(20, 50, 9)}, goal={"defeat": "thing"})
    assert "You roll over the thing." in game("e")
    assert figures(game, "size", "outcome") == [0, "lost"]
    assert "attempt is over" in game.refuses("w")


def test_11_rough_terrain_and_lateness_make_members_leave():
    game = stage("@~%...X", legend={"%": {"terrain": "brambles"}}, turn_limit=3, desertion=2)
    assert after_each(game, "eeeee", "size") == [9, 7, 7, 5, 3]


def test_a_round_that_leaves_the_monster_alive_costs_no_terrain_loss():
    game = stage("@~mX", legend={"m": monster(99)})
    game("e", "e")
    assert figures(game, "size", "turn") == [9, 2]


def test_the_goal_is_checked_after_the_turn_limit_has_taken_its_toll():
    game = stage("@v.", goal={"size": 12}, turn_limit=0, desertion=1)
    game("e")
    assert figures(game, "size", "outcome") == [11, "playing"]


def test_12_healing_brings_back_the_fallen_but_not_those_who_left_and_clears_the_remainder():
    legend = {"b": {"item": "bandages"}, "m": monster(1, 14, 9), "n": monster(1, 4, 9)}
    game = stage("@b~mnX", legend=legend)
    game("e", "e")
    assert "would do nothing" in game.refuses("use bandages")
    game("e", "use bandages")
    assert figures(game, "size", "fallen") == [9, 0]
    game("e")
    assert game["size"] == 9


def test_the_goal_is_checked_after_a_free_action():
    game = stage("@bm", legend={"b": {"item": "bomb"}, "m": monster(25)}, goal={"defeat": "thing"})
    game("e", "use bomb")
    assert figures(game, "outcome", "turn") == ["won", 1]


def test_13_the_picture_changes_with_size_up_and_down():
    game = stage("@v~X")
    pictures = [game.reply.view.side[0].art]
    pictures += [game.send("e").view.side[0].art for _ in range(2)]
    assert pictures == ["crowd-2", "crowd-3", "crowd-2"]


@pytest.mark.parametrize(
    ("ability", "hp", "told"),
    [
        ({"armour": 1}, 99, "You deal 10 through armour, and the thing has 89 HP left."),
        ({"regenerate": 15}, 99, "You deal 20. The thing regenerates, and has 94 HP left."),
        ({"terror": 3}, 99, "3 run home."),
        ({"terror": 3}, 1, "You strike first, and flatten the thing."),
        ({"burst": 11}, 1, "It bursts! 2 fall."),
    ],
)
def test_14_monsters_have_special_abilities(ability, hp, told):
    assert stage("@mX", legend={"m": monster(hp, xp=0, abilities=ability)})("e").endswith(told)


def test_a_leader_strengthens_the_others_until_it_falls():
    game = stage("l@mX", legend={"l": monster(1, abilities={"leader": 10}), "m": monster(99, 5)})
    assert "3 fall" in game.fork()("e")
    assert "1 falls" in game("w", "e", "e")


def test_a_sentry_fires_down_straight_lines_but_not_through_walls():
    game = stage("s#s ..# @.X", legend={"s": monster(9, abilities={"sentry": 5})})
    assert after_each(game, "nese", "size") == [9, 9, 9, 9]


def test_a_ward_protects_the_goal_while_it_stands():
    game = stage(
        "t@m", legend={"t": {"monster": "totem"}, "m": monster(5)}, goal={"defeat": "thing"}
    )
    assert game("e") == "You bounce off the thing, who is warded."
    game("w", "e", "e")
    assert game["outcome"] == "won"


def test_a_known_name_needs_no_figures_and_given_figures_stand_alone():
    known = stage("@bX", legend={"b": {"monster": "beetle"}})
    own = stage("@bX", legend={"b": {"monster": "beetle", "hp": 50}})
    assert "20 HP, atk 12, spd 0, armour 2" in known("legend")
    assert "50 HP, atk 0, spd 0\n" in own("legend")
