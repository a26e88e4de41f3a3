import pytest


@pytest.fixture
def game(game):
    game("west")
    return game


@pytest.mark.parametrize(
    ("line", "bought", "left"),
    [
        ("buy soup", {"soup": 1}, 11),
        ("buy 3 soup", {"soup": 3}, 9),
        ("buy soup, salad", {"soup": 1, "salad": 1}, 6),
    ],
)
def test_buying(game, line, bought, left):
    game(line)
    assert (game["inventory"], game["money"]) == (bought, left)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("buy soup, donut", "comes to $21, and you have $12"),
        ("buy -1 soup", "1 or more"),
        ("buy 99999999999 soup", "room for only 10"),
        ("buy 6 soup, 5 healthy soup", "room for only 4"),
        ("buy soup, moon", 'no "moon" for sale'),
        ("buy all", "how many"),
        ("buy", "Buy what?"),
    ],
)
def test_a_purchase_that_fails_in_part_costs_nothing(game, line, reason):
    assert reason in game.refuses(line)


def test_one_of_a_powerup_is_enough(game):
    game.arrange(money=100)("buy bus pass")
    assert "only one" in game.refuses("buy bus pass")


def test_selling_pays_half_rounded_down(game):
    game.arrange(money=0, inventory={"salad": 2, "soup": 1})("sell 2 salad, soup")
    assert (game["money"], game["inventory"]) == (4, {})


@pytest.mark.parametrize("line", ["shop", "buy soup", "sell soup", "store soup", "fetch soup"])
def test_trade_needs_a_shop(game, line):
    game("buy 2 soup", "store soup", "east")
    assert "shop" in game.refuses(line)


def test_items_can_be_stored_and_collected_later(game):
    game("buy 3 soup", "store 2 soup", "east", "yes panic", "west")
    assert "In storage 2/20" in game("storage")
    game("fetch all")
    assert game["inventory"] == {"soup": 2}


def test_the_lock_stores_more(game):
    game.arrange(money=200, inventory={"suitcase": 1, "soup": 21})
    assert "holds 20 items" in game.refuses("store all soup")
    game("buy lock", "store all")
    assert "wouldn't fit" in game.refuses("sell lock")


def test_with_a_satellite_storage_works_in_every_room_for_fetching_and_using(game):
    game.arrange(inventory={"satellite": 1, "news": 3})
    game("store all", "east", "fetch news", "store news", "east", "east", "use news")
    assert not game["in_battle"]
    assert "In storage 2/20" in game("storage")
