"""Bots with no plan, to show that a stage needs one. Like the screen, they see one move ahead."""

from collections.abc import Callable

from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.dice import Dice
from pentacade.games.mobquest.rules import combat, goals, growth, options
from pentacade.games.mobquest.rules.board import Board, Group
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.schema.catalogue import Monster

Policy = Callable[[Board, State, Dice], State | None]

_PATIENCE = 200
"""Commands, after which a bot has lost."""


def play(board: Board, policy: Policy, dice: Dice) -> list[State]:
    """One game, as every state from the first to the last."""
    states = [board.start]
    while len(states) <= _PATIENCE and goals.outcome(board, states[-1]) == "playing":
        if (after := policy(board, states[-1], dice)) is None:
            break
        states.append(after)
    return states


def at_random(board: Board, state: State, dice: Dice) -> State | None:
    choices = [step.after for _, step in options.steps(board, state)]
    choices += [after for _, after in options.free_actions(board, state)]
    return dice.pick(choices) if choices else None


def straight(board: Board, state: State, dice: Dice) -> State | None:
    """Takes the shortest way to the goal, through whatever is there."""
    return _toward(board, state, _goal_squares(board, state), dice, brave=True)


def greedy(board: Board, state: State, dice: Dice) -> State | None:
    """Takes the nearest thing that it can have, until none is left; then goes for the goal.

    It learns whatever is on sale, and uses whatever makes it bigger or hurts a monster.
    """
    for command, after in options.free_actions(board, state):
        hurts = (after.lot.wounds, after.lot.cleared) != (state.lot.wounds, state.lot.cleared)
        if command.startswith("learn") or after.size > state.size or hurts:
            return after
    prizes = {square for square in board.occupants if _is_for_the_taking(board, state, square)}
    return _toward(board, state, prizes, dice, brave=False) or straight(board, state, dice)


def _is_for_the_taking(board: Board, state: State, square: int) -> bool:
    occupant = board.occupant(square, state.lot)
    if isinstance(occupant, Monster):
        forecast = combat.fight(board, state.lot, state.size, square)
        return forecast.kills and forecast.deaths + forecast.fled < state.size
    return occupant is not None and not _is_too_many(board, state, square)


def _is_too_many(board: Board, state: State, square: int) -> bool:
    occupant = board.occupant(square, state.lot)
    return isinstance(occupant, Group) and occupant.count > growth.recruit(board, state.lot)


def _goal_squares(board: Board, state: State) -> set[int]:
    if board.stage.goal.size:
        return {at for at in board.occupants if isinstance(board.occupant(at, state.lot), Group)}
    return board.destinations | {
        at for at in board.standing(state.lot) if board.bits[at] & board.quarry
    }


def _toward(
    board: Board, state: State, targets: set[int], dice: Dice, *, brave: bool
) -> State | None:
    """One step to the nearest target. The dice choose among routes of the same length."""
    in_the_way = set() if brave else set(board.standing(state.lot)) - targets

    def onward(square: int) -> list[tuple[str, int]]:
        ways = sorted(board.exits[square].items(), key=lambda way: dice.bits())
        return [
            (way, to)
            for way, to in ways
            if to not in in_the_way and not _is_too_many(board, state, to)
        ]

    route = shortest_route(state.at, targets.__contains__, onward)
    return next(
        (step.after for way, step in options.steps(board, state) if route and way == route[0]), None
    )
