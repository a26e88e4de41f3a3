"""Racing alone, practice and replays."""

from datetime import timedelta

from pentacade.engine.context import ARRIVAL
from pentacade.engine.referee import Referee
from pentacade.fronts.text import plain_text
from tests.support.playing import Playing, shipped
from tests.support.turkey import with_figures


def wait(game, seconds):
    game.wait(timedelta(seconds=seconds))
    return game.text


def commentary_to_the_end(game):
    heard = []
    while game["update"] < 120:
        heard.append(wait(game, 5))
    return heard


def test_alone_a_race_starts_at_once_with_four_house_birds(game):
    game("queue")
    assert (game["state"], game["update"]) == ("racing", 0)
    (track,) = game.reply.view.stage
    assert sorted(racer.owner for racer in track.racers) == ["Player", *["house bird"] * 4]


def test_an_update_comes_every_five_seconds_and_the_pay_with_the_last(game):
    game("queue")
    assert game.reply.view.changes_at == game.now + timedelta(seconds=5)
    wait(game, 599)
    assert (game["update"], game["cluckbucks"]) == (119, 0)
    assert "The result of race 1" in wait(game, 1)
    assert (game["state"], game["cluckbucks"], game["races"]) == ("idle", 1, 1)
    assert "CluckBuck" not in wait(game, 6000)
    assert game["cluckbucks"] == 1


def test_the_pace_changes_when_it_ends_but_not_how(game):
    game("queue")
    skipper = game.fork()
    wait(game, 50)
    game("faster", "faster")
    wait(game, 109)
    assert (game["update"], game["state"]) == (119, "racing")
    assert wait(game, 1) == skipper("skip")
    assert game.status == skipper.status
    wait(game, 8)
    assert not game.timers
    assert not skipper.timers


def test_the_pace_has_ends(game):
    assert "aren't watching" in game.refuses("skip")
    game("queue")
    assert "live pace" in game.refuses("slower")
    game("faster", "faster", "faster")
    assert "'skip'" in game.refuses("faster")


def test_a_race_can_be_skipped_from_the_stable(game):
    assert "pays 1 CluckBuck" in game("queue", "stable", "skip")


def test_an_owner_who_looked_away_is_still_told_of_the_pay(game):
    game("queue", "stable")
    news = wait(game, 600)
    assert "Race 1 pays 1 CluckBuck" in news
    assert "Hattie" not in news


def test_an_owner_who_was_gone_gets_the_result_on_coming_back(game):
    game("queue")
    wait(game, 86400)
    game.wake(ARRIVAL)
    assert "The result of race 1" in game.text
    assert "You have 1." in game.text


def test_a_win_is_counted_and_pays_nothing_extra(game):
    wins = sum(f"1st  {game['turkey']}" in game("queue", "skip") for _ in range(20))
    assert 0 < wins == game["wins"]
    assert (game["cluckbucks"], game["races"], game.scores) == (20, 20, {})
    assert game("form").count("replay") == 10


def test_practice_pays_and_counts_nothing(game):
    before = game.status
    assert "The result of practice" in game("practice", "skip")
    game("stable")
    assert game.status == before
    assert "None has been run" in game("results")


def test_a_replay_is_the_same_race_and_pays_nothing(game):
    game("queue")
    *live, finish = commentary_to_the_end(game)
    wait(game, 8)
    game("set focus 1", "name Changed", "replay 1")
    *again, finish_again = commentary_to_the_end(game)
    assert again == live
    assert finish.startswith(finish_again)
    assert game["cluckbucks"] == 1


def test_under_other_rules_only_the_result_is_left(game):
    winner = game("queue", "skip").split("1st")[1].split("\n")[0]
    game.referee = Referee(game.referee.game, with_figures(game.referee.pack, wolf=9000))
    assert winner in game("replay 1")
    assert "rules have changed" in game.text
    assert game.reply.view.title == "The stable"


def test_a_race_that_isnt_there_is_refused(game):
    assert "No race is on" in game.refuses("watch")
    assert "finish yet" in game.refuses("replay")
    game("queue")
    assert "still on" in game.refuses("replay 1")
    assert "The latest is race 1" in game.refuses("watch 2")
    assert "isn't one" in game.refuses("replay player/practice")


def test_a_spectator_hears_something_new_every_half_minute(scale):
    for seed in range(scale(5, 100)):
        (game := Playing(shipped("turkey"), seed))("queue")
        heard = commentary_to_the_end(game)
        assert all(any(heard[at : at + 6]) for at in range(len(heard) - 5))
        lines = [line for text in heard for line in text.split("\n") if line]
        assert len(lines) == len(set(lines))


def test_someone_who_looks_up_late_is_told_where_everyone_is(game):
    game("queue")
    wait(game, 300)
    (track,) = game.reply.view.stage
    leader = next(racer for racer in track.racers if racer.rank == 1)
    assert game("look").startswith(f"Race 1, with 5:00 to go. {leader.name}: {leader.doing}, at")
    assert plain_text([track]) == ""
