"""The journal's notes, and hints beyond those for tasks."""

import pytest

from tests.support.moonchild import Tour
from tests.support.playing import shipped


def test_a_clue_is_crossed_out_when_its_puzzle_is_solved_and_can_still_be_read(game):
    assert "Note: The loft" in game.given(flags={"knows-of-the-loft"})("journal")
    assert "The loft is locked" not in game.given(flags={"knows-of-the-loft", "unlocked"})("j")
    assert "1 note crossed out, which 'journal Home' shows" in game.text
    assert "Crossed out: The loft is locked." in game("journal home")


def test_a_note_can_say_for_itself_how_long_it_matters(garage):
    garage.change('note = "The loft', 'until = { flag = "fed" }, note = "The loft')
    game = Tour(garage.referee())
    assert "Note: The loft" in game.given(flags={"knows-of-the-loft", "unlocked"})("journal")
    assert "Note:" not in game.given(flags={"knows-of-the-loft", "fed"})("journal")


def test_every_shipped_note_is_crossed_out_in_the_end():
    pack = shipped("moonchild").pack
    clues = {goal.clue for goal in pack.goals.values()}
    lasting = [id for id, it in pack.deeds.items() if it.note and not (it.until or id in clues)]
    assert lasting == []


@pytest.mark.parametrize(
    ("moan", "ted", "advice"),
    [
        ("power = 100", {}, "time to hit it"),
        ("power = 100", {"hp": 5}, "could finish you"),
        ('tell = "He inhales."', {}, "'block'"),
        ('tell = "He inhales.", slow = true', {}, "'Pick Slide' interrupts"),
        ('tell = "He inhales.", slow = true', {"mp": 0}, "'block'"),
        ("broken_by = 1", {}, "damage stops"),
    ],
)
def test_a_hint_in_a_fight_is_about_the_fight_and_spoils_no_puzzle(duel, moan, ted, advice):
    game = duel(moan=moan, **ted)
    assert advice in game("hint")
    assert "hint 1 of 3" in game("hint loft")


def test_a_hint_says_where_there_is_applause_once_ted_has_been_there(game):
    assert "not to be had just now" in game.refuses("hint applause")
    assert "at The Drive, on Home" in game("take fish", "hint applause")
    game("give fish to cat")
    assert "nothing left" in game.given(flags={"fed", "unlocked"}).refuses("hint")
