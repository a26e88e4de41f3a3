"""The simulation measures truly, claims no more than it knows, and finds a strong build."""

import pytest

from pentacade.engine.dice import Dice
from pentacade.engine.errors import Failure
from pentacade.engine.estimates import share
from pentacade.engine.reports import Estimate, Experiment
from pentacade.games.turkey import bots
from pentacade.games.turkey.bots.estimates import claim, gain
from pentacade.games.turkey.bots.search import strongest
from pentacade.games.turkey.bots.trials import Build, some_stats, trial
from tests.support.turkey import bird, race, shipped_pack, with_figures


def test_no_target_is_missed_and_a_long_run_proves_them_all(scale):
    report = bots.simulate(Experiment(shipped_pack(), range(1, 1 + scale(20, 20_000))))
    unproved = [each.text for each in report.claims if not each.holds]
    assert len(report.claims) == 7
    assert all("undecided" in text for text in unproved)
    assert bool(unproved) == scale(True, False)
    assert len({tuple(row) for row in report.rows}) == 1


def test_one_run_proves_nothing():
    assert not any(each.holds for each in bots.simulate(Experiment(shipped_pack(), [1])).claims)


def test_a_claim_holds_only_if_the_whole_interval_bears_it_out():
    def said(low, high):
        made = claim("Few", [Estimate(10, 9, 11), Estimate(low, low, high)], below=35)
        return made.holds, made.text

    assert said(30, 34) == (True, "Few")
    assert said(30, 36) == (False, "Few (undecided: it needs more runs)")
    assert said(36, 40) == (False, "Few")


def test_intervals_match_the_textbook():
    assert str(share([True] * 20 + [False] * 80)) == "20.0% (13.3 to 28.9)"
    assert str(share([False] * 10)) == "0.0% (0.0 to 27.8)"
    assert gain([True] * 2, [False] * 2).low < 0 < gain([True] * 20, [False] * 20).low


def test_a_trial_is_the_real_race():
    for seed in range(20):
        run = race(shipped_pack(), bird("ninja"), seed=seed)
        assert trial(shipped_pack(), seed, Build(perks=("ninja",))).won == (run.order[0] == 0)


def test_random_builds_spend_the_budget_and_reach_the_extremes():
    builds = [some_stats(shipped_pack(), Dice(seed)) for seed in range(50)]
    assert {build.spent for build in builds} == {45}
    assert {build.grace for build in builds} >= {1, 10}


def test_the_search_finds_a_stat_that_is_too_strong():
    pack = with_figures(shipped_pack(), ground_speed=tuple(range(6_00, 21_00, 1_50)))
    found = strongest(Experiment(pack, [1]), 2, 40, Dice(1))
    assert found.stats.speed >= 8
    assert (found.stats.spent, len(set(found.perks))) == (45, 2)


def test_there_is_nothing_to_solve_but_every_race_has_a_winner():
    with pytest.raises(Failure, match="nothing to solve"):
        bots.solve(shipped_pack(), 1)
    assert bots.judge(shipped_pack(), print).answer == "yes"
