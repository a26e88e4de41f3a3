"""Ways of putting things that players reach for."""

import pytest


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("ask the elder about the troll", "talk to elder"),
        ("ask about the troll", "talk to elder"),
        ("take the cart", "ride cart"),
        ("knock on the elder", "examine elder"),
        ("put on the salad", "use salad"),
        ("drop soups", "drop all soup"),
        ("drop healthy", "drop healthy soup"),
    ],
)
def test_at_peace(game, line, same_as):
    game.arrange(hp=1, inventory={"soup": 2, "healthy-soup": 1, "salad": 1})
    assert game.fork()(line) == game(same_as)


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("kick it", "attack"),
        ("hit the troll with my ladle", "attack"),
        ("hit troll with cake", "use cake"),
        ("hit with cake", "use cake"),
        ("kick ball", "use soccer ball"),
    ],
)
def test_in_a_fight(duel, line, same_as):
    game = duel(inventory={"cake": 1, "soccer-ball": 1})
    assert game.fork()(line) == game(same_as)


def test_an_unknown_verb_is_told_what_its_noun_is_good_for(game):
    assert game.refuses("tickle the elder").endswith("Did you mean 'talk to elder'?")


def test_a_few_letters_never_suggest_a_destructive_command(game):
    assert "destroy" not in game.refuses("des soup")


def test_two_commands_on_one_line_are_refused_as_such(game):
    assert game.refuses("s, w") == "One command at a time, please."


def test_home_is_the_respawn(game):
    game("south", "south", "go home")
    assert game["room"] == "Square"


def test_an_unknown_verb_with_a_carried_item_suggests_use(game):
    game.arrange(room="gate", inventory={"crank": 1})
    assert "'use crank on winch'?" in game.refuses("attach the crank to the winch")


def test_a_region_can_be_gone_to_or_gives_directions(game):
    assert "or 'ride cart' from Square." in game.refuses("go to wilds")
    game("south", "go to village")
    assert game["room"] == "Square"


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("hello", "talk to elder"),
        ("tell the elder about the troll", "talk to elder"),
        ("run west", "west"),
        ("head west", "west"),
        ("back", "east"),
        ("where am I?", "look"),
        ("what now?", "quest"),
        ("money", "inventory"),
        ("find the market", "west"),
        ("go to a shop", "west"),
    ],
)
def test_what_a_newcomer_types(game, line, same_as):
    game("west", "east", "east", "west")
    assert game.fork()(line) == game(same_as)


def test_a_boss_can_be_gone_to_once_its_lair_is_known(game):
    assert "somewhere in Village" in game.refuses("go to troll")
    assert "any shop" in game.refuses("go to shop")
    game.arrange(flags={"gate-open"})("north", "go to troll", "run south", "home", "go to troll")
    assert game["in_battle"]


def test_aboard_the_question_of_where_offers_stops_and_no_directions(game):
    game("ride cart")
    assert game.refuses("get off").endswith("'Square' or 'Camp'.")


def test_feeding_a_foe_asks_with_what(duel):
    assert duel().refuses("feed the troll").startswith("With what?")
