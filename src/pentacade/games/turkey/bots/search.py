"""Looks for the strongest build: a knock-out among random ones, then among the winner's kin."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from pentacade.engine.dice import Dice
from pentacade.engine.reports import Experiment
from pentacade.games.turkey.bots.trials import Build, Entry, some_perks, some_stats, trials
from pentacade.games.turkey.schema.figures import HIGHEST_LEVEL, LOWEST_LEVEL
from pentacade.games.turkey.schema.pack import STAT_IDS, TurkeyPack

CLIMBS = 3
_MOST_STARTERS = 256
_LEAST_RACES = 4
"""For each build in a knock-out's first round."""
_POINTS_MOVED = 3
_CLOSE = 0.06
"""A race won or lost by less than this share of the distance scores only part of a win."""


def strongest(
    experiment: Experiment[TurkeyPack], perks: int, round_races: int, dice: Dice
) -> Build:
    """The build with so many perks that does best against even ones with as many.

    Each round of a knock-out takes about `round_races` races.
    """
    pack = experiment.pack
    room = max(2, min(_MOST_STARTERS, round_races // _LEAST_RACES))
    starters = [Build(some_stats(pack, dice), some_perks(pack, perks, dice)) for _ in range(room)]
    starters[0] = Build(perks=starters[0].perks)
    best = _knock_out(experiment, starters, perks, round_races, dice)
    for _ in range(CLIMBS):
        kin = sorted(_neighbours(pack, best), key=lambda _: dice.bits())
        best = _knock_out(experiment, [best, *islice(kin, room - 1)], perks, round_races, dice)
    return best


def _knock_out(
    experiment: Experiment[TurkeyPack],
    builds: Sequence[Build],
    perks: int,
    round_races: int,
    dice: Dice,
) -> Build:
    """All run the same seeds, and the best third go on, keeping their scores."""
    scores = dict.fromkeys(builds, 0.0)
    while len(scores) > 1:
        seeds = [dice.bits() for _ in range(max(1, round_races // len(scores)))]
        entries = [Entry(seed, build, perks) for seed in seeds for build in scores]
        outcomes = trials(experiment, "Searching for the strongest build", entries)
        for entry, outcome in zip(entries, outcomes, strict=True):
            scores[entry.build] += max(-_CLOSE, min(_CLOSE, outcome.lead))
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        scores = {build: scores[build] for build in ranked[: (len(ranked) + 2) // 3]}
    return next(iter(scores))


def _neighbours(pack: TurkeyPack, build: Build) -> Iterator[Build]:
    """With a few points moved from one stat to another, or with one perk changed."""
    levels = build.stats.levels
    for giver, taker in permutations(STAT_IDS, 2):
        points = min(_POINTS_MOVED, levels[giver] - LOWEST_LEVEL, HIGHEST_LEVEL - levels[taker])
        if points:
            moved = {giver: levels[giver] - points, taker: levels[taker] + points}
            yield Build(build.stats.changed(moved), build.perks)
    for dropped in build.perks:
        kept = [perk for perk in build.perks if perk != dropped]
        for perk in pack.perks:
            if perk not in build.perks:
                yield Build(build.stats, tuple(sorted([*kept, perk])))
