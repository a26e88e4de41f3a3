"""The two screens: the world map, and a stage."""

from functools import lru_cache
from typing import Any

from pentacade.engine.prose import prose
from pentacade.engine.view import Block, Prose, Span, View
from pentacade.games.mobquest import grid, looking, panel, progress, words
from pentacade.games.mobquest.rules import goals, growth
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.turn import Turn

_FIGURES = (
    *("turn", "size", "fallen", "hp", "mp", "attack", "speed", "recruit", "level", "xp", "gold"),
    *("skill_points", "score"),
)
_ARROW_KEYS = {"up": "north", "left": "west", "down": "south", "right": "east"}
_MOVE_KEYS = _ARROW_KEYS | dict(zip("wasd", _ARROW_KEYS.values(), strict=True))
_NUMBER_KEYS = dict.fromkeys("123456789", "kit")
"""What a number does when no action has it."""
_KEYS_HELP = "Arrows or WASD move. Or type hint, help, or Space and then any command."
_STAGE_KEYS = _MOVE_KEYS | _NUMBER_KEYS | {"z": "undo"}
_MAP_KEYS = {
    "left": "previous",
    "up": "previous",
    "right": "next",
    "down": "next",
    "enter": "stage",
}


def view(turn: Turn) -> View:
    return _stage_view(turn) if turn.record.attempt else _map_view(turn)


def _status(turn: Turn, figures: dict[str, Any], outcome: str) -> dict[str, Any]:
    """In a campaign, only the final stage makes the outcome `won`."""
    if campaign := turn.pack.campaign:
        is_won = campaign.final in turn.record.scores
        outcome = "won" if is_won else "lost" if outcome == "lost" else "playing"
    return {**figures, "total_score": turn.total_score, "outcome": outcome}


def _map_view(turn: Turn) -> View:
    pack, record = turn.pack, turn.record
    chosen, board = record.chosen, turn.board_of(record.chosen)
    region = pack.regions[pack.route[chosen].region]
    welcome = prose(region.welcome, tone="place")
    side: list[Block] = [
        welcome,
        prose(""),
        Prose((Span(f"{pack.numbers[chosen]}. {board.stage.name}", "title"),)),
        *progress.prospectus(turn, chosen),
        prose(""),
        prose(progress.summary(turn), tone="good"),
    ]
    if score := progress.next_reward(turn):
        side.append(prose(f"Next reward at {score}", tone="faint"))
    figures = {"stage": None, **dict.fromkeys(_FIGURES, 0), "score": turn.total_score}
    return View(
        title=region.name,
        summary=progress.summary(turn),
        status=_status(turn, figures, "playing"),
        stage=[grid.world_map(turn)],
        side=side,
        spoken=[welcome, looking.stage_table(turn)],
        keys=_MAP_KEYS,
        keys_help="Arrows choose, Enter plays, or type a command",
        music="map",
    )


def _stage_view(turn: Turn) -> View:
    pack, board, state, stage = turn.pack, turn.board, turn.state, turn.attempt.stage
    outcome, aims, steps = goals.outcome(board, state), _aims(board), turn.steps
    fights = {direction: step for direction, step in steps.items() if step.round}

    spoken = [Prose((Span(f"Size\xa0{state.size}  "), *panel.stats(board, state.lot).spans))]
    drawn: list[Block] = [aims, grid.tile_grid(turn, fights.values())]
    keys, music = _STAGE_KEYS, str(outcome)
    if outcome == "playing":
        spoken += [aims] if turn.attempt.depth == 0 else []
        spoken += words.surroundings(board, state, steps)
        music = pack.route[stage].region if pack.route else "stage"
    elif outcome == "won":
        keys = {}  # Only those of the actions, so that `stage 2` can be typed.
        if pack.campaign and pack.campaign.final == stage:
            drawn = []  # The ending needs the room.

    return View(
        title=f"{pack.numbers[stage]}. {board.stage.name}" if pack.campaign else board.stage.name,
        summary=progress.summary(turn),
        status=_status(turn, _figures(turn, board, state, outcome), outcome),
        stage=drawn,
        side=list(panel.side(turn, fights)),
        spoken=spoken,
        keys=keys,
        keys_help=_KEYS_HELP if outcome == "playing" else "",
        music=music,
    )


def _figures(turn: Turn, board: Board, state: State, outcome: str) -> dict[str, Any]:
    lot = state.lot
    return {
        "stage": turn.pack.numbers[turn.attempt.stage],
        "turn": state.turn,
        "size": state.size,
        "fallen": lot.fallen,
        "hp": lot.hp,
        "mp": lot.mp,
        "attack": lot.attack,
        "speed": lot.speed,
        "recruit": growth.recruit(board, lot),
        "level": growth.level(board, lot),
        "xp": lot.xp,
        "gold": lot.gold,
        "skill_points": growth.skill_points(board, lot),
        "score": goals.score(board, state) if outcome == "won" else 0,
    }


@lru_cache(maxsize=64)
def _aims(board: Board) -> Prose:
    spans = [Span("Goal: ", "faint"), Span(words.goal(board), "title")]
    if bonus := words.bonus(board):
        spans += [Span("  Bonus: ", "faint"), Span(bonus)]
    return Prose(tuple(spans), tight=True)
