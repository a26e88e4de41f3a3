"""The two screens: the world map, and a stage."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pentacade.engine.prose import capitalised, prose
from pentacade.engine.view import Block, Meter, Meters, Picture, Prose, Span, Table, Tone, View
from pentacade.games.mobquest import grid, looking, words
from pentacade.games.mobquest.rules import boons, combat, goals, growth
from pentacade.games.mobquest.rules.board import Board, Group
from pentacade.games.mobquest.rules.moving import Step
from pentacade.games.mobquest.rules.state import Lot
from pentacade.games.mobquest.turn import Turn

_FIGURES = (
    *("turn", "size", "fallen", "hp", "mp", "attack", "speed", "recruit", "level", "xp", "gold"),
    *("skill_points", "score"),
)
_ARROWS = {"north": "↑", "south": "↓", "east": "→", "west": "←"}
_ARROW_KEYS = {"up": "north", "left": "west", "down": "south", "right": "east"}
_MOVE_KEYS = _ARROW_KEYS | dict(zip("wasd", _ARROW_KEYS.values(), strict=True))
_NUMBER_KEYS = dict.fromkeys("123456789", "kit")
"""What a number does when no action has it."""
_KEYS_HELP = "Arrows or WASD move. Or type hint, help, or Space and then any command."
_UNDO_KEYS = {"z": "undo"}
_MAP_KEYS = {
    "left": "previous",
    "up": "previous",
    "right": "next",
    "down": "next",
    "enter": "stage",
}


def view(turn: Turn) -> View:
    return _stage_view(turn) if turn.record.attempt else _map_view(turn)


def _summary(turn: Turn) -> str:
    won = len(turn.record.scores.keys() & turn.pack.stages.keys())
    return f"{won}/{len(turn.pack.stages)} stages · score {turn.total_score}"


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
    best = (
        f"{record.scores[chosen]} (par {board.stage.par})"
        if chosen in record.scores
        else "none yet"
    )
    facts = {"Goal": words.goal(board), "Bonus": words.bonus(board), "Best": best}
    if chosen in record.bonuses:
        facts["Bonus"] += " ✓"
    welcome = prose(region.welcome, tone="place")
    side: list[Block] = [
        welcome,
        prose(""),
        Prose((Span(f"{pack.numbers[chosen]}. {board.stage.name}", "title"),)),
        *(prose(Span(f"{name}: ", "faint"), text) for name, text in facts.items() if text),
        prose(""),
        prose(_summary(turn), tone="good"),
    ]
    if coming := [reward for reward in pack.rewards.values() if reward not in turn.rewards]:
        side.append(prose(f"Next reward at {min(r.score for r in coming)}", tone="faint"))
    figures = {"stage": None, **dict.fromkeys(_FIGURES, 0), "score": turn.total_score}
    return View(
        title=region.name,
        summary=_summary(turn),
        status=_status(turn, figures, "playing"),
        stage=[grid.world_map(turn)],
        side=side,
        spoken=[welcome, looking.stage_table(turn)],
        keys=_MAP_KEYS,
        keys_help="Arrows choose, Enter plays, or type a command",
        music="map",
    )


def _stage_view(turn: Turn) -> View:
    pack, board, state = turn.pack, turn.board, turn.state
    stage, lot, outcome = turn.attempt.stage, state.lot, goals.outcome(board, state)
    figures: dict[str, Any] = {
        "stage": pack.numbers[stage],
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
    aims = _aims(board)
    steps = turn.steps
    fights = {direction: step for direction, step in steps.items() if step.round}
    spoken = [Prose((Span(f"Size\xa0{state.size}  "), *_stats(board, lot).spans))]
    # The ending needs the board's room.
    is_the_end = outcome == "won" and pack.campaign and pack.campaign.final == stage
    keys = _MOVE_KEYS | _NUMBER_KEYS | _UNDO_KEYS
    if outcome == "playing":
        spoken += [aims] if turn.attempt.depth == 0 else []
        spoken += words.surroundings(board, state, steps)
    elif outcome == "won":
        keys = {**_UNDO_KEYS, "enter": "map"} if pack.campaign else _UNDO_KEYS
    return View(
        title=f"{pack.numbers[stage]}. {board.stage.name}" if pack.campaign else board.stage.name,
        summary=_summary(turn),
        status=_status(turn, figures, outcome),
        stage=[] if is_the_end else [aims, grid.tile_grid(turn, fights.values())],
        side=list(_side(turn, fights)),
        spoken=spoken,
        keys=keys,
        keys_help=_KEYS_HELP if outcome == "playing" else "",
        music=outcome
        if outcome != "playing"
        else pack.route[stage].region
        if pack.route
        else "stage",
    )


@lru_cache(maxsize=64)
def _aims(board: Board) -> Prose:
    spans = [Span("Goal: ", "faint"), Span(words.goal(board), "title")]
    if bonus := words.bonus(board):
        spans += [Span("  Bonus: ", "faint"), Span(bonus)]
    return Prose(tuple(spans), tight=True)


def _side(turn: Turn, fights: dict[str, Step]) -> Iterator[Block]:
    board, state = turn.board, turn.state
    picture = turn.pack.picture(state.size)
    if picture.art:
        yield Picture(picture.art)
    yield Prose(
        (Span(f"Size {state.size}", "title"), Span(f", {picture.name}" if state.size else ""))
    )
    if board.stage.turn_limit is not None:
        limit = board.turn_limit + state.lot.extra_turns
        yield Meters(
            [Meter("turn", "Turn", state.turn, limit, "place" if state.turn < limit else "bad")]
        )
    yield _stats(board, state.lot)
    for direction, step in fights.items():
        name, forecast = board.monsters[step.target].name, words.forecast(board, state, step)
        tone: Tone = "warning" if step.after.size else "bad"
        heading = (
            f"{_ARROWS[direction]} {capitalised(name)}, {words.forecast_in_brief(state, step)}"
        )
        yield Prose((Span(f"{heading}: {forecast}", tone),))
    yield _legend(board, state.lot)


@lru_cache(maxsize=256)
def _stats(board: Board, lot: Lot) -> Prose:
    level = growth.level(board, lot)
    to_next = "".join(f"/{xp}" for xp in board.figures.levels[level - 1 : level])
    shown = {
        "Recruit": growth.recruit(board, lot),
        "XP": f"{lot.xp}{to_next}",
        "Atk": lot.attack,
        "HP": lot.hp,
        "Spd": lot.speed,
    }
    if_any = {
        "MP": lot.max_mp and f"{lot.mp}/{lot.max_mp}",
        "Gold": lot.gold,
        "Skill\xa0points": bool(boons.on_sale(board, lot)) and growth.skill_points(board, lot),
        "Fallen": lot.fallen,
        "Hurt": lot.remainder,
        "Ready": ", ".join(lot.knacks),
    }
    shown |= {name: value for name, value in if_any.items() if value}
    spans = [
        span
        for name, value in shown.items()
        for span in (Span(f"{name}\xa0", "faint"), Span(f"{value}  "))
    ]
    return Prose(tuple(spans), tight=True)


@lru_cache(maxsize=256)
def _legend(board: Board, lot: Lot) -> Table:
    offers = boons.on_sale(board, lot) if growth.skill_points(board, lot) else []
    entries = [(boon.name, boon.text) for boon in (*offers, *boons.to_hand(board, lot))]
    entries = [*looking.legend(board, lot), *entries]
    groups = [
        it.count for at in board.occupants if isinstance(it := board.occupant(at, lot), Group)
    ]
    if too_many := [count for count in groups if count > growth.recruit(board, lot)]:
        entries.append((f"({min(too_many)})", "more than your recruit"))
    if any(combat.sentry_fire(board, lot, square) for square in board.watched):
        entries.append(("!", "a sentry's attack"))
    if board.stage.turn_limit is not None and board.desertion:
        limit = board.turn_limit + lot.extra_turns
        entries.append((f"after turn {limit}", f"lose {board.desertion} a turn"))
    if lot.remainder:
        entries.append(("hurt", "adds to the next blow"))
    return Table(
        "Legend", [(Span(name, "thing"), Span(_unbroken(text), "faint")) for name, text in entries]
    )


@lru_cache(maxsize=1024)
def _unbroken(figures: str) -> str:
    """A narrow panel may wrap between "atk 5" and "spd 2", but not within either."""
    return re.sub(r"(?<=[a-z]) (?=\d+(,|$))|(?<=\d) (?=[HM]P)", "\xa0", figures)
