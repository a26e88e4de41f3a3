import pytest

from pentacade.engine import achievements
from pentacade.engine.referee import Referee
from tests.support.playing import Playing
from tests.support.tiny import GAME, REFEREE, CupboardPack


def pack_with(renamed=None, **given):
    entries = {id: {"name": id.title(), "text": "Try it.", **it} for id, it in given.items()}
    manifest = REFEREE.pack.pack.model_dump(exclude_defaults=True)
    tables = {"pack": manifest, "achievements": entries, "renamed": renamed or {}}
    return CupboardPack.model_validate(tables)


def playing(**given):
    return Playing(Referee(GAME, pack_with(**given)))


def test_an_achievement_is_announced_once_after_what_earned_it():
    game = playing(collector={"feat": "take"})
    assert game("take knife").splitlines()[-1] == "★ Achievement: Collector. Try it."
    assert "Achievement" not in game("take fuel cell")
    assert "1 of 1\n★ Collector" in game("achievements")


def test_a_name_keeps_its_own_last_mark():
    assert "★ Achievement: Mine! Try it." in playing(a={"feat": "take", "name": "Mine!"})(
        "take knife"
    )


def test_only_the_named_subjects_count_and_the_list_shows_how_far_it_has_come():
    game = playing(cells={"feat": "take", "of": ["fuel", "lamp"], "times": 2})
    game("take knife", "take fuel cell")
    assert "☆ Cells. Try it. (1 of 2)" in game("achievements")
    assert "Achievement: Cells" in game("take light cell")


@pytest.mark.parametrize(("different", "is_earned"), [(False, True), (True, False)])
def test_the_same_subject_counts_again_unless_they_must_differ(different, is_earned):
    game = playing(roller={"feat": "roll", "times": 2, "different": different})
    assert ("Achievement" in game("roll", "roll")) == is_earned


def test_a_figure_must_be_high_enough():
    game = playing(lucky={"feat": "roll", "at_least": 90})
    while "Lucky" not in game("roll"):
        assert game["rolls"][-1] < 90
    assert game["rolls"][-1] >= 90


def test_a_refused_command_earns_nothing():
    game = playing(pair={"feat": "take", "of": "fuel"})
    game("take knife")
    game.refuses("take fuel cell, knife")
    assert "0 of 1" in game("achievements")


def test_one_that_is_renamed_stays_earned_and_one_that_is_gone_is_not_counted():
    game = playing(old={"feat": "take"}, gone={"feat": "take"})
    game("take knife")
    game.referee = Referee(GAME, pack_with({"achievements": {"old": "new"}}, new={"feat": "take"}))
    assert "1 of 1" in game("achievements")
    assert "Achievement" not in game("take fuel cell")


def test_a_world_with_none_leaves_them_out_of_its_help():
    game = playing()
    assert "achievements" not in game("help")
    assert "no achievements" in game.refuses("achievements")


def test_check_warns_of_a_feat_that_the_game_never_reports():
    (problem,) = achievements.problems(pack_with(slip={"feat": "rolls"}))
    assert problem.warning
    assert "did you mean 'roll'" in problem.cause
