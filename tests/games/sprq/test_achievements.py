"""Each of the shipped twelve, earned by the rules, and a near miss that doesn't earn it."""

import pytest

from tests.support.playing import shipped
from tests.support.sprq import Adventure

PACK = shipped("sprq").pack
MIGHTY = {"attack": 999, "hp": 999, "max_hp": 999}


@pytest.fixture
def game():
    return Adventure(shipped("sprq")).arrange(inventory={"repel": 1}, money=99)


def has(game, id):
    return f"★ {PACK.achievements[id].name}." in game("achievements")


def carrying(game, room, *items):
    return game.arrange(room=room, inventory=dict.fromkeys(("repel", *items), 1))


def beat(game, boss, *openers, **hero):
    game.arrange(room=PACK.lairs[boss].id, **MIGHTY | hero)("challenge", *openers)
    while game["in_battle"]:
        game("attack" if "attack" in game.actions else "wait")
    assert game["room"] == PACK.lairs[boss].name


def test_there_are_twelve():
    assert len(PACK.achievements) == 12


def test_the_bay_leaf_is_the_gooses(game):
    beat(game, "gun")
    assert not has(game, "gander")
    beat(game, "goose")
    assert has(game, "gander")


@pytest.mark.parametrize("line", PACK.lines.values(), ids=PACK.lines)
def test_the_driver_is_thanked_aboard(game, line):
    game("thank Auntie")
    game.arrange(room=line.stops[0])(f"ride {line.name}", "sorry")
    assert not has(game, "manners")
    assert "Achievement: Properly Brought Up" in game("thank you driver")


def test_the_otter_needs_the_duck(game):
    carrying(game, "millennium-gate")("examine lions", "get duck", "east", "talk to otter")
    assert not has(game, "otter")
    game("give duck to otter")
    assert has(game, "otter")


def test_interrupting_takes_two_different_foes(game):
    def interrupt(boss, weapon):
        stock = {"bag": 1, weapon: 20}
        game.arrange(room=PACK.lairs[boss].id, inventory=stock, hp=9999, max_hp=9999)("challenge")
        while "You stop the" not in game(f"use {weapon}"):
            assert game["in_battle"]
        game("flee")

    interrupt("gun", "megaphone")
    interrupt("gun", "megaphone")
    assert not has(game, "interrupt")
    interrupt("atmospheric-river", "basketball")
    assert has(game, "interrupt")


def test_the_wildlife_is_fed_in_three_places(game):
    carrying(game, "park-loop", "salad")("give salad to horse")
    carrying(game, "olympic-village", "baguette")("give baguette to sparrows")
    carrying(game, "granville-street", "soup")("give soup to busker")
    assert not has(game, "feeder")
    fork = game.fork()
    carrying(game, "jericho-beach", "salad")("give salad to rabbits")
    carrying(fork, "deer-lake", "soup")("give soup to coyote")
    assert has(game, "feeder")
    assert has(fork, "feeder")


def test_the_zucchini_comes_back_until_it_is_judged(game):
    carrying(game, "community-garden")("talk to gardener")
    game.arrange(room="root-beer-brewery")("use zucchini")
    game.arrange(room="vancouver-specials")("use root beer")
    game.arrange(room="greenway")("use figs")
    assert not has(game, "zucchini")
    game.arrange(room="fairground")("use enormous zucchini")
    assert has(game, "zucchini")


def test_every_line_must_be_ridden(game):
    first, *others, last = PACK.lines.values()
    for line in (first, *others, first):
        game.arrange(room=line.stops[0])(f"ride {line.name}")
    assert not has(game, "transit")
    game.arrange(room=last.stops[0])(f"ride {last.name}")
    assert has(game, "transit")


@pytest.mark.parametrize(
    ("here", "there"), [("library", "kitchen"), ("aunties-kitchen", "library")]
)
def test_either_end_of_a_hole_may_be_the_kitchen(game, here, there):
    game.arrange(room="library")
    carrying(game, "crab-park", "hole")("use hole on library")
    assert not has(game, "hole")
    carrying(game, here, "hole")(f"use hole on {there}")
    assert has(game, "hole")


def test_five_different_hidden_ways_must_be_taken(game):
    hidden = [(r.id, way) for r in PACK.rooms.values() for way, to in r.ways_out if to.hidden_until]
    for room, way in (*hidden[:4], hidden[0]):
        game.arrange(room=room)(way)
    assert not has(game, "secrets")
    game.arrange(room=hidden[4][0])(hidden[4][1])
    assert has(game, "secrets")


def test_the_ladle_must_do_it_alone(game):
    for boss in ("goose", "gun", "gull", "gull"):
        beat(game, boss)
    beat(game, "professor", "use soup", inventory={"soup": 1})
    assert not has(game, "ladle")
    beat(game, "professor")
    assert has(game, "ladle")


def test_punching_up_is_by_four_levels_in_a_mode_that_has_them(game):
    beat(game, "gull", level=PACK.bosses["gull"].level - 3)
    game.in_mode("1.1")
    carrying(game, PACK.lairs["heron"].id, PACK.errands["heron"].links[-1].gives.id)
    game("challenge", "use other sock")
    assert game["bosses_beaten"] == 1
    assert not has(game, "underdog")
    beat(game.in_mode("1.5"), "gull", level=PACK.bosses["gull"].level - 4)
    assert has(game, "underdog")


def test_only_the_river_stops_the_rain(game):
    beat(game, "strata-council")
    assert not has(game, "sun")
    beat(game, "atmospheric-river")
    assert has(game, "sun")
