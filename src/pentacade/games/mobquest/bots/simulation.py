"""Measures each stage: how hard it is to solve, and how bots with no plan fare."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, geometric_mean

from msgspec import Struct

from pentacade.engine.dice import Dice
from pentacade.engine.reports import Claim, Report
from pentacade.games.mobquest.bots import naive
from pentacade.games.mobquest.bots.solver import study
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.schema.pack import MobQuestPack

_RANDOM_GAMES = 50
"""For each seed. The other bots play once, since only their ties are left to chance."""

_METHOD = (
    "Moves are the commands in the shortest solution, and states are all that the solver saw in "
    f"finding the best. In each run the random bot plays {_RANDOM_GAMES} games. The straight bot "
    "takes the shortest way to the goal. The greedy bot first takes the nearest group, loot or "
    "sure kill, until none is left. Their columns are games won. None has a reward, or undoes."
)


class Measure(Struct):
    board: Board
    moves: int = 0
    states: int = 0
    random: list[bool] = []
    straight: list[bool] = []
    greedy: list[bool] = []


def simulate(pack: MobQuestPack, seeds: Iterator[int]) -> Report:
    measures = {id: Measure(Board(pack, pack.stages[id])) for id in pack.numbers}
    runs = 0
    for seed in seeds:
        runs += 1
        for measure in measures.values():
            _play(measure, Dice(seed))
    rows: list[dict[str, str | float]] = [
        {
            "stage": f"{pack.numbers[id]} {pack.stages[id].name}",
            "moves": measure.moves,
            "states": measure.states,
            "random %": round(100 * fmean(measure.random), 1),
            "straight %": round(100 * fmean(measure.straight)),
            "greedy %": round(100 * fmean(measure.greedy)),
        }
        for id, measure in measures.items()
    ]
    return Report(f"{pack.pack.title}: {runs} runs", rows, list(_claims(pack, measures)), _METHOD)


def _play(measure: Measure, dice: Dice) -> None:
    board = measure.board
    if not measure.states:
        found = study(board)
        measure.states, measure.moves = (
            found.states,
            len(found.shortest.commands) if found.shortest else 0,
        )
    measure.random += [naive.wins(board, naive.at_random, dice) for _ in range(_RANDOM_GAMES)]
    measure.straight.append(naive.wins(board, naive.straight, dice))
    measure.greedy.append(naive.wins(board, naive.greedy, dice))


def _claims(pack: MobQuestPack, measures: dict[str, Measure]) -> Iterator[Claim]:
    yield Claim("Every stage has a solution", all(each.moves for each in measures.values()))
    tests = list(measures.values())[pack.campaign.lessons if pack.campaign else 0 :]
    beaten = sum(any(each.greedy + each.straight) for each in tests)
    yield Claim(
        f"After the lessons, greedy and straight play lose: {beaten} stages won",
        not beaten,
    )
    luckiest = max((fmean(each.random) for each in tests), default=0)
    yield Claim(
        f"After the lessons, random play wins under 1%: at most {luckiest:.2%}", luckiest < 0.01
    )

    regions = [
        [measures[id] for id, stop in pack.route.items() if stop.region == region]
        for region in pack.regions
    ]
    if len(regions := [region for region in regions if region]) > 1:
        moves = [round(fmean(each.moves for each in region)) for region in regions]
        states = [round(geometric_mean([each.states for each in region])) for region in regions]
        yield Claim(
            f"Difficulty rises by region: mean moves {moves}, typical states {states}",
            all(a < b for figures in (moves, states) for a, b in pairwise(figures)),
        )
