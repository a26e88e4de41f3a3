"""What a player has just done that may count towards an achievement."""

from pentacade.games.mobquest.rules import goals
from pentacade.games.mobquest.rules.board import Group
from pentacade.games.mobquest.rules.moving import Step
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.turn import Turn


def of_a_step(turn: Turn, taken: Step) -> None:
    board, after = turn.board, taken.after
    if isinstance(taken.met, Group) and taken.met.hero:
        turn.feat("recruit", taken.met.hero.id, len(after.lot.classes))
    if taken.round and taken.round.kills:
        turn.feat("defeat", board.monsters[taken.target].id, taken.round.damage)
        if not after.size and goals.has_defeated(board, after):
            turn.feat("sacrifice", turn.attempt.stage)


def of_a_boon(turn: Turn, before: State, after: State) -> None:
    if felled := len(turn.board.standing(before.lot)) - len(turn.board.standing(after.lot)):
        turn.feat("blast", figure=felled)


def of_a_win(turn: Turn) -> None:
    board, state, stage = turn.board, turn.state, turn.attempt.stage
    turn.feat("win", stage, max(0, state.turn - board.last_turn(state.lot)))
    if goals.has_bonus(board, state):
        turn.feat("bonus", stage)
    if (par := board.stage.par) is not None and (score := goals.score(board, state)) >= par:
        turn.feat("par", stage, score - par)
    if state.size == board.start.size + sum(group.count for group in board.joined(state.lot)):
        turn.feat("intact", stage)
    if state.size == 1:
        turn.feat("alone", stage)
