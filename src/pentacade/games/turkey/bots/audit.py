"""What `check` can say of a pack that loads, in a game that has nothing to solve."""

from collections.abc import Iterator
from itertools import pairwise

from pentacade.engine.errors import Failure
from pentacade.engine.game import Progress, Verdict
from pentacade.engine.packs.problems import Problem
from pentacade.games.turkey.race.entrant import house_entrant
from pentacade.games.turkey.race.run import run_race
from pentacade.games.turkey.race.updates import LANES, UPDATES
from pentacade.games.turkey.schema.pack import TurkeyPack

_BETTER_WHEN_LOWER = ("tumble", "distraction")


def audit(pack: TurkeyPack) -> Iterator[Problem]:
    for name, figures in pack.figures.levels:
        sign = -1 if name in _BETTER_WHEN_LOWER else 1
        for level, (lower, higher) in enumerate(pairwise(figures), start=1):
            if sign * higher < sign * lower:
                cause = f"level {level + 1} is worse than level {level}"
                yield Problem(("figures", "levels", name), cause, warning=True)


def judge(pack: TurkeyPack, progress: Progress) -> Verdict:
    """Every race has a winner, so this runs one."""
    birds = (list(pack.house) * LANES)[:LANES]
    race = run_race(pack, 1, [house_entrant(pack, bird) for bird in birds])
    name, yards = race.entrants[race.order[0]].name, race.at(UPDATES).birds[race.order[0]].yards
    return Verdict("yes", f"every race has a winner, and {name} won a trial in {yards:,} yards")


def solve(pack: TurkeyPack, seed: int, progress: Progress = lambda text: None) -> list[str]:
    raise Failure(
        f"There is nothing to solve in {pack.pack.title}: nobody steers a turkey. "
        "`simulate` looks for the strongest build."
    )
