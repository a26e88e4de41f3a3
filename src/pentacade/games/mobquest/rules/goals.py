"""Winning, losing and scoring."""

from typing import Literal

from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.schema.stage import known_id

Outcome = Literal["playing", "won", "lost"]


def outcome(board: Board, state: State) -> Outcome:
    """A mob of nobody has lost, even if the boss fell in the same round."""
    if state.size <= 0:
        return "lost"
    has_arrived = state.size >= board.wanted_size or state.at in board.destinations
    return "won" if has_arrived or has_defeated(board, state) else "playing"


def has_defeated(board: Board, state: State) -> bool:
    return board.quarry != 0 and state.lot.cleared & board.quarry == board.quarry


def has_bonus(board: Board, state: State) -> bool:
    bonus, lot = board.stage.bonus, state.lot
    if bonus is None:
        return False
    marked = board.bits_of(bonus.defeat)
    return (
        lot.cleared & marked == marked
        and (bonus.hero is None or known_id(bonus.hero) in lot.classes)
        and state.size >= bonus.size
        and lot.gold >= bonus.gold
        and (bonus.turns is None or state.turn <= bonus.turns)
    )


def score_parts(board: Board, state: State) -> dict[str, int]:
    """Turns bought with an ability or an item are not spare ones."""
    figures = board.figures
    spare_turns = max(0, (board.stage.turn_limit or 0) - state.turn)
    return {
        "win": figures.score_per_win,
        "members": figures.score_per_member * state.size,
        "gold": figures.score_per_gold * state.lot.gold,
        "spare turns": figures.score_per_spare_turn * spare_turns,
        "bonus": figures.score_per_bonus * has_bonus(board, state),
    }


def score(board: Board, state: State) -> int:
    return sum(score_parts(board, state).values())
