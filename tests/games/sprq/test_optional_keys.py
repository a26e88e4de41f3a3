"""What a pack can say that the shipped one has no use for."""

from collections import Counter

import pytest

from pentacade.engine.packs.problems import BrokenPack
from tests.support.sprq import Adventure

SQUARE = 'text = "A square with a well, and an elder."'
MARKET = 'text = "Stalls."'
LANE = 'text = "A lane with a hatch."'
CHARGING = """
moves.wind = { name = "Wind", power = 0, chance = 40, at = 50, charges = 4, text = "At {charge}." }
moves.loose = { name = "Loose", power = 0, bonus = 1, chance = 40, releases = true, text = "Zap." }
"""


def with_keys(village, after, keys, file="rooms.toml"):
    return Adventure(village.edit(file, after, f"{after}\n{keys}").referee())


def test_a_passage_is_taken_by_its_rooms_name_and_has_no_way_back(village):
    game = with_keys(village, SQUARE, 'passages = "glade"')
    assert "Glade" in game.text.partition("Exits")[2]
    assert "Glade" in game.actions
    assert "hole" not in game("glade")
    assert game["room"] == "Glade"
    game.refuses("square")


def test_a_hidden_passage_is_secret_until_it_has_been_taken(village):
    game = with_keys(village, SQUARE, 'passages = { to = "cellar", hidden_until = "found" }')
    assert "Cellar" not in game.text
    assert [action.secret for action in game.reply.actions if action.command == "Cellar"] == [True]
    game.refuses("cell")
    assert "hidden way" in game("Cellar")
    assert "Cellar" in game("north", "west")


def test_a_light_shows_a_hidden_passage(village):
    game = with_keys(village, SQUARE, 'passages = { to = "cellar", hidden_until = "found" }')
    assert "Cellar" in game.arrange(inventory={"flashlight": 1})("look")


def test_a_passage_can_be_shut(village):
    shut = 'passages = { to = "glade", when = { flag = "troll" }, blocked = "Thorns." }'
    game = with_keys(village, SQUARE, shut)
    assert "Glade" not in game.actions
    assert "Thorns." in game.refuses("glade")


def test_a_long_walk_goes_by_passages_too(village):
    game = with_keys(village, SQUARE, 'passages = "glade"')
    game("glade")
    game.arrange(room="market")
    assert "2 blocks" in game("go to glade")


def test_a_rooms_own_foes_come_even_to_a_stop(village):
    village.edit("rooms.toml", 'foes = "rat"\n', "")
    game = with_keys(village, 'text = "Tents."', 'foes = "rat"')
    game("east", "east")
    assert not game["in_battle"]
    game("east")
    assert game["foe"]["name"] == "rat"


def test_a_spawner_gives_one_item_for_each_time_that_it_is_walked_in_on(village):
    game = with_keys(village, MARKET, 'spawner = "leaf"')
    game("west", "east", "west", "get leaf")
    game("look")
    game.refuses("get leaf")
    game("east", "west", "get leaf")
    assert game["inventory"] == {"leaf": 2}


def test_a_line_can_go_where_it_does_not_stop(village):
    game = with_keys(village, "fare = 5", 'destinations = ["glade", "square"]')
    game("ride cart")
    game.refuses("camp")
    game("glade")
    game.refuses("ride cart")


@pytest.mark.parametrize("mode", ["1.5", "1.1"])
def test_a_locker_needs_no_shop(village, mode):
    game = with_keys(village, LANE, "locker = true").in_mode(mode)
    assert "storage" in game("east")
    game("get letter", "store letter", "west")
    game.refuses("fetch letter")
    game("east", "fetch letter")
    assert game["inventory"] == {"letter": 1}


def test_a_world_with_no_ending_is_never_won(village):
    village.edit("pack.toml", 'won_when = { flag = "troll" }\nending = "The village is saved."', "")
    game = Adventure(village.referee())
    game.arrange(room="gate", flags={"gate-open"}, attack=99)
    game("look", "north", "attack")
    assert (game["bosses_beaten"], game["outcome"]) == (1, "playing")


@pytest.mark.parametrize("key", ["won_when", "ending"])
def test_an_ending_and_its_condition_go_together(village, key):
    with pytest.raises(BrokenPack, match=f"'{key}' is missing"):
        village.edit("pack.toml", f"\n{key} =", "\n#").referee()


def test_defence_below_zero_adds_to_the_damage_for_the_whole_fight(village, duel):
    village.edit("foes.toml", "defence = 1", "defence = -4")
    game = duel()
    game("attack", "attack")
    assert game["foe"]["hp"] == 30 - 2 * 5


def test_a_charge_is_built_up_when_hurt_and_released_all_at_once(village):
    village.edit("foes.toml", 'plan = ["prod", "smash"]', CHARGING)
    game = Adventure(village.referee())
    game.arrange(room="gate", flags={"gate-open"}, hp=9999, max_hp=9999, attack=16)
    game("north")
    for _ in range(20):
        assert game["foe"]["next"]["name"] in ("Prod", "Smash")
        game("wait")

    game("attack")
    stored, made = 0, Counter()
    for _ in range(100):
        move, before = game["foe"]["next"]["name"], game["hp"]
        made[move] += 1
        told = game("wait")
        if move == "Wind":
            stored += 4
            assert f"At {stored}." in told
            assert game["hp"] == before
        elif move == "Loose":
            assert stored
            assert game["hp"] == before - stored - 1
            stored = 0
    assert made["Wind"] > made["Loose"] > 10
