"""Finding one's way, and learning from a race."""

from collections import Counter
from datetime import timedelta

import pytest

from pentacade.games.turkey.notes import excuse
from pentacade.games.turkey.race.tally import Tally
from tests.games.turkey.rehearsing import before_a_race, until_a_race

EVERY_GAMES_WORDS = {
    "look l status": "{turkey}",
    "inventory i": "CluckBuck",
    "stats profile score": "Wing speed",
    "quest journal goal": "Win races",
    "hint": "'",
    "map": "you are here",
}


def tally(felled=0, **events):
    return Tally(Counter({it.replace("_", "-"): n for it, n in events.items()}), felled, 0, 1)


@pytest.mark.parametrize("before", [(), ("queue",), ("queue", "skip"), ("practice",)])
def test_the_arcades_words_are_understood_at_any_point(game, before):
    game(*before)
    for words, answer in EVERY_GAMES_WORDS.items():
        for word in words.split():
            assert answer.format(**game.status) in game(word)
    assert "At 5 (yours)" in game("x speed") == game("examine speed") == game("speed")


def test_the_map_says_where_one_is_and_every_place_on_it_can_be_gone_to(game):
    game("queue")
    rows = game.send("map").log[0].rows
    assert [name.text for name, _, here in rows if here.text] == ["The stand"]
    game("skip")
    for name, command, _ in rows:
        assert game.fork().send(f"go to {name.text}").log == game.fork().send(command.text).log
    assert "See the 'map'" in game.refuses("go to the moon")


def test_a_hint_follows_the_game(game):
    assert "'queue'" in game("hint")
    assert "'tip'" in game("queue", "hint")
    game.wait(timedelta(minutes=3))
    assert "'tip'" not in game("hint")
    assert "is 1 race away" in game("skip", "goal")
    assert "enough to 'buy Mayor's Pardon'" in game("queue", "skip")
    assert "afford" in game("hint")


def test_the_notes_count_what_happened_to_ones_own_bird():
    game, it = before_a_race(lambda it: it.count("tumble") > 1 and it.count("attack") > 1)
    assert "after each race" in game.refuses("notes")
    for text in (game.fork()("practice", "skip"), game("queue", "skip"), game("notes")):
        assert f"{it.count('take-off', 'gust')} flights, {it.count('tumble')} crash land" in text
        assert f"{it.count('attack')} pecks given" in text


@pytest.mark.parametrize(
    ("own", "stat"),
    [
        (tally(take_off=4, tumble=3, distracted=1), "grace"),
        (tally(take_off=4, tumble=1, distracted=2), "focus"),
        (tally(take_off=1, tumble=2), "flight"),
        (tally(take_off=4, tired=2), "endurance"),
        (tally(take_off=4, felled=2), "reflexes"),
        (tally(tumble=9, eaten=1), "reflexes"),
        (tally(tumble=9, wandered=1), "focus"),
        (tally(take_off=4, tumble=1), None),
    ],
)
def test_the_notes_blame_what_most_set_a_bird_apart_from_the_winner(own, stat):
    found = excuse(own, tally(take_off=4, tumble=1))
    assert (found and found.stat) == stat


def test_nobody_is_told_to_raise_a_stat_that_is_at_its_highest():
    build = "set reflexes 10 focus 1 grace 4"
    game, _ = before_a_race(lambda it: it.count("eaten") and not it.won, build)
    assert "With Reflexes 10, that is plain bad luck" in game("queue", "skip")


def test_a_best_distance_is_kept_and_beating_it_is_news(game):
    def race(where):
        it = until_a_race(game, lambda it: where(it.race.at(120).birds[it.lane].yards))
        return "its best yet" in game("queue", "skip"), it

    assert not race(lambda yards: 4000 < yards < 4200)[0]
    assert not race(lambda yards: yards < 4000)[0]
    game.arrange(lambda turn: setattr(turn.turkey, "furthest", 0))  # As an earlier release left it.
    assert not race(lambda yards: yards < 4000)[0]
    assert race(lambda yards: yards > 4200)[0]


def test_alone_the_standings_are_head_to_head_with_the_house():
    game, it = before_a_race(lambda it: it.place() == 2)
    game("queue", "skip")
    rows = next(block.rows for block in game.send("standings").log if hasattr(block, "rows"))
    winner, _, *beaten = (it.race.entrants[lane].name for lane in it.race.order)
    scores = {name.text: score.text for name, score, _ in rows}
    assert scores == {winner: "0-1"} | dict.fromkeys(beaten, "1-0")
    assert "8 of the house 'birds' still to meet" in game.text


def test_a_rival_that_shuns_ones_plumage_is_pointed_out(game):
    assert "The Duchess won't be seen" in game("plumage royal palm", "rivals")
    assert "The Duchess won't" not in game("plumage snow", "rivals")


def test_the_commentary_the_scoreboard_and_the_result_agree_to_the_yard(game):
    for _ in range(12):
        it = until_a_race(game, lambda it: it.margin > 1)
        verdict = game("queue", "skip").split("\n")[0]
        (track,) = game.reply.view.stage
        first, second, *_ = sorted((racer.distance for racer in track.racers), reverse=True)
        assert f" {first:,.0f} yd" in game.text
        assert f" {second:,.0f} yd" in game.text
        assert any(f"{figure:,.0f} yards" in verdict for figure in (first - second, first))
        assert first - second == it.margin
