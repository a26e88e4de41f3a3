"""Each ability and item, used once."""

import pytest

from tests.support.mobquest import monster, stage


def knowing(ability, rows, legend=None, **keys):
    """The mob has taken its first step east, learned the ability and has 3 MP."""
    legend = {"$": {"treasure": 10}, "m": monster(99, 20, 9)} | (legend or {})
    game = stage(rows, {"mp": 3}, legend, teaches=[ability], **keys)
    game("e", f"learn {ability}")
    return game


@pytest.mark.parametrize(
    ("ability", "key", "value"),
    [
        ("blessing", "hp", 9),
        ("drill", "attack", 3),
        ("hustle", "speed", 3),
        ("charm", "recruit", 10),
    ],
)
def test_a_bonus_raises_a_stat_when_learned(ability, key, value):
    assert knowing(ability, "@$X")[key] == value


@pytest.mark.parametrize(
    ("item", "key", "value"),
    [
        ("tonic", "mp", 3),
        ("banner", "recruit", 8),
        ("pitchforks", "attack", 3),
        ("coffee", "speed", 3),
    ],
)
def test_an_item_raises_a_stat_and_is_used_up(item, key, value):
    game = stage("@iX", legend={"i": {"item": item}})
    game("e", f"use {item}")
    assert game[key] == value
    game.refuses(f"use {item}")


def test_charge_doubles_one_round_and_costs_mp():
    game = knowing("charge", "@$mX")
    assert "You deal 40" in game("use charge", "e")
    assert "takes 2 MP, and you have 1" in game.refuses("use charge")
    assert "You deal 12" in game("e")


def test_brace_halves_one_blow():
    assert "2 fall" in knowing("brace", "@$mX")("use brace", "e")


def test_a_volley_hits_the_first_monster_in_each_line():
    told = knowing("volley", "m@$.mmX #.m####")("use volley")
    assert told.count("79 HP left") == 3


def test_bodkin_ignores_armour():
    assert "You deal 20" in knowing("bodkin", "@$aX", {"a": monster(99, abilities={"armour": 5})})(
        "e"
    )


def test_heal_brings_back_up_to_five():
    game = knowing("heal", "@$mX")
    game("e", "e", "use heal")
    assert (game["size"], game["fallen"]) == (7, 3)


def test_a_fireball_hits_only_adjacent_monsters_and_is_kept_if_there_are_none():
    game = knowing("fireball", "@$.mX ##m##")
    assert "would do nothing" in game.refuses("use fireball")
    assert game("e", "use fireball").count("69 HP left") == 2


def test_the_hourglass_moves_the_turn_limit():
    game = knowing("hourglass", "@$......X", turn_limit=1)
    game("use hourglass", *"eeeeee")
    assert game["size"] == 9


def test_a_vault_leaps_one_square_of_anything():
    game = knowing("vault", "@$#X")
    game("use vault")
    assert "nowhere to land" in game.refuses("w")
    game("e")
    assert game["outcome"] == "won"


def test_haggle_halves_prices():
    game = knowing("haggle", "@$SX", {"S": {"shop": ["pitchforks"]}})
    game.refuses("buy pitchforks")
    game("e", "buy pitchforks")
    assert "costs 6 gold, and you have 4" in game.refuses("buy pitchforks")


def test_an_anthem_doubles_recruit_for_one_group():
    game = knowing("anthem", "@$ggX", {"g": {"villagers": 14}})
    game("use anthem", "e")
    assert game.refuses("e") == "14 people, and you can recruit 7."


def test_march_softens_rough_terrain():
    game = knowing("march", "@$~*X", {"*": {"terrain": "snowdrift"}})
    game("e", "e")
    assert game["size"] == 9
