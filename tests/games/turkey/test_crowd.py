"""What a spectator can do: cheer, boo, tip, and look at things."""

from datetime import timedelta
from typing import get_args

import pytest

from pentacade.engine.referee import Referee
from pentacade.games.turkey.schema.fair import Occasion
from tests.games.turkey.rehearsing import before_a_race
from tests.support.turkey import shipped_pack


def racers(game):
    (track,) = game.reply.view.stage
    return track.racers


def rival(game):
    return next(racer.name for racer in racers(game) if racer.owner == "house bird")


@pytest.mark.parametrize("line", ["cheer", "go go go", "go", "come on", "run!", "cheer for me"])
def test_a_cheer_is_for_ones_own_bird_and_changes_nothing(game, line):
    game("queue")
    before = dict(game.documents)
    assert game(line).startswith("You shout")
    assert game["turkey"] in game.text
    assert game.documents == before


@pytest.mark.parametrize("line", ["cheer {}", "come on {}", "go {}!", "boo {}"])
def test_another_bird_can_be_shouted_at_by_name(game, line):
    game("queue")
    assert rival(game) in game(line.format(rival(game).lower()))


def test_any_other_words_are_the_players_own_cheer(game):
    assert game("cheer you lovely thing") == "Player: you lovely thing"
    assert "Save your voice" in game.refuses("cheer")
    assert "'say'" in game.refuses("hi all")
    game("queue")
    assert "isn't one" in game.refuses("boo referee")
    assert game["turkey"] not in game("boo")


def test_a_shout_suits_what_the_bird_is_doing():
    game, it = before_a_race(lambda it: it.count("take-off"))
    aloft = next(each.number for each in it.race.updates if each.birds[it.lane].pose == "flying")
    game("queue")
    game.wait(timedelta(seconds=5 * aloft))
    shouts = shipped_pack().cheers["flying"].shouts
    assert any(shout.format(bird=game["turkey"]) in game("cheer") for shout in shouts)
    assert set(shipped_pack().cheers) == set(get_args(Occasion))


def test_a_pack_needs_no_cheers_of_its_own(game):
    game.referee = Referee(game.referee.game, shipped_pack().model_copy(update={"cheers": {}}))
    assert game("queue", "cheer") == f'You shout, "Come on, {game["turkey"]}!"'


def test_there_is_one_tip_a_race_and_it_is_remembered_at_the_finish():
    game, it = before_a_race(lambda it: it.place() == 3)
    winner = it.race.entrants[it.race.order[0]].name
    assert winner in game("queue", "tip")
    assert "just name a bird" in game.refuses("bet 5")
    (loyal := game.fork())("bet on me")
    assert "You have tipped" in loyal.refuses(f"tip {winner}")
    assert "who came 3rd" in loyal("skip")
    assert "you were right" in game(f"tip {winner}", "skip")
    assert game["cluckbucks"] == loyal["cluckbucks"] == 1


def test_tips_are_only_for_the_first_two_minutes_of_a_real_race(game):
    game("practice")
    assert "real race" in game.refuses("tip me")
    game("queue")
    game.wait(timedelta(seconds=119))
    game.fork()("tip me")
    game.wait(timedelta(seconds=1))
    assert "close after two minutes" in game.refuses("tip me")
    game("skip", "replay 1")
    assert "real race" in game.refuses("tip me")


def test_every_sight_answers_to_each_of_its_names(game):
    for sight in shipped_pack().sights.values():
        for name in (sight.name, *sight.also):
            assert game(f"x {name}").startswith(f"{sight.name}: ")


def test_a_runner_is_found_where_it_lies(game):
    game("queue")
    game.wait(timedelta(minutes=1))
    for racer in racers(game):
        assert f"Lying {racer.rank}" in game(f"x {racer.name}")
