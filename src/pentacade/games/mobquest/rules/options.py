"""Every command that the rules would accept in a state, with the state that it leads to."""

from collections.abc import Iterator
from contextlib import suppress

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.errors import Refusal
from pentacade.games.mobquest.rules import boons, growth
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.moving import Step, step
from pentacade.games.mobquest.rules.state import State


def steps(board: Board, state: State) -> Iterator[tuple[str, Step]]:
    for direction in STEPS if "vault" in state.lot.knacks else board.exits[state.at]:
        try:
            yield direction, step(board, state, direction)
        except Refusal:
            continue


def free_actions(board: Board, state: State) -> list[tuple[str, State]]:
    """Rewards are left out: they belong to a player, not to a stage."""
    found = []
    lot = state.lot
    offers = boons.on_sale(board, lot)
    for ability in offers if offers and growth.skill_points(board, lot) else ():
        with suppress(Refusal):
            found.append((f"learn {ability.name}", boons.learn(board, state, ability)))
    for boon in boons.to_hand(board, lot):
        with suppress(Refusal):
            found.append((f"use {boon.name}", boons.use(board, state, boon)))
    for item in (board.items[id] for id in board.shops.get(state.at, ())):
        with suppress(Refusal):
            found.append((f"buy {item.name}", boons.buy(state, item)))
    return found
