"""What the solver's and the bots' games look like, drawn."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from pentacade.engine.estimates import course, share
from pentacade.engine.prose import counted
from pentacade.engine.reports import (
    Area,
    Bars,
    Chart,
    Estimate,
    Landmark,
    Lines,
    Maps,
    Panel,
    Place,
    Point,
    Series,
)
from pentacade.games.mobquest.bots.measures import RANDOM_GAMES, Measure
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.schema.stage import WALL


def charts(measures: Sequence[Measure], runs: int) -> Iterator[Chart]:
    games = (
        f"On each stage the random bot played {runs * RANDOM_GAMES:,} games, and the straight and "
        f"greedy bots {runs:,} each."
    )
    yield _difficulty(measures, games)
    yield Chart(
        "Where bots lose",
        Maps(
            [_losses(each) for each in measures],
            shade="% of the random bot's losses",
            count="losses of the straight and greedy bots",
            path="the solver's best game",
        ),
        "The square on which the mob last stood, whether it was wiped out or got nowhere. Numbers "
        "mark the traps that a hasty player will find first. If the solver's line is also the "
        "obvious way, the stage has no twist.",
        games,
    )
    yield Chart(
        "The mob's growth",
        Lines("Moves", [_growth(each) for each in measures]),
        "The size of the mob, move by move. Where a bot's line parts from the solver's, the stage "
        "asks its question. A solver's line that dips close to zero leaves no room for a slip.",
        f"The solver's best game, and medians of {counted(runs, 'game')} by each bot. Bands hold "
        "the middle 80%.",
    )


def _difficulty(measures: Sequence[Measure], games: str) -> Chart:
    solutions = [each.solution for each in measures]
    moves = Series("Solver", [Estimate.exactly(it.moves) if it.moves else None for it in solutions])
    states = Series("Solver", [Estimate.exactly(it.states) for it in solutions])
    won = [
        Panel(
            f"{bot.capitalize()} wins",
            [Series(bot.capitalize(), [share(each.records[bot].wins) for each in measures])],
            "percent",
        )
        for bot in ("straight", "greedy", "random")
    ]
    return Chart(
        "Difficulty by stage",
        Bars(
            "Stage",
            [each.label for each in measures],
            [Panel("Fewest moves", [moves]), Panel("States searched", [states]), *won],
        ),
        "The longer a stage's solution, and the more states the solver had to search, the harder "
        "it is. A stage that a bot wins needs no plan, which suits only a lesson. One with no "
        "moves has no solution that the solver could find.",
        f"{games} Whiskers are 95% intervals.",
    )


def _losses(measure: Measure) -> Area:
    board, by_luck = measure.board, measure.losses("random")
    by_haste = measure.losses("straight", "greedy")

    def point(square: int) -> Point:
        return square % board.width, square // board.width

    places = [
        Place(
            "column {}, row {}".format(*(each + 1 for each in point(square))),
            point(square),
            100 * by_luck[square] / max(1, by_luck.total()),
            by_haste[square],
            _landmark(board, square),
        )
        for square, char in enumerate(board.squares)
        if char != WALL
    ]
    winners = [bot for bot, record in measure.records.items() if fmean(record.wins) >= 0.5]
    note = f"Usually won by: {', '.join(winners)}." if winners else ""
    path = [point(state.at) for state in measure.solution.best]
    return Area(measure.label, note if path else "No solution was found.", places, path=path)


def _landmark(board: Board, square: int) -> Landmark | None:
    if square == board.start.at:
        return "start"
    if square in board.monsters:
        return "boss" if board.bits[square] & board.quarry else "foe"
    if square in board.destinations:
        return "goal"
    return "gain" if square in board.occupants else "shop" if square in board.shops else None


def _growth(measure: Measure) -> Panel:
    games = {bot.capitalize(): measure.records[bot].sizes for bot in ("straight", "greedy")}
    if best := [state.size for state in measure.solution.best]:
        games = {"Solver": [best], **games}
    # A bot that goes round in circles would squeeze the rest into a corner.
    longest = max(len(game) for its in games.values() for game in its)
    moves = range(min(longest, 2 * len(best) or longest))
    return Panel(
        measure.label,
        [Series(name, course(its, moves)) for name, its in games.items()],
        along=moves,
    )
