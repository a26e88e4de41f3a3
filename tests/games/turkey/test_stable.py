"""Building a bird, and spending what it earns."""

import pytest

from pentacade.engine.referee import Referee
from pentacade.engine.view import Dials
from pentacade.games.turkey.dials import reading
from pentacade.games.turkey.schema.pack import STAT_IDS
from tests.support.turkey import shipped_pack


def levels(game):
    dials = next(block for block in game.reply.view.stage if isinstance(block, Dials))
    return {dial.id: dial.value for dial in dials.dials}


def earn(game, cluckbucks):
    game(*["queue", "skip"] * cluckbucks, "stable")


def edited(game, **tables):
    game.referee = Referee(game.referee.game, game.referee.pack.model_copy(update=tables))


def test_a_new_turkey_has_five_in_each_and_nothing_else(game):
    assert set(levels(game).values()) == {5}
    assert game["turkey"] in shipped_pack().stable.names
    assert [game[key] for key in ("cluckbucks", "wins", "races", "update")] == [0, 0, 0, 0]
    assert game["state"] == "idle"


def test_points_come_from_a_budget_and_may_be_left_unspent(game):
    assert "1 point over the budget of 45" in game.refuses("set speed 6")
    assert "3 points to spend" in game("set focus 2")
    game("set speed 7")
    assert (levels(game)["speed"], levels(game)["focus"]) == (7, 2)
    game("queue")


@pytest.mark.parametrize(
    "line", ["set focus 3 wing speed 7", "SET Wings to 7, foc to 3", "set wing-speed 7 and focus 3"]
)
def test_a_point_can_be_moved_in_one_command(game, line):
    game(line)
    assert levels(game) == dict.fromkeys(STAT_IDS, 5) | {"focus": 3, "wing-speed": 7}


@pytest.mark.parametrize(
    "lines",
    [
        ("focus 3", "wing speed 7"),
        ("lower focus", "less focus", "raise wings by 2"),
        ("reduce focus to 3", "increase wing speed", "again"),
    ],
)
def test_a_stat_can_be_set_in_the_words_that_come_to_hand(game, lines):
    game(*lines)
    assert levels(game) == dict.fromkeys(STAT_IDS, 5) | {"focus": 3, "wing-speed": 7}


@pytest.mark.parametrize(("budget", "spent"), [(45, 45), (200, 90)])
def test_a_shuffle_spends_all_that_can_be_spent(game, budget, spent):
    edited(game, stable=game.referee.pack.stable.model_copy(update={"budget": budget}))
    builds = set()
    for _ in range(5):
        game("random")
        builds.add(tuple(levels(game).values()))
    assert {sum(build) for build in builds} == {spent}
    assert len(builds) == (5 if budget == 45 else 1)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("call it Fred", "Fred"),
        ("rename my turkey to Fred", "Fred"),
        ("name It Girl", "It Girl"),
        ("name turkey lurkey", "turkey lurkey"),
    ],
)
def test_the_word_for_the_bird_is_no_part_of_its_name(game, line, name):
    game(line)
    assert game["turkey"] == name


def test_petting_and_feeding_are_answered_and_change_nothing(game):
    before = dict(game.documents)
    answers = {game("pet turkey"), game("feed it")}
    assert len(answers) == 2
    assert all(game["turkey"] in answer for answer in answers)
    assert game.documents == before


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("set", "Set what?"),
        ("set focus", "To what?"),
        ("set 4", "Name the stat"),
        ("set focus 0", "from 1 to 10"),
        ("set focus -1", "from 1 to 10"),
        ("set focus 99999999999", "from 1 to 10"),
        ("set focus 1 sped 9", "Did you mean speed?"),
        ("raise", "Which stat?"),
        ("raise speed", "over the budget"),
        ("lower focus by 5", "from 1 to 10"),
        ("lower luck", "no stat"),
        ("name", "needs a letter"),
        ("name ...", "needs a letter"),
        (f"name {'x' * 33}", "at most 32"),
        ("name ♛ Bob", "has to be won"),
        ("name the duchess", "A house bird"),
        ("buy", "Buy what?"),
        ("buy ninja", "costs 3 CluckBucks, and you have 0"),
        ("wear ninja", "You don't have Ninja"),
        ("remove ninja", "isn't wearing"),
    ],
)
def test_a_mistake_is_named_and_costs_nothing(game, line, reason):
    assert reason in game.refuses(line)


@pytest.mark.parametrize("name", ["루시퍼", "🐎", "{bird} `x` %s", "<h1>x</h1>"])
def test_a_name_stays_text_from_the_stable_to_the_result(game, name):
    game(f"name {name}")
    assert game["turkey"] == name
    assert name in game("queue")
    assert name in game("skip")


def test_every_level_of_every_stat_has_its_own_reading():
    for stat in STAT_IDS:
        assert len({reading(shipped_pack(), stat, level) for level in range(1, 11)}) == 10, stat


def test_a_house_birds_stats_can_be_copied_and_undone(game):
    game("copy hot pepper")
    assert levels(game)["acceleration"] == 10
    game("reset")
    assert set(levels(game).values()) == {5}


def test_the_bird_races_in_the_plumage_chosen(game):
    game("plumage slate", "queue")
    (track,) = game.reply.view.stage
    own = next(racer for racer in track.racers if racer.id == game.reply.view.own)
    assert own.sprite.frames == ("turkey-run-2-in-slate",)
    assert len({racer.sprite for racer in track.racers}) == 5


def test_a_perk_is_bought_once_and_two_are_worn_at_a_time(game):
    earn(game, 9)
    assert "wears Mayor's Pardon" in game("buy pardon")
    assert "already" in game.refuses("buy pardon")
    assert "on a peg" in game("buy ninja", "buy dive bomb")
    assert game["cluckbucks"] == 0
    assert "'remove Ninja'" in game.refuses("wear dive bomb")
    game("remove ninja", "wear dive bomb", "queue")
    assert "Wears Mayor's Pardon and Dive Bomb." in game("field")


@pytest.mark.parametrize(
    "line",
    [
        "name Bob",
        "set focus 1",
        "focus 1",
        "lower focus",
        "shuffle",
        "plumage snow",
        "reset",
        "queue",
    ],
)
def test_a_racing_turkey_cant_be_changed(game, line):
    game("queue")
    assert game["turkey"] in game.refuses(line)


def test_a_bird_outlives_the_loss_of_its_perk_and_its_plumage(game):
    earn(game, 3)
    game("buy ninja", "plumage slate")
    pack = game.referee.pack
    edited(game, perks={}, plumages={"snow": pack.plumages["snow"]})
    assert "in Snow plumage. It has" in game("look")
    assert "pays 1 CluckBuck" in game("queue", "skip")


def test_a_bird_over_a_smaller_budget_can_be_trimmed_a_point_at_a_time(game):
    edited(game, stable=game.referee.pack.stable.model_copy(update={"budget": 43}))
    assert "budget is now 43" in game.refuses("queue")
    game("set focus 4", "set focus 3", "queue")
