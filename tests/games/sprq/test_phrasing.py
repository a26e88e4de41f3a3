"""Ways of putting things that players reach for."""

import pytest


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("ask the elder about the troll", "talk to elder"),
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
