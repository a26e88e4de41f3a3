"""Every row of the designer's two tables, as the game plays them."""

import csv
from pathlib import Path

from pentacade.games.moonchild.battle.fight import Fight
from pentacade.games.moonchild.schema.figures import STATS
from tests.support.moonchild import Tour


def rows(name):
    with (Path(__file__).parent / f"{name}.csv").open() as file:
        return [{key: int(value) for key, value in row.items()} for row in csv.DictReader(file)]


def test_every_level(game):
    points = 0
    for row in rows("levels"):
        level, points = row["level"], points + row["stat_points"]
        assert game.given(xp=max(0, row["xp"] - 1))["level"] == max(1, level - 1)
        game.given(xp=row["xp"])
        assert (game["level"], game["stat_points"]) == (level, points)
        assert (
            (game["max_hp"], game["max_mp"]) == (row["hp"], row["mp"]) == (75 * level, 25 * level)
        )
        assert row["xp"] == sum(300 * earlier for earlier in range(level))
    assert (game.given(xp=10**6)["level"], points) == (20, 120)


def test_every_rating(garage):
    referee = garage.change('name = "the dummy"', 'name = "the dummy"\nhp = 1').referee()
    lowest = garage.change("hp = 1\n", "hp = 1\noffset = -1\n").referee()
    for row in rows("ratings"):
        purses = set()
        for seed in range(8):
            game = Tour(referee if row["rating"] else lowest, seed)
            game.given(max(1, row["rating"]), room="drive", floyds=0, stats={"atk": 99})("jam")
            assert game["foe"]["rating"] == row["rating"]
            assert Fight(game.peek()).foe_stats == {stat: row[stat] for stat in STATS}
            before = game["xp"]
            game.fight_it_out()
            assert game["xp"] - before == row["xp"]
            purses.add(game["floyds"])
        assert row["floyds_min"] <= min(purses) < max(purses) <= row["floyds_max"]
        floyds = referee.pack.figures.ratings[row["rating"]].floyds
        assert floyds == (row["floyds_min"], row["floyds_max"])


def test_a_foes_rating_is_teds_level_plus_its_offset_within_the_table(garage):
    referee = garage.change('name = "the dummy"', 'name = "the dummy"\noffset = 3').referee()
    ratings = []
    for level in (1, 10, 19):
        (game := Tour(referee).given(level, room="drive"))("jam")
        ratings.append(game["foe"]["rating"])
    assert ratings == [4, 13, 20]


def test_a_foe_may_depart_from_its_ratings_stats(duel):
    stats = Fight(duel("stats = { DEF = 300, luk = 0 }").peek()).foe_stats
    assert stats == {"atk": 8, "def": 24, "mojo": 8, "luk": 0, "acc": 8}


def test_one_award_can_give_several_levels(garage):
    game = Tour(garage.change("applause_xp = 100", "applause_xp = 1000").referee())
    assert "Level 5!" in game("out", "take fish", "give fish to cat")
    assert (game["stat_points"], game["hp"]) == (20, 375)
    assert game.text.count("New move") == 3


def test_points_are_spent_as_the_player_likes_and_can_be_taken_back_in_the_van(game):
    assert "no points" in game.refuses("raise atk")
    game.given(4, floyds=150)("raise attack", "raise 3 luck, 2 def", "raise mojo 2")
    assert [game[stat] for stat in STATS] == [1, 2, 2, 3, 0]
    assert "only 7 points" in game.refuses("raise 8 acc")
    assert game.fork()("raise all") == game("raise evenly")
    assert [game[stat] for stat in STATS] == [3] * 5
    assert (game["max_hp"], game["max_mp"]) == (300, 100)
    assert "in the van" in game.refuses("retune")
    game("van", "retune", "raise all acc")
    assert [game[stat] for stat in STATS] == [0, 0, 0, 0, 15]


def test_retuning_costs_floyds_for_each_point_but_is_free_once_after_a_defeat(duel):
    game = duel(level=4, stats={"atk": 15}, floyds=125)
    game("flee", "van")
    assert "retune" not in game.actions
    assert "come to 150 Floyds, and you have 125" in game.refuses("retune")
    game("out", "east")
    game.fight_it_out("wait")
    game("retune", "raise 4 def")
    assert (game["floyds"], game["atk"]) == (100, 0)
    assert "40 Floyds" in game("retune")
    assert game["floyds"] == 60


def test_the_level_up_screen_says_what_one_more_point_would_do(game):
    assert "criticals add 5;" in game("stats")
    assert "criticals add 5→9;" in game.given(2)("stats")
    assert "0→20%" in game.text
