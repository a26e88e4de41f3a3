"""Measures balance: how each boss treats a bot that has its clue, and one that only brawls."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from pentacade.engine.estimates import unfinished
from pentacade.engine.prose import counted
from pentacade.engine.reports import Claim, Experiment, Report
from pentacade.games.sprq.bots.charts import charts
from pentacade.games.sprq.bots.trials import Trial, by_boss, play
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.pack import SprqPack

_SEVERAL = 3
"""With fewer bosses, "most" means little, and a first boss should be gentle."""

_METHOD = (
    "A traveller takes the bosses in order and fights only what it meets: on even seeds it goes "
    "straight to clue, shop and lair, and on odd ones it sees every room of the region first. "
    "Before each boss two bots take over a copy of its save, shop with the same money, and fight "
    "once, from the view alone. The brawler uses every attack, soup and cure, but no weapon and no "
    "block. The other buys what the clue names, and blocks. Their columns are fights won."
)


def simulate(experiment: Experiment[SprqPack]) -> Report:
    pack, charted = experiment.pack, experiment.charted
    runs = experiment.map("Playing games", partial(play, with_builds=charted), experiment.seeds)
    trials = by_boss(pack, runs)
    return Report(
        f"{pack.pack.title}: {counted(len(runs), 'game')}",
        [_row(boss, its) for boss, its in trials],
        [
            *unfinished("games", [run.journey.snag for run in runs]),
            *_claims([its for _, its in trials]),
        ],
        _METHOD,
        list(charts(pack, runs)) if charted else (),
    )


def _claims(bosses: Sequence[Sequence[Trial]]) -> Iterator[Claim]:
    if len(bosses) >= _SEVERAL:
        losses = sum(fmean(trial.brawler_won for trial in its) < 0.5 for its in bosses)
        yield Claim(
            f"Attacking and healing loses to most bosses: {losses} of {len(bosses)}",
            losses * 2 > len(bosses),
        )
    if follower := [fmean(trial.follower_won for trial in its) for its in bosses]:
        yield Claim(
            f"Following the clues wins four times in five: {fmean(follower):.1%} overall, "
            f"{min(follower):.0%} against the hardest boss",
            min(follower) >= 0.8,
        )


def _row(boss: Boss, trials: list[Trial]) -> dict[str, str | float]:
    return {
        "boss": boss.name,
        "level": round(fmean(trial.level for trial in trials), 1),
        "money": round(fmean(trial.money for trial in trials)),
        "brawler %": round(100 * fmean(trial.brawler_won for trial in trials)),
        "clues %": round(100 * fmean(trial.follower_won for trial in trials)),
        "rounds": round(fmean(trial.rounds for trial in trials), 1),
    }
