"""Figures from samples, and what is drawn from a bot's journeys."""

import pytest

from pentacade.engine.estimates import course, share, spread, unfinished
from pentacade.engine.journeys import Brush, dangers
from pentacade.engine.reports import Estimate


@pytest.mark.parametrize(
    ("wins", "games", "text"),
    [
        (0, 10, "0.0% (0.0 to 27.8)"),
        (5, 10, "50.0% (23.7 to 76.3)"),
        (81, 263, "30.8% (25.5 to 36.6)"),
    ],
)
def test_a_share_has_wilsons_interval(wins, games, text):
    assert str(share([game < wins for game in range(games)])) == text


def test_a_spread_leaves_out_the_lowest_and_the_highest_tenth():
    assert spread([900, *range(1, 9), -900]) == Estimate(4.5, 1, 8)


def test_a_course_keeps_what_has_ended_until_half_have():
    values = course([[1], [1, 2, 3], [1, 4, 6, 8]], range(4))
    assert [it and it.value for it in values] == [1, 2, 3, None]


def test_games_that_bots_gave_up_are_owned_up_to():
    assert not list(unfinished("games", ["", ""]))
    [claim] = unfinished("games", ["", "No way.", "Too long.", "No way."])
    assert claim.verdict == "missed"
    assert "3 of 4" in claim.text
    assert claim.text.endswith("No way.")


def test_a_death_is_drawn_where_it_happened_and_only_areas_with_fights_are_drawn(village):
    rooms = list(village.referee().pack.rooms.values())
    room = next(room for room in rooms if room.exits)
    fights = [Brush(room.id, 100, was_fatal=True), Brush(room.id, 20, was_fatal=False)]
    quiet = [other for other in rooms if other is not room]
    [area] = dangers([("Here", rooms), ("Quiet", quiet)], {}, fights).areas
    marked = [(it.name, it.shade, it.count) for it in area.places if it.shade or it.count]
    assert marked == [(room.name, 60, 1)]
    assert area.note == f"1 death in 2 fights, at {room.name}."
