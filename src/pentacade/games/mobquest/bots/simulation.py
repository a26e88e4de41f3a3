"""Measures each stage: how hard it is to solve, and how bots with no plan fare."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, geometric_mean

from pentacade.engine.prose import counted
from pentacade.engine.reports import Claim, Experiment, Report
from pentacade.games.mobquest.bots.charts import charts
from pentacade.games.mobquest.bots.measures import RANDOM_GAMES, Measure, measure
from pentacade.games.mobquest.schema.pack import MobQuestPack

_METHOD = (
    "Moves are the commands in the shortest solution, and states are all that the solver saw in "
    f"finding the best. In each run the random bot plays {RANDOM_GAMES} games. The straight bot "
    "takes the shortest way to the goal. The greedy bot first takes the nearest group, loot or "
    "sure kill, until none is left. Their columns are games won. None has a reward, or undoes."
)


def simulate(experiment: Experiment[MobQuestPack]) -> Report:
    pack, runs, measures = experiment.pack, len(experiment.seeds), measure(experiment)
    stages = list(measures.values())
    return Report(
        f"{pack.pack.title}: {counted(runs, 'run')}",
        [_row(each) for each in stages],
        list(_claims(pack, measures)),
        _METHOD,
        list(charts(stages, runs)) if experiment.charted else (),
    )


def _won(measure: Measure, bot: str) -> float:
    return fmean(measure.records[bot].wins)


def _row(measure: Measure) -> dict[str, str | float]:
    return {
        "stage": measure.label,
        "moves": measure.solution.moves,
        "states": measure.solution.states,
        "random %": round(100 * _won(measure, "random"), 1),
        "straight %": round(100 * _won(measure, "straight")),
        "greedy %": round(100 * _won(measure, "greedy")),
    }


def _in_turn(figures: Sequence[int]) -> str:
    return ", then ".join(f"{each:,}" for each in figures)


def _claims(pack: MobQuestPack, measures: dict[str, Measure]) -> Iterator[Claim]:
    stages = list(measures.values())
    yield Claim("Every stage has a solution", all(each.solution.moves for each in stages))
    if tests := stages[pack.campaign.lessons if pack.campaign else 0 :]:
        when = "After the lessons" if pack.campaign else "Unless this is a lesson"
        beaten = sum(bool(_won(each, "greedy") or _won(each, "straight")) for each in tests)
        won = f"{counted(beaten, 'stage')} won"
        yield Claim(f"{when}, greedy and straight play lose: {won}", not beaten)
        luckiest = max(_won(each, "random") for each in tests)
        yield Claim(f"{when}, random play wins under 1%: at most {luckiest:.2%}", luckiest < 0.01)

    regions = [
        [measures[id].solution for id, stop in pack.route.items() if stop.region == region]
        for region in pack.regions
    ]
    if len(regions := [region for region in regions if region]) > 1:
        moves = [round(fmean(each.moves for each in region)) for region in regions]
        states = [round(geometric_mean([each.states for each in region])) for region in regions]
        yield Claim(
            f"Difficulty rises by region: mean moves {_in_turn(moves)}; "
            f"typical states {_in_turn(states)}",
            all(a < b for figures in (moves, states) for a, b in pairwise(figures)),
        )
