"""Levels, death, the quest and starting over."""

import pytest


@pytest.mark.parametrize(("level", "xp"), [(1, 60), (2, 30), (4, 15)])
def test_xp_awards_shrink_with_the_players_level(game, level, xp):
    game.arrange(level=level, attack=9)("east", "east", "attack")
    assert game["xp"] == xp


def test_a_level_gives_a_point_and_maybe_an_attack(game):
    assert "100 XP away" in game.refuses("levelup hp")
    assert "'slosh'" in game.arrange(xp=50, hp=3, attack=9)("east", "east", "attack")
    assert [game[key] for key in ("level", "xp", "level_points", "hp")] == [2, 10, 1, 20]


@pytest.mark.parametrize(
    ("stat", "key", "value"),
    [
        ("hp", "max_hp", 30),
        ("sp", "max_sp", 15),
        ("attack", "attack", 2),
        ("defense", "defence", 1),
    ],
)
def test_what_a_level_point_buys(game, stat, key, value):
    game.arrange(points=1)(f"levelup {stat}")
    assert (game[key], game["level_points"]) == (value, 0)


def test_death_leaves_items_in_the_room_keeps_money_and_powerups_and_wakes_at_the_respawn(game):
    game.arrange(hp=1, inventory={"soup": 2, "bag": 1})
    assert "You wake in a tent." in game("east", "east", "attack")
    assert [game[key] for key in ("room", "hp", "money")] == ["Camp", 20, 12]
    assert game["inventory"] == {"bag": 1}
    assert game.side_map["moor"].mark == "pile"
    game("west", "get all")
    assert game["inventory"] == {"soup": 2, "bag": 1}


def test_things_lost_in_a_lair_are_back_in_hand_for_the_next_try(duel):
    game = duel(hp=1, inventory={"cake": 3})
    assert "The Troll laughs." in game("attack")
    game("go to bridge")
    assert (game["in_battle"], game["inventory"]) == (True, {"cake": 3})


def test_panic_asks_first_and_then_gives_up_this_life(duel):
    game = duel(inventory={"soup": 1})
    assert "wake at Square" in game("panic")
    assert game["in_battle"]
    game("yes")
    assert (game["room"], game["in_battle"], game["inventory"]) == ("Square", False, {})


@pytest.mark.parametrize("name", ["1.5", "sp", "remake"])
def test_setmode_asks_first_and_deletes_the_character_and_stored_items(game, name):
    new = game.status
    game("talk", "west", "store cake", "drop cake")
    assert "deletes your level 1 character and your stored items" in game(f"setmode {name}")
    game("yes")
    assert game.status == new
    assert list(game.side_map) == ["square"]
    assert "Nothing" in game("storage")
    assert "You can get: cake" in game("west")


def test_a_clue_is_noted_once_and_kept_in_the_quest_log(game):
    assert "hate cake" not in game("quest")
    assert "Clue noted: Trolls hate cake." in game("talk to elder")
    assert game("talk") == "Off you go."
    assert "Trolls hate cake." in game("quest")


def test_a_hint_goes_from_a_nudge_to_the_answer(game):
    hints = [game("hint").split("\n")[1] for _ in range(4)]
    assert hints == ["A nudge.", "A push.", "The answer.", "The answer."]


@pytest.mark.parametrize(
    ("line", "help"),
    [
        ("use", "Use what?"),
        ("levelup", "Raise which"),
        ("setmode", "Which mode?"),
        ("ride", "Ride what?"),
    ],
)
def test_a_bare_verb_gets_a_helpful_question(game, line, help):
    assert game.arrange(points=1).refuses(line).startswith(help)


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        *((f"{verb} hatch", "examine hatch") for verb in ("inspect", "x", "look at", "look")),
        ("look around", "look"),
        ("grab letter", "get letter"),
        ("pick up the letter", "get letter"),
        ("i", "inventory"),
        ("inv", "inventory"),
    ],
)
def test_synonyms_are_understood(game, line, same_as):
    game("east")
    assert game.fork()(line) == game(same_as)


def test_the_quest_log_says_what_is_next_before_its_list(game):
    log = game("talk", "quest")
    assert log.index("Next: the bridge, here") < log.index("Clue:") < log.index("Bosses beaten")


def test_each_choice_offered_on_gaining_a_level_can_be_typed_as_it_stands(duel):
    game = duel(attack=99)
    (offer,) = (line for line in game("attack").splitlines() if "to spend" in line)
    choices = offer.split("'")[1::2]
    assert len({game.fork()(choice) for choice in choices}) == 4


def test_score_counts_bosses_and_in_a_run_gives_its_score(game):
    assert "Bosses beaten: 0 of 1, in 1 turn." in game("west", "score")
    assert "Score: 12." in game.in_mode("randomizer")("score")


def test_the_answer_to_which_stat_may_be_attack(game):
    assert "Raise which stat?" in game.arrange(points=1).refuses("levelup")
    assert game("attack") == "Your attack is now 2."
