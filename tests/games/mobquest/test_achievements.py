"""Each of the twelve is earned in the shipped campaign, and missed by a little."""

import pytest

from pentacade.engine.achievements import Trophies
from pentacade.games.mobquest.search import Search
from tests.support.playing import Playing, shipped

SECRETS = (7, 14, 20, 26)


def earned(game):
    return game.peek().document(Trophies, game.player.id).earned


@pytest.fixture(scope="module")
def lines(solution):
    """The solver's commands for each stage, by its number."""
    found = {}
    for command in solution:
        if command.startswith("stage"):
            line = found[int(command.split()[1])] = []
        line.append(command)
    return found


def earns(game, achievement, *, short, last):
    """Whether it comes with the `last` commands, and not with those that stop `short`."""
    game(*short)
    was_early = achievement in earned(game)
    game(*last)
    return achievement in earned(game) and not was_early


def test_a_bonus_carries_the_motion_and_a_plain_win_does_not(veteran, lines):
    assert "Won!" in veteran("stage 1", *"sn", *lines[1][1:])
    assert earns(veteran, "motion-carried", short=[], last=lines[1])


def test_one_left_has_the_casting_vote_and_two_have_not(veteran, lines):
    assert "members 20" in veteran(*lines[6])
    assert earns(veteran, "casting-vote", short=[], last=["stage 2", *"eessnneeeeee"])


def test_matters_arise_four_turns_late_and_not_three(veteran, lines):
    assert "Won!" in veteran("stage 2", *"ew" * 3, *lines[2][1:])
    assert veteran["turn"] == 24 + 3
    late = ["stage 1", *"sn" * 10, *"ssseeennneeess"]
    assert earns(veteran, "matters-arising", short=[], last=late)


def test_to_die_in_committee_the_monster_must_fall_too(veteran):
    assert "nobody left" in veteran("stage 3", *"eeeewe")
    assert earns(veteran, "died-in-committee", short=[], last=["stage 3", *"ewsseeeeeneeee"])


def test_four_at_once_is_a_block_vote_and_three_is_not(veteran, lines):
    first_volley = lines[10].index("use volley") + 1
    veteran(*lines[17])
    assert veteran.text.count("beaten") == 3
    assert earns(veteran, "block-vote", short=[], last=lines[10][:first_volley])


def test_three_classes_are_a_broad_church_and_two_are_not(veteran, lines):
    assert earns(veteran, "broad-church", short=lines[24], last=lines[16])


def test_only_a_charge_is_worded_strongly_enough_for_a_totem(veteran, lines):
    approach = lines[25][: lines[25].index("use coffee") + 3]
    again = ["undo", "use charge", "east"]
    assert earns(veteran, "strongly-worded", short=[*approach, "east"], last=again)


def test_a_reward_beats_par_where_the_solver_only_equals_it(veteran, lines):
    with_tea = ["stage 4", "use flask", *lines[4][1:]]
    assert earns(veteran, "creative-accounting", short=lines[4], last=with_tea)


def test_the_campaign_brings_the_ending_and_the_secrets_and_par_each_in_its_time(lines):
    game, came_with = Playing(shipped("mobquest")), {}
    for wins, (number, line) in enumerate(lines.items(), start=1):
        game(*line)
        came_with = dict.fromkeys(earned(game), (wins, number)) | came_with
    assert came_with["by-hand"] == (26, 25)
    assert came_with["off-the-agenda"][1] == SECRETS[-1]
    assert came_with["accurate-record"][0] == 20


def test_a_win_under_par_or_on_the_same_stage_again_adds_nothing_to_the_record(veteran, lines):
    veteran(*lines[2], *lines[2], "stage 1", *"snsseeesnnneee")
    assert "Reach par on twenty different stages. (1 of 20)" in veteran("achievements")


def test_ten_stages_can_be_won_with_nobody_missing_and_nine_are_too_few(veteran, lines):
    def without_loss(number):
        veteran(f"stage {number}")
        board = veteran.peek().board
        for win in Search(board, 5000).wins(board.start):
            joined = sum(group.count for group in board.joined(win.state.lot))
            if win.state.size == board.start.size + joined:
                return [f"stage {number}", *win.commands]
        pytest.fail("Every win loses somebody.")

    veteran(*lines[2])  # Two fall in this one.
    nine = [command for n in (1, 8, 11, 12, 21, 22, 24, 25) for command in lines[n]]
    nine += without_loss(5)
    assert earns(veteran, "no-apologies", short=nine, last=without_loss(10))
