"""Measures the balance: what each stat and perk is worth, and how races tend to go."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pentacade.engine.dice import Dice
from pentacade.engine.estimates import share
from pentacade.engine.prose import counted
from pentacade.engine.reports import Chart, Claim, Estimate, Experiment, Report
from pentacade.games.turkey.bots import charts
from pentacade.games.turkey.bots.estimates import claim, gain
from pentacade.games.turkey.bots.fields import mixed_field
from pentacade.games.turkey.bots.search import CLIMBS, strongest
from pentacade.games.turkey.bots.trials import Build, Entry, trial, trials
from pentacade.games.turkey.race.entrant import Stats
from pentacade.games.turkey.schema.pack import STARTING_LEVEL, STAT_IDS, TurkeyPack

RAISED_LEVEL = 8
MOST_WINS = 35
LEAST_PERK_GAIN = 1
LEAST_OUT, MOST_OUT = 5, 15
MOST_HALF_WAY = 65
_RUNS_FOR_A_SEARCH_RACE = 4
_LEAST_FIELDS_CHARTED = 1000

_METHOD = (
    "Each row is one race for each seed, with its 95% interval. A stat or perk is tried on an even "
    "build against four even builds with no perks, and its gain is over a fifth such bird on the "
    "same seeds. The strongest builds are the winners of a knock-out among random builds and then "
    f"{CLIMBS} among the winner's neighbours, on seeds of their own, so their rows are a fresh "
    "test. Their stats are in the stable's order. A mixed field is five random builds, each with "
    "from no perks to a full set. A claim holds only if the whole interval bears it out."
)


class Rate(NamedTuple):
    measure: str
    rate: Estimate
    gained: Estimate | None = None


class Measurements:
    """Every outcome, seed by seed."""

    def __init__(self, experiment: Experiment[TurkeyPack]) -> None:
        self.experiment, self.pack, self.seeds = experiment, experiment.pack, experiment.seeds
        self.raised = {stat: Build(Stats().changed({stat: RAISED_LEVEL})) for stat in STAT_IDS}
        self.perked = {perk: Build(perks=(perk,)) for perk in self.pack.perks}
        builds = (Build(), *self.raised.values(), *self.perked.values())
        by_seed = experiment.map("Trying stats and perks", partial(_wins, builds), self.seeds)
        self.wins = dict(zip(builds, zip(*by_seed, strict=True), strict=True))
        self.fields = experiment.map("Racing mixed fields", mixed_field, self.seeds)

    def rate(self, build: Build) -> Estimate:
        return share(self.wins[build])

    def gain(self, build: Build) -> Estimate:
        return gain(self.wins[build], self.wins[Build()])

    def search(self, perks: int) -> Build:
        races = len(self.seeds) // _RUNS_FOR_A_SEARCH_RACE
        return strongest(self.experiment, perks, races, Dice(Dice(self.seeds[0] + perks).bits()))

    def confirm(self, build: Build, rivals_perks: int) -> Estimate:
        entries = [Entry(seed, build, rivals_perks) for seed in self.seeds]
        return share([it.won for it in trials(self.experiment, "Testing the strongest", entries)])


def _wins(builds: Sequence[Build], pack: TurkeyPack, seed: int) -> list[bool]:
    return [trial(pack, seed, build).won for build in builds]


def simulate(experiment: Experiment[TurkeyPack]) -> Report:
    measured = Measurements(experiment)
    builds = [part(measured) for part in (_stats, _perks, _builds)]
    parts = [*builds, _mixed_fields(measured)]
    return Report(
        f"{measured.pack.pack.title}: {counted(len(measured.seeds), 'run')}",
        [_row(*rate) for rates, _ in parts for rate in rates],
        [each for _, claims in parts for each in claims],
        _METHOD,
        list(_charts(measured, [rate for rates, _ in builds for rate in rates]))
        if experiment.charted
        else (),
    )


def _charts(measured: Measurements, rates: Sequence[Rate]) -> Iterator[Chart]:
    """A race is quick, so a short run is topped up with the seeds that follow it."""
    seeds = measured.seeds
    more = range(seeds[-1] + 1, seeds[-1] + 1 + _LEAST_FIELDS_CHARTED - len(seeds))
    fields = measured.fields + measured.experiment.map("Racing more fields", mixed_field, more)
    yield charts.win_rates([(it.measure, it.rate) for it in rates], len(seeds))
    yield charts.stats(measured.pack, fields)
    yield charts.mishaps(fields)


def _row(measure: str, rate: Estimate, gained: Estimate | None) -> dict[str, str | float]:
    return {
        "measure": measure,
        "%": round(rate.value, 1),
        "interval": f"{rate.low:.1f} to {rate.high:.1f}",
        "gain": f"{gained.value:+.1f} ({gained.low:+.1f} to {gained.high:+.1f})" if gained else "",
    }


def _stats(measured: Measurements) -> tuple[list[Rate], list[Claim]]:
    rows = [Rate("An even build", measured.rate(Build()))]
    for stat, build in measured.raised.items():
        name = f"{measured.pack.stats[stat].name} at {RAISED_LEVEL}"
        rows.append(Rate(name, measured.rate(build), measured.gain(build)))
    text = f"Raising any one stat from {STARTING_LEVEL} to {RAISED_LEVEL} raises the win rate"
    return rows, [claim(text, map(measured.gain, measured.raised.values()), above=0)]


def _perks(measured: Measurements) -> tuple[list[Rate], list[Claim]]:
    builds = measured.perked.values()
    rows = [
        Rate(measured.pack.perks[perk].name, measured.rate(build), measured.gain(build))
        for perk, build in measured.perked.items()
    ]
    useful = f"No perk is useless: each adds more than {LEAST_PERK_GAIN} point to the win rate"
    optional = f"No perk is a must: with it alone, an even build wins under {MOST_WINS}%"
    return rows, [
        claim(useful, map(measured.gain, builds), above=LEAST_PERK_GAIN),
        claim(optional, map(measured.rate, builds), below=MOST_WINS),
    ]


def _builds(measured: Measurements) -> tuple[list[Rate], list[Claim]]:
    """Like is compared with like, since perks are meant to be worth their price."""
    pack = measured.pack
    bare = measured.search(0)
    rate = measured.confirm(bare, 0)
    rows = [Rate(f"{charts.STRONGEST} with no perks: {bare.described(pack)}", rate)]
    text = f"No build found beats four even builds more than {MOST_WINS}% of the time"
    claims = [claim(f"{text}, with no perks: {rate}", [rate], below=MOST_WINS)]
    if worn := min(pack.stable.perks_worn, len(pack.perks)):
        best = measured.search(worn)
        rate = measured.confirm(best, worn)
        rows += [
            Rate(f"{charts.STRONGEST} when all wear perks: {best.described(pack)}", rate),
            Rate("The same, against even builds with none", measured.confirm(best, 0)),
        ]
        claims.append(claim(f"{text}, when all wear perks: {rate}", [rate], below=MOST_WINS))
    return rows, claims


def _mixed_fields(measured: Measurements) -> tuple[list[Rate], list[Claim]]:
    out = share([field.out for field in measured.fields])
    held_on = share([field.held_on for field in measured.fields])
    rows = [
        Rate("Mixed fields: runners that fail to finish", out),
        Rate("Mixed fields: the half-way leader wins", held_on),
    ]
    dropping = f"{LEAST_OUT} to {MOST_OUT}% of runners fail to finish: {out}"
    leading = f"The leader at half-way wins under {MOST_HALF_WAY}% of the time: {held_on}"
    return rows, [
        claim(dropping, [out], above=LEAST_OUT, below=MOST_OUT),
        claim(leading, [held_on], below=MOST_HALF_WAY),
    ]
