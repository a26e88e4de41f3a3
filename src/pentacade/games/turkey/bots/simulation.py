"""Measures the balance: what each stat and perk is worth, and how races tend to go."""

from collections import defaultdict
from collections.abc import Iterator

from pentacade.engine.dice import Dice
from pentacade.engine.errors import Failure
from pentacade.engine.reports import Claim, Report
from pentacade.games.turkey.bots.estimates import Estimate, claim, gain, share
from pentacade.games.turkey.bots.search import CLIMBS, strongest
from pentacade.games.turkey.bots.trials import Build, some_perks, some_stats, trial
from pentacade.games.turkey.race.entrant import Stats
from pentacade.games.turkey.race.run import run_race
from pentacade.games.turkey.race.updates import HALF_WAY, LANES, UPDATES
from pentacade.games.turkey.schema.pack import STARTING_LEVEL, STAT_IDS, TurkeyPack

RAISED_LEVEL = 8
MOST_WINS = 35
LEAST_PERK_GAIN = 1
LEAST_OUT, MOST_OUT = 5, 15
MOST_HALF_WAY = 65
_RUNS_FOR_A_SEARCH_RACE = 4

_METHOD = (
    "Each row is one race for each seed, with its 95% interval. A stat or perk is tried on an even "
    "build against four even builds with no perks, and its gain is over a fifth such bird on the "
    "same seeds. The strongest builds are the winners of a knock-out among random builds and then "
    f"{CLIMBS} among the winner's neighbours, on seeds of their own, so their rows are a fresh "
    "test. Their stats are in the stable's order. A mixed field is five random builds, each with "
    "from no perks to a full set. A claim holds only if the whole interval bears it out."
)

Row = dict[str, str | float]


class Measurements:
    """Every outcome, seed by seed."""

    def __init__(self, pack: TurkeyPack) -> None:
        self.pack = pack
        self.seeds: list[int] = []
        self.raised = {stat: Build(Stats().changed({stat: RAISED_LEVEL})) for stat in STAT_IDS}
        self.perked = {perk: Build(perks=(perk,)) for perk in pack.perks}
        self.wins: defaultdict[Build, list[bool]] = defaultdict(list)
        self.out: list[float] = []
        self.held_on: list[bool] = []

    def play(self, seed: int) -> None:
        pack, dice = self.pack, Dice(seed)
        self.seeds.append(seed)
        for build in (Build(), *self.raised.values(), *self.perked.values()):
            self.wins[build].append(trial(pack, seed, build).won)
        worn = [dice.roll(0, pack.stable.perks_worn) for _ in range(LANES)]
        field = [Build(some_stats(pack, dice), some_perks(pack, count, dice)) for count in worn]
        race = run_race(pack, seed, [build.entrant() for build in field])
        self.out.append(1 - len(race.at(UPDATES).racing) / LANES)
        self.held_on.append(race.order[0] in race.at(HALF_WAY).racing[:1])

    def rate(self, build: Build) -> Estimate:
        return share(self.wins[build])

    def gain(self, build: Build) -> Estimate:
        return gain(self.wins[build], self.wins[Build()])

    def search(self, perks: int) -> Build:
        races = len(self.seeds) // _RUNS_FOR_A_SEARCH_RACE
        return strongest(self.pack, perks, races, Dice(Dice(self.seeds[0] + perks).bits()))

    def confirm(self, build: Build, rivals_perks: int) -> Estimate:
        return share([trial(self.pack, seed, build, rivals_perks).won for seed in self.seeds])


def simulate(pack: TurkeyPack, seeds: Iterator[int]) -> Report:
    measured = Measurements(pack)
    for seed in seeds:
        measured.play(seed)
    if not measured.seeds:
        raise Failure("There is nothing to measure without at least one run.")
    parts = [part(measured) for part in (_stats, _perks, _builds, _mixed_fields)]
    return Report(
        f"{pack.pack.title}: {len(measured.seeds)} runs",
        [row for rows, _ in parts for row in rows],
        [each for _, claims in parts for each in claims],
        _METHOD,
    )


def _row(measure: str, rate: Estimate, gained: Estimate | None = None) -> Row:
    return {
        "measure": measure,
        "%": round(rate.value, 1),
        "interval": f"{rate.low:.1f} to {rate.high:.1f}",
        "gain": f"{gained.value:+.1f} ({gained.low:+.1f} to {gained.high:+.1f})" if gained else "",
    }


def _stats(measured: Measurements) -> tuple[list[Row], list[Claim]]:
    rows = [_row("An even build", measured.rate(Build()))]
    for stat, build in measured.raised.items():
        name = f"{measured.pack.stats[stat].name} at {RAISED_LEVEL}"
        rows.append(_row(name, measured.rate(build), measured.gain(build)))
    text = f"Raising any one stat from {STARTING_LEVEL} to {RAISED_LEVEL} raises the win rate"
    return rows, [claim(text, map(measured.gain, measured.raised.values()), above=0)]


def _perks(measured: Measurements) -> tuple[list[Row], list[Claim]]:
    builds = measured.perked.values()
    rows = [
        _row(measured.pack.perks[perk].name, measured.rate(build), measured.gain(build))
        for perk, build in measured.perked.items()
    ]
    useful = f"No perk is useless: each adds more than {LEAST_PERK_GAIN} point to the win rate"
    optional = f"No perk is a must: with it alone, an even build wins under {MOST_WINS}%"
    return rows, [
        claim(useful, map(measured.gain, builds), above=LEAST_PERK_GAIN),
        claim(optional, map(measured.rate, builds), below=MOST_WINS),
    ]


def _builds(measured: Measurements) -> tuple[list[Row], list[Claim]]:
    """Like is compared with like, since perks are meant to be worth their price."""
    pack = measured.pack
    bare = measured.search(0)
    rate = measured.confirm(bare, 0)
    rows = [_row(f"Strongest with no perks: {bare.described(pack)}", rate)]
    text = f"No build found beats four even builds more than {MOST_WINS}% of the time"
    claims = [claim(f"{text}, with no perks: {rate}", [rate], below=MOST_WINS)]
    if worn := min(pack.stable.perks_worn, len(pack.perks)):
        best = measured.search(worn)
        rate = measured.confirm(best, worn)
        rows += [
            _row(f"Strongest when all wear perks: {best.described(pack)}", rate),
            _row("The same, against even builds with none", measured.confirm(best, 0)),
        ]
        claims.append(claim(f"{text}, when all wear perks: {rate}", [rate], below=MOST_WINS))
    return rows, claims


def _mixed_fields(measured: Measurements) -> tuple[list[Row], list[Claim]]:
    out, held_on = share(measured.out), share(measured.held_on)
    rows = [
        _row("Mixed fields: runners that fail to finish", out),
        _row("Mixed fields: the half-way leader wins", held_on),
    ]
    dropping = f"{LEAST_OUT} to {MOST_OUT}% of runners fail to finish: {out}"
    leading = f"The leader at half-way wins under {MOST_HALF_WAY}% of the time: {held_on}"
    return rows, [
        claim(dropping, [out], above=LEAST_OUT, below=MOST_OUT),
        claim(leading, [held_on], below=MOST_HALF_WAY),
    ]
