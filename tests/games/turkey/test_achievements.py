"""Each achievement is earned in a real race, and a near miss is not enough."""

from datetime import timedelta

import pytest

from pentacade.engine.documents import Stored
from tests.games.turkey.rehearsing import before_a_race, until_a_race
from tests.support.turkey import shipped_pack

BULLY = "set intelligence 10 focus 1 grace 4"


def has(game, name):
    listing = game.fork()("achievements")
    assert name in listing
    return f"★ {name}." in listing


def race(game, where):
    until_a_race(game, where)
    game("queue", "skip")


def wins(it):
    return it.won


def loses(it):
    return not it.won


def fund(game, cluckbucks):
    game.arrange(lambda turn: setattr(turn.turkey, "cluckbucks", cluckbucks))


def test_there_are_a_dozen():
    assert len(shipped_pack().achievements) == 12


@pytest.mark.parametrize(
    ("name", "build", "enough", "not_quite"),
    [
        ("Nobody's Dinner", (), wins, lambda it: it.place() == 2),
        (
            "The Inside Story",
            (),
            lambda it: it.count("eaten"),
            lambda it: it.count("dodged") and not it.count("eaten"),
        ),
        ("Travelling Light", (BULLY,), wins, lambda it: it.place() == 2),
        (
            "A Different Postcode",
            (),
            lambda it: it.won and it.margin >= 440,
            lambda it: it.won and 300 < it.margin < 440,
        ),
        (
            "Fowl Play",
            (BULLY,),
            lambda it: it.count("attack") == 7,
            lambda it: it.count("attack") == 6,
        ),
        (
            "Slow Roast",
            (),
            lambda it: it.won and it.place(60) == 3,
            lambda it: it.won and it.place(60) == 2,
        ),
    ],
)
def test_one_race_can_earn_it(name, build, enough, not_quite):
    for where, is_earned in ((enough, True), (not_quite, False)):
        game, _ = before_a_race(where, *build)
        assert (f"Achievement: {name}" in game("queue", "skip")) is is_earned


def test_a_stat_of_two_is_not_travelling_light(game):
    game("set focus 2")
    race(game, wins)
    assert not has(game, "Travelling Light")


def test_a_race_that_ends_by_the_clock_counts_and_neither_practice_nor_a_replay_does():
    game, _ = before_a_race(wins)
    practising = game.fork()
    assert f"1st  {game['turkey']}" in practising("practice", "skip")
    assert not has(practising, "Nobody's Dinner")
    game("queue")
    game.wait(timedelta(minutes=10))
    assert "The result of race 1" in game.text
    assert "Achievement" not in game.text
    game.wait(timedelta(seconds=8))
    assert game.text.startswith("★ Achievement: Nobody's Dinner")
    game("replay 1", "skip")
    assert not has(game, "Second Helping")


def test_a_perk_has_to_be_paid_for(game):
    game.refuses("buy ninja")
    fund(game, 3)
    assert "Achievement: A Dressed Bird" in game("buy ninja")


def test_two_wins_must_come_together(game):
    for where in (wins, loses, wins):
        race(game, where)
    assert not has(game, "Second Helping")
    race(game, wins)
    assert has(game, "Second Helping")


def test_each_of_four_perks_must_be_worn_in_a_win(game):
    fund(game, 20)
    game("buy pardon", "buy ninja", "buy dive bomb", "buy tailgater")
    race(game, wins)
    game("remove ninja", "wear dive bomb")
    race(game, wins)
    game("remove pardon", "wear tailgater")
    race(game, loses)
    assert not has(game, "All the Trimmings")
    race(game, wins)
    assert has(game, "All the Trimmings")


def test_every_house_bird_must_be_beaten_and_not_merely_met(game):
    def beaten(it):
        return {it.race.entrants[lane].name for lane in it.race.order[it.place() :]}

    def meets_jane(it):
        return any(entrant.name == "Plain Jane" for entrant in it.race.entrants)

    left = {bird.name for bird in shipped_pack().house.values()} - {"Plain Jane"}

    def is_progress(it):
        return beaten(it) & left and not meets_jane(it)

    while left:
        shy = {bird.plumage for bird in shipped_pack().house.values() if bird.name == min(left)}
        game("plumage snow" if "slate" in shy else "plumage slate")
        left -= beaten(until_a_race(game, is_progress))
        game("queue", "skip")
    race(game, lambda it: meets_jane(it) and "Plain Jane" not in beaten(it))
    assert not has(game, "Pecking Order")
    assert "beaten 11 of its 12" in game("goal")
    race(game, lambda it: "Plain Jane" in beaten(it))
    assert has(game, "Pecking Order")


@pytest.mark.parametrize(
    ("lying", "comes", "is_earned"), [(4, 1, True), (3, 1, False), (4, 2, False)]
)
def test_a_tip_must_be_bold_and_right(lying, comes, is_earned):
    game, it = before_a_race(lambda it: it.place(10, it.race.order[comes - 1]) == lying)
    game("queue")
    game.wait(timedelta(seconds=50))
    game(f"tip {it.race.entrants[it.race.order[comes - 1]].name}", "skip")
    assert has(game, "Dark Turkey") is is_earned


def test_a_cheer_must_come_while_the_wolf_does_and_not_in_a_replay():
    game, it = before_a_race(lambda it: it.count("wolf"))
    chase = next(update.number for update in it.race.updates if update.chased == it.lane)
    game("queue")
    (replaying := game.fork())("skip", "replay 1")
    for each in (game, replaying):
        each.wait(timedelta(seconds=5 * (chase - 1)))
        assert "Achievement" not in each("cheer")
        each.wait(timedelta(seconds=5))
    assert "Achievement" not in replaying("cheer") + game("boo me")
    assert "Achievement: Behind You" in game("cheer")


def test_damaged_trophies_are_passed_over():
    game, _ = before_a_race(wins)
    game("queue")
    game.documents["trophies", game.player.id] = Stored(1, b"[")
    game.wait(timedelta(minutes=11))
    assert (game["state"], game["wins"], game.timers) == ("idle", 1, {})
