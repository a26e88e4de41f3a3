"""What `check` can say of a pack that loads, in a game that has nothing to solve."""

from collections.abc import Iterator
from itertools import pairwise

from pentacade.engine.errors import Failure
from pentacade.engine.game import Progress, Verdict
from pentacade.engine.packs.problems import Problem
from pentacade.engine.packs.usage import unused_looks
from pentacade.games.turkey.race.entrant import house_entrant
from pentacade.games.turkey.race.run import run_race
from pentacade.games.turkey.race.updates import LANES, UPDATES
from pentacade.games.turkey.schema.pack import TurkeyPack
from pentacade.games.turkey.schema.pictures import NEEDED, TURF, TURKEYS, plumed

_BETTER_WHEN_LOWER = ("tumble", "distraction")


def audit(pack: TurkeyPack) -> Iterator[Problem]:
    for name, figures in pack.figures.levels:
        sign = -1 if name in _BETTER_WHEN_LOWER else 1
        for level, (lower, higher) in enumerate(pairwise(figures), start=1):
            if sign * higher < sign * lower:
                cause = f"level {level + 1} is worse than level {level}"
                yield Problem(("figures", "levels", name), cause, warning=True)
    dyed = [plumed(art, plumage) for art in TURKEYS for plumage in pack.plumages]
    yield from unused_looks(pack, [*NEEDED, *dyed], [TURF])
    letters = {letter for art in TURKEYS for letter in pack.art[art].inks}
    for id, plumage in pack.plumages.items():
        for letter in (letter for letter in plumage.inks if letter not in letters):
            cause = "no picture of a turkey has this ink"
            yield Problem(("plumages", id, "inks", letter), cause, warning=True)


def judge(pack: TurkeyPack, progress: Progress) -> Verdict:
    """Every race has a winner, so this runs one."""
    birds = (list(pack.house) * LANES)[:LANES]
    race = run_race(pack, 1, [house_entrant(pack, bird) for bird in birds])
    name, yards = race.entrants[race.order[0]].name, race.at(UPDATES).birds[race.order[0]].yards
    reason = f"every race has a winner, and {name} won a trial in {yards:,} yards"
    return Verdict("yes", reason, sampled=["one race of house birds. `simulate` runs many"])


def solve(pack: TurkeyPack, seed: int, progress: Progress = lambda text: None) -> list[str]:
    raise Failure(
        f"There is nothing to solve in {pack.pack.title}: nobody steers a turkey. "
        "`simulate` looks for the strongest build."
    )
