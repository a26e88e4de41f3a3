"""Every complete command that would be accepted now."""

from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from pentacade.engine.errors import Refusal
from pentacade.engine.view import Action
from pentacade.games.mobquest.rules import boons, goals, options
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.turn import Turn

_MOVES = {
    way: Action(way, way, "Move", key)
    for way, key in zip(("north", "west", "south", "east"), "wasd", strict=True)
}
_UNDO = Action("undo", "undo", "Undo", "z", featured=True)
_RESTART = Action("restart", "restart", "Undo", featured=True)
_ONWARD = Action("map", "map", "Leave", "enter", featured=True)
_NEXT = Action("next", "next stage", "Leave", featured=True)
_GIVE_UP = Action("map", "map", "Leave", featured=True)
_ON_THE_MAP = [
    Action("previous", "previous", "Choose", "left", featured=True),
    Action("next", "next", "Choose", "right", featured=True),
    Action("rewards", "rewards", "About", featured=True),
]
_LOOKS = [Action(verb, verb, "About", featured=True) for verb in ("legend", "kit", "look")]


def actions(turn: Turn) -> list[Action]:
    if turn.record.attempt is None:
        return [*_ways_in(turn), *_ON_THE_MAP, *_stages(turn)]

    outcome = goals.outcome(turn.board, turn.state)
    found = _in_play(turn) if outcome == "playing" else []
    if turn.pack.campaign and outcome == "won":
        found += [_ONWARD, *([_NEXT] if turn.unbeaten_stages else []), *_stages(turn)]
    found += [_UNDO, _RESTART] if turn.attempt.depth else [_RESTART]
    if turn.pack.campaign and outcome != "won":
        found.append(_GIVE_UP)
    return found + _LOOKS


def _ways_in(turn: Turn) -> list[Action]:
    """Enter goes back to a paused attempt, while the cursor is on its stage."""
    numbers, chosen, paused = turn.pack.numbers, turn.record.chosen, turn.record.paused
    play = Action("stage", f"play stage {numbers[chosen]}", "Stage", "enter", featured=True)
    if paused is None:
        return [play]
    resume = Action("continue", f"continue stage {numbers[paused.stage]}", "Stage", featured=True)
    return [replace(resume, key="enter")] if paused.stage == chosen else [play, resume]


def _stages(turn: Turn) -> list[Action]:
    numbers, stages = turn.pack.numbers, turn.pack.stages
    return [Action(f"stage {numbers[id]}", stages[id].name, "Stage") for id in turn.open_stages]


def _in_play(turn: Turn) -> list[Action]:
    board, state = turn.board, turn.state
    # Each ability and item keeps one number for the whole stage. At a shop, it buys.
    keys = dict(_number_keys(board))
    keyed: list[Action] = []
    for command, _ in reversed(options.free_actions(board, state)):
        verb, name = command.split(" ", 1)
        keyed.insert(0, Action(command, command, verb.title(), keys.pop(name, None), featured=True))
    for reward in () if state.lot.reward_used else turn.rewards:
        with suppress(Refusal):
            if reward.needs_a_cause:
                boons.use(board, state, reward)
            keyed.append(Action(f"use {reward.name}", f"use {reward.name}", "Reward"))
    return [*(_MOVES[direction] for direction in turn.steps), *keyed]


@lru_cache(maxsize=64)
def _number_keys(board: Board) -> dict[str, str]:
    return dict(zip(dict.fromkeys(boon.name for boon in board.boons), "123456789", strict=False))
