"""What is measured of one stage: by the solver once, and by bots with no plan for each seed."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from pentacade.engine.dice import Dice
from pentacade.engine.reports import Experiment
from pentacade.games.mobquest.bots import naive
from pentacade.games.mobquest.bots.solver import study
from pentacade.games.mobquest.rules import goals
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.schema.pack import MobQuestPack
from pentacade.games.mobquest.search import Line

RANDOM_GAMES = 50
"""For each seed. The other bots play once, since only their ties are left to chance."""

_BOTS = {
    "random": (naive.at_random, RANDOM_GAMES),
    "straight": (naive.straight, 1),
    "greedy": (naive.greedy, 1),
}


class Solution(Struct, frozen=True):
    states: int
    moves: int
    """In the shortest, or 0 if none was found."""
    best: Sequence[State]


class Record(Struct):
    """One bot's games on one stage."""

    wins: list[bool] = []
    last_squares: list[int] = []
    """Of the games that it lost."""
    sizes: list[list[int]] = []
    """The mob's, at the start and after each move, in its first game of each run."""


class Measure(Struct, frozen=True):
    label: str
    board: Board
    solution: Solution
    records: dict[str, Record]
    """By bot."""

    def losses(self, *bots: str) -> Counter[int]:
        return Counter(square for bot in bots for square in self.records[bot].last_squares)


def measure(experiment: Experiment[MobQuestPack]) -> dict[str, Measure]:
    pack, stages = experiment.pack, list(experiment.pack.numbers)
    solutions = experiment.map("Solving stages", _solve, stages)
    measures = {
        id: Measure(
            f"{pack.numbers[id]} {pack.stages[id].name}",
            _board(pack, id),
            solution,
            {bot: Record() for bot in _BOTS},
        )
        for id, solution in zip(stages, solutions, strict=True)
    }
    units = [(id, seed) for id in stages for seed in experiment.seeds]
    for (id, _), records in zip(units, experiment.map("Playing stages", _play, units), strict=True):
        for total, record in zip(measures[id].records.values(), records, strict=True):
            total.wins += record.wins
            total.last_squares += record.last_squares
            total.sizes += record.sizes
    return measures


@lru_cache(maxsize=1)
def _board(pack: MobQuestPack, stage: str) -> Board:
    return Board(pack, pack.stages[stage])


def _solve(pack: MobQuestPack, stage: str) -> Solution:
    found = study(_board(pack, stage))
    moves = len(found.shortest.commands) if found.shortest else 0
    return Solution(found.states, moves, _states(found.best))


def _states(line: Line | None) -> list[State]:
    states = []
    while line:
        states.append(line.state)
        line = line.before
    return states[::-1]


def _play(pack: MobQuestPack, stage_and_seed: tuple[str, int]) -> list[Record]:
    stage, seed = stage_and_seed
    board, dice, records = _board(pack, stage), Dice(seed), []
    for policy, count in _BOTS.values():
        games = [naive.play(board, policy, dice) for _ in range(count)]
        wins = [goals.outcome(board, game[-1]) == "won" for game in games]
        lost_at = [game[-1].at for game, won in zip(games, wins, strict=True) if not won]
        records.append(Record(wins, lost_at, [[state.size for state in games[0]]]))
    return records
