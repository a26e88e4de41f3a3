"""A step, which is the only thing that spends a turn."""

from msgspec import Struct
from msgspec.structs import replace

from pentacade.engine.errors import Refusal
from pentacade.games.mobquest.rules import combat, growth
from pentacade.games.mobquest.rules.board import Board, Group, Loot, Occupant
from pentacade.games.mobquest.rules.combat import Round
from pentacade.games.mobquest.rules.state import Lot, State, without


class Step(Struct, frozen=True):
    """Where a step leads, and everything that happens on the way."""

    after: State
    target: int
    met: Occupant | None
    round: Round | None
    shot: int
    strayed: int
    """Members who left because of the terrain."""
    deserted: int


def step(board: Board, state: State, direction: str) -> Step:
    """In order: fight or recruit, sentries, terrain, and then the turn limit."""
    size, lot = state.size, state.lot
    if "vault" in lot.knacks:
        target = _landing(board, state, direction)
        lot = replace(lot, knacks=without(lot.knacks, "vault"))
    elif (ahead := board.exits[state.at].get(direction)) is not None:
        target = ahead
    else:
        raise Refusal(f"There is a wall to the {direction}.")

    met = board.occupant(target, lot) if target in board.bits else None
    fought = None
    if isinstance(met, Group):
        size, lot = size + met.count, _clear(board, growth.welcome(board, lot, met), target)
    elif isinstance(met, Loot):
        lot = _clear(board, growth.collect(board, lot, met), target)
    elif met:
        fought = combat.fight(board, lot, size, target)
        size, lot = size - fought.deaths - fought.fled, fought.lot

    at, shot, strayed, deserted = state.at, 0, 0, 0
    if fought is None or fought.kills:
        at = target
        if at in board.watched:
            shot, lot = combat.suffer(lot, size, combat.sentry_fire(board, lot, at))
        if board.loss[at] > lot.footing:
            strayed = min(board.loss[at] - lot.footing, size - shot)
        size -= shot + strayed
    if state.turn >= board.last_turn(lot):
        deserted = min(board.desertion, size)
    after = State(at, state.turn + 1, size - deserted, lot)
    return Step(after, target, met, fought, shot, strayed, deserted)


def _landing(board: Board, state: State, direction: str) -> int:
    """A vault clears one square of anything, a wall too."""
    target = board.beyond(state.at, direction, 2)
    if target is None or target in board.standing(state.lot):
        raise Refusal(f"There is nowhere to land two squares {direction}.")
    return target


def _clear(board: Board, lot: Lot, square: int) -> Lot:
    return replace(lot, cleared=lot.cleared | board.bits[square])
