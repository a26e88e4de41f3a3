"""People have lives of their own."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pentacade.games.womon.bots.students import Character, Student
from pentacade.games.womon.documents import Memory, Scene
from pentacade.games.womon.social import desires, scenes
from tests.support.playing import shipped
from tests.support.womon import Term

CAST = list(shipped("womon").pack.people)
FRESH = Term()


def scene_between(turn, *people):
    scene, news = Scene(), []
    while not scene.is_over:
        scenes.play_round(turn, scene, people, news)
    return scene, news


def wish(turn, who, whom, urge, scene=None):
    reasons = desires.reasons(turn, who, whom)
    return desires.desires(turn, scene or Scene(), who, whom, reasons).get(urge, -99)


@settings(max_examples=40)
@given(st.lists(st.sampled_from(CAST), unique=True), st.randoms(use_true_random=False))
def test_a_scene_ends_even_if_nobody_ever_tires(people, chance):
    turn = FRESH.peek()
    for who in people:
        turn.society.mood[who] = chance.randint(-3, 3)
        for whom in set(people) - {who}:
            turn.society.regard[who][whom] = chance.randint(-100, 100)
    scene = Scene()
    while not scene.is_over:
        before = len(scene.previous)
        scenes.play_round(turn, scene, people, [])
        assert scene.is_over or scene.rounds == 1 or len(scene.previous) > before
        scene.pairs.clear()


def test_the_first_round_plays_even_if_no_two_are_each_others_first_choice(monkeypatch):
    one_sided = {("agnes", "bram"): {"chat": 3}}
    monkeypatch.setattr(desires, "desires", lambda *given: one_sided.get(given[2:4], {}))
    scene, _ = scene_between(FRESH.peek(), "agnes", "bram")
    assert scene.pairs == [("agnes", "bram")]


def test_desire_comes_from_tastes_mood_history_and_circles():
    turn = FRESH.peek()
    for row in (*turn.society.regard.values(), *turn.society.chemistry.values()):
        row.update(dict.fromkeys(row, 0))
    indifferent = wish(turn, "dov", "cleo", "chat")
    assert wish(turn, "dov", "hal", "chat") > indifferent, "both love the stars"
    assert wish(turn, "dov", "effie", "chat") > indifferent, "both are Lamplighters"
    comfort, quarrel = (wish(turn, "dov", "cleo", urge) for urge in ("comfort", "quarrel"))
    turn.society.mood["cleo"] = -2
    assert wish(turn, "dov", "cleo", "comfort") > comfort
    turn.society.memories.append(Memory(1, "cleo", "dov", "slight", "x", {"cleo", "dov"}))
    assert wish(turn, "dov", "cleo", "quarrel") > quarrel


def test_an_interaction_changes_the_desires_of_both():
    turn, scene = FRESH.peek(), Scene(pairs=[("dov", "hal")])
    for pair in (("dov", "hal"), ("hal", "dov")):
        assert wish(turn, *pair, "chat", scene) < wish(turn, *pair, "chat")


def test_someone_remembers_a_slight_acts_on_it_and_says_why():
    turn = FRESH.peek()
    turn.society.regard["gudrun"]["hal"] = turn.society.regard["hal"]["gudrun"] = -30
    told = "Hal hid the boot polish"
    turn.society.memories.append(
        Memory(1, "hal", "gudrun", "slight", told, {"hal", "gudrun"}, {"hal"})
    )
    _, news = scene_between(turn, "gudrun", "hal")
    grudges = turn.pack.story.because["grudge"]
    assert any(line.startswith("Gudrun") and why in line for line in news for why in grudges)
    assert turn.society.regard["hal"]["gudrun"] < -30


def test_cheating_that_is_seen_gets_about_and_the_report_says_so():
    turn = FRESH.peek()
    turn.society.memories.append(Memory(1, "you", "ines", "cheating", "you cheated", {"ines"}))
    turn.society.chemistry["ines"]["agnes"] = turn.society.regard["ines"]["agnes"] = 0
    _, news = scene_between(turn, "agnes", "ines")
    assert "you cheated (Agnes\xa0-4)" in news[0]
    assert turn.bond("agnes") == -4


@pytest.fixture(scope="module")
def slept_through():
    """Two terms in which the player never gets out of bed."""
    sleeper = Character("sleeper", only="rest", tames=False)
    return [
        Student(shipped("womon").pack, seed, sleeper).play().game.peek().society for seed in (1, 2)
    ]


def test_friendships_and_feuds_form_without_the_player(slept_through):
    assert all(set(it.standing.values()) == {"friends", "foes"} for it in slept_through)


def test_two_terms_with_different_seeds_have_different_friendships(slept_through):
    first, second = (
        {p for p, are in it.standing.items() if are == "friends"} for it in slept_through
    )
    assert first - second
    assert second - first


def test_the_chart_shows_only_the_feelings_of_people_who_have_been_met(game):
    game.knowing("dov", 35)
    chart = game("chart")
    assert "Dov" in chart
    assert "close to Sam" in chart
    assert len(chart.splitlines()) == 2


def test_an_apology_does_not_take_the_news_from_under_a_gossip_in_the_same_round(game):
    turn = game.peek()
    slight = Memory(1, "bram", "hal", "slight", "Bram had words with Hal", {"bram", "hal", "ines"})
    turn.society.memories = [slight]
    for one, other in permutations(("bram", "hal", "ines", "dov"), 2):
        is_a_pair = {one, other} in ({"bram", "hal"}, {"ines", "dov"})
        turn.society.regard[one][other] = 0 if is_a_pair else -20
        turn.society.chemistry[one][other] = 0
    scenes.play_round(turn, Scene(), ["bram", "hal", "ines", "dov"], news := [])
    assert turn.society.memories == []
    assert any("The story was that Bram had words" in line for line in news)


def test_a_reason_does_not_name_again_whoever_the_deed_has_named():
    reasons = [line for lines in FRESH.referee.pack.story.because.values() for line in lines]
    assert [line for line in reasons if "{who" in line] == []
