"""Hints, which are searched for outside the transaction."""

from collections.abc import Sequence

from pentacade.engine.commands import Order
from pentacade.engine.context import Job
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, prose
from pentacade.engine.view import Block
from pentacade.games.mobquest import progress
from pentacade.games.mobquest.rules import goals
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.search import Search
from pentacade.games.mobquest.turn import Turn

BUDGET = 25_000
"""States: under a second's worth, and more than any shipped stage has."""

_REACH = 100
"""How many moves back a hint looks before it falls back on the start."""


def aims(turn: Turn) -> list[Noun]:
    return [
        Noun("aim", "idea", "idea", ("nudge",)),
        Noun("aim", "bonus", "bonus", ("secret", "optional goal")),
    ]


def hint(turn: Turn, order: Order) -> None:
    aim = order.noun.id if order.picks else "win"
    if turn.outcome is None:
        progress.show_campaign_goal(turn)
    elif aim == "idea":
        turn.say(turn.board.stage.idea or "This stage keeps its idea to itself.", tone="place")
    elif aim == "bonus" and not turn.board.stage.bonus:
        raise Refusal("This stage has no bonus. A plain `hint` leads to a win.")
    elif turn.outcome != "won":
        _search(turn, with_bonus=aim == "bonus")
    elif turn.board.stage.bonus and not goals.has_bonus(turn.board, turn.state):
        _search(turn, with_bonus=True)
    else:
        onward = f" {progress.whats_next(turn)}" if turn.pack.campaign else ""
        turn.say(f"You have won this one.{onward}")


def _search(turn: Turn, *, with_bonus: bool) -> None:
    depth = turn.attempt.depth
    history = {0: turn.state}
    history |= {back: turn.state_at(depth - back) for back in range(1, min(depth, _REACH) + 1)}
    history[depth] = turn.board.start
    turn.job = Job(advise, (turn.board, history, with_bonus))


def advise(
    board: Board, history: dict[int, State], with_bonus: bool = False, budget: int = BUDGET
) -> Sequence[Block]:
    """`history` has the attempt's states, by how many moves ago they were.

    One search works back through them, so what it has ruled out is never searched again. It is
    the quick kind, which proves nothing, so this never says that a win is impossible.
    """
    search = Search(board, budget)
    aim = "win with the bonus" if with_bonus else "win"
    for back, state in history.items():
        wins = (
            it for it in search.wins(state) if not with_bonus or goals.has_bonus(board, it.state)
        )
        if win := next(wins, None):
            first, length = win.commands[0], len(win.commands)
            if back:
                text = f"I can find no {aim} from here. Try `undo {back}`, and then `{first}`."
            else:
                text = f"Try `{first}`. There is a {aim} in {counted(length, 'move')}."
            return [prose(text, tone="place")]
    if search.out_of_budget:
        return [prose(f"I found no {aim} within my budget of {budget:,} states.", tone="warning")]
    return [
        prose(
            f"I found no {aim}, even from the start. `pentacade check` can look harder.",
            tone="warning",
        )
    ]
