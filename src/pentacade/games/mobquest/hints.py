"""Hints, which are searched for outside the transaction."""

from collections.abc import Sequence

from pentacade.engine.commands import Order
from pentacade.engine.context import Job
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import counted, prose
from pentacade.engine.view import Block
from pentacade.games.mobquest.rules import goals
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.search import Search
from pentacade.games.mobquest.turn import Turn

BUDGET = 25_000
"""States: under a second's worth, and more than any shipped stage has."""

_REACH = 100
"""How many moves back a hint looks before it falls back on the start."""


def hint(turn: Turn, order: Order) -> None:
    if goals.outcome(turn.board, turn.state) == "won":
        raise Refusal("You have won this one already.")
    depth = turn.attempt.depth
    history = {0: turn.state}
    history |= {back: turn.state_at(depth - back) for back in range(1, min(depth, _REACH) + 1)}
    history[depth] = turn.board.start
    turn.job = Job(advise, (turn.board, history))


def advise(board: Board, history: dict[int, State], budget: int = BUDGET) -> Sequence[Block]:
    """`history` has the attempt's states, by how many moves ago they were.

    One search works back through them, so what it has ruled out is never searched again. It is
    the quick kind, which proves nothing, so this never says that a win is impossible.
    """
    search = Search(board, budget)
    for back, state in history.items():
        if win := next(search.wins(state), None):
            first, length = win.commands[0], len(win.commands)
            if back:
                text = f"I can find no win from here. Try `undo {back}`, and then `{first}`."
            else:
                text = f"Try `{first}`. There is a win in {counted(length, 'move')}."
            return [prose(text, tone="place")]
    if search.out_of_budget:
        return [prose(f"I found no win within my budget of {budget:,} states.", tone="warning")]
    return [
        prose(
            "I found no win, even from the start. `pentacade check` can look harder.",
            tone="warning",
        )
    ]
