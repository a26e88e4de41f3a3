"""What the bots find in whole terms."""

from pentacade.engine.reports import Experiment
from pentacade.games.womon.bots import simulate
from tests.support.playing import shipped


def test_every_claim_about_balance_holds(scale):
    report = simulate(Experiment(shipped("womon").pack, range(1, scale(2, 61))))
    failing = [claim.text for claim in report.claims if not claim.holds]
    assert [text for text in failing if scale("every ending" not in text, True)] == []
    assert len(report.claims) == 9
