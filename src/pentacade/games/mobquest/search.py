"""Breadth-first search of the real rules.

A *quick* search drops a state when another on the same square, with the same gains, was no later,
no smaller and no more hurt; and it tries a free action only where one is likely to matter. That
almost always keeps the best line, but is no proof. A *thorough* search drops only exact repeats, so
when it runs dry there is no solution.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from pentacade.games.mobquest.rules import goals, options
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.state import Lot, State

_REPORT_EVERY = 10_000
_LONGEST_FRONT = 24
"""Rivals kept for each square. With no limit, a budget in states would be none in time."""

_Fronts = dict[int, list[State]]
"""For each square, the states seen there that nothing earlier has beaten."""


class Line(Struct, frozen=True):
    """A state, and the commands that led to it."""

    state: State
    command: str = ""
    before: "Line | None" = None

    @property
    def commands(self) -> list[str]:
        commands, line = [], self
        while line.before:
            commands.append(line.command)
            line = line.before
        return commands[::-1]


class Search:
    """Its budget is in states, so a result never depends on the machine.

    One search can be started from several states in turn, and skips what it has already seen.
    """

    def __init__(
        self,
        board: Board,
        budget: int,
        *,
        thorough: bool = False,
        report: Callable[[int], None] = lambda states: None,
    ) -> None:
        self.board = board
        self.states = 0
        self.out_of_budget = False
        self._budget = budget
        self._thorough = thorough
        self._report = report
        self._horizon = _horizon(board)
        self._exact: set[tuple[int, int, int, Lot]] = set()
        self._ranged = {boon.id for boon in board.boons if boon.volley or boon.trick == "vault"}
        self._can_heal = any(boon.heal for boon in board.boons)
        self._by_gains: dict[Lot, _Fronts] = {}
        self._by_lot: dict[Lot, _Fronts] = {}  # A short cut to the same.

    def wins(self, start: State) -> Iterator[Line]:
        """Winning lines, the fewest commands first."""
        board, is_new = self.board, self._is_unseen if self._thorough else self._is_unbeaten
        queue = deque([Line(start)] if goals.outcome(board, start) == "playing" else [])
        while queue:
            if self.states >= self._budget:
                self.out_of_budget = True
                return
            self.states += 1
            if self.states % _REPORT_EVERY == 0:
                self._report(self.states)
            line = queue.popleft()
            moves = [(way, step.after) for way, step in options.steps(board, line.state)]
            if self._thorough or self._invites_free_action(line):
                moves += options.free_actions(board, line.state)
            for command, after in moves:
                if after.size > 0 and is_new(after):
                    if goals.outcome(board, after) == "won":
                        yield Line(after, command, line)
                    else:
                        queue.append(Line(after, command, line))

    def _is_unseen(self, state: State) -> bool:
        key = (state.at, min(state.turn, self._horizon), state.size, state.lot)
        seen = len(self._exact)
        self._exact.add(key)
        return len(self._exact) > seen

    def _is_unbeaten(self, state: State) -> bool:
        lot = state.lot
        fronts = self._by_lot.get(lot)
        if fronts is None:
            gains = replace(lot, fallen=0, remainder=0, wounds=())
            fronts = self._by_lot[lot] = self._by_gains.setdefault(gains, {})
        front = fronts.setdefault(state.at, [])
        for rival in front:
            if (
                rival.turn <= state.turn
                and rival.size >= state.size
                and (rival.lot is lot or _is_no_worse_off(rival, state, self._can_heal))
            ):
                return False
        front.append(state)
        if len(front) > _LONGEST_FRONT:
            del front[0]
        return True

    def _invites_free_action(self, line: Line) -> bool:
        """Something has just changed, or there is something here to use it on."""
        board, state = self.board, line.state
        lot = state.lot
        if line.before is None or line.before.state.lot is not lot or state.at in board.shops:
            return True
        if not self._ranged.isdisjoint(lot.learned + lot.items):
            return True
        return bool(lot.learned or lot.items) and bool(board.near[state.at] & ~lot.cleared)


def _is_no_worse_off(rival: State, state: State, can_heal: bool) -> bool:
    """Given that the rival is no smaller."""
    theirs, ours = rival.lot, state.lot
    if rival.size == state.size and theirs.remainder > ours.remainder:
        return False
    if can_heal and rival.size + theirs.fallen < state.size + ours.fallen:
        return False
    wounds = dict(theirs.wounds)
    return all(wounds.get(square, 0) >= damage for square, damage in ours.wounds)


def _horizon(board: Board) -> int:
    """The turn after which no rule can tell one turn from another."""
    stage = board.stage
    if stage.turn_limit is not None and stage.desertion and any(boon.turns for boon in board.boons):
        return sys.maxsize  # The limit can move. Desertion still ends every line.
    return 1 + max(stage.turn_limit or 0, (stage.bonus and stage.bonus.turns) or 0)
