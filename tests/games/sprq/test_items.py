import pytest

from tests.support.sprq import Adventure


def test_get_takes_from_the_room_and_drop_leaves_in_it(game):
    assert game("east", "get letter") == "You pick up: letter.\nStill here: letter."
    assert "There is only 1" in game.refuses("get 2 letters")
    assert "letter ×2" in game("get all", "west", "drop all letters", "look")
    assert "letter" not in game("east")


def test_destroy_deletes_for_good_without_asking(game):
    game.arrange(inventory={"soup": 2})("destroy soup")
    assert game["inventory"] == {"soup": 1}
    assert "soup" not in game("look")


def test_soup_never_means_a_dearer_soup(game):
    game.arrange(hp=1, sp=1, inventory={"souper-soup": 1})
    assert "Did you mean 'souper soup'?" in game.refuses("use soup")


def test_a_healing_item_restores_up_to_the_maxima(game):
    game.arrange(hp=5, sp=9, inventory={"salad": 1})("eat salad")
    assert (game["hp"], game["sp"], game["inventory"]) == (15, 10, {})


@pytest.mark.parametrize(
    "line", ["use soup", "use news", "use bag", "use news on well", "use crank"]
)
def test_an_item_is_kept_where_it_cannot_work(game, line):
    game.arrange(inventory={"soup": 1, "news": 1, "bag": 1, "crank": 1})
    assert line.split()[1] in game.refuses(line)


@pytest.mark.parametrize(("bag", "capacity"), [("repel", 10), ("bag", 20), ("suitcase", 100)])
def test_a_bag_sets_the_capacity_and_no_powerup_takes_a_slot(game, bag, capacity):
    game.arrange(room="market", money=999, inventory={bag: 1})(f"buy {capacity} soup")
    assert game["capacity"] == capacity
    assert "pockets are full" in game.refuses("buy soup")


def test_a_powerup_cannot_be_destroyed_or_leave_you_over_capacity(game):
    game.arrange(room="market", inventory={"bag": 1, "soup": 11})
    assert "can't be destroyed" in game.refuses("destroy bag")
    assert "wouldn't fit" in game.refuses("drop bag")
    assert "wouldn't fit" in game.refuses("sell bag")
    game("drop all")
    assert game["capacity"] == 10


def test_a_room_holds_only_so_many_dropped_items(game):
    game.arrange(inventory={"suitcase": 1, "soup": 31})("drop 30 soup")
    assert "holds 30 dropped items" in game.refuses("drop soup")


def test_a_gift_that_does_not_fit_waits_in_the_room(game):
    assert "no room for cake" in game.arrange(inventory={"soup": 9})("talk to elder")
    game("destroy soup", "get cake")
    assert game["inventory"] == {"soup": 8, "cake": 2}


@pytest.mark.parametrize("loss", ["drop crank", "destroy crank", "yes panic"])
def test_an_essential_item_returns_to_its_source_when_lost(game, loss):
    game("south", "south", "east", "get crank", "go to square")
    assert "finds its own way back to Glade" in game(loss)
    assert "crank" not in game("look")
    game("go to glade", "get crank")
    assert game["inventory"] == {"crank": 1}


def test_an_essential_item_cannot_be_sold(game):
    assert "Nobody will buy" in game.arrange(room="market", inventory={"crank": 1}).refuses(
        "sell crank"
    )


def test_a_dispenser_gives_an_item_and_restocks_as_you_walk(game):
    game("open well")
    assert game.refuses("open well") == "It is dry."
    game(*["west", "east"] * 13, "open well")
    assert sum(game["inventory"].values()) == 2
    assert set(game["inventory"]) <= {"soup", "salad"}


def test_an_item_that_a_reaction_uncovers_is_announced(village):
    hidden = '{ item = "letter", when = { flag = "found-cellar" } }'
    game = Adventure(village.edit("rooms.toml", '{ item = "letter", count = 2 }', hidden).referee())
    assert "letter" not in game("east")
    assert game("x hatch") == "It opens.\nYou can get: letter"
