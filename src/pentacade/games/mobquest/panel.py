"""The side panel of a stage. Most steps change none of it, so its parts are remembered."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pentacade.engine.adventure.rooms import ARROWS
from pentacade.engine.prose import capitalised
from pentacade.engine.view import Block, Meter, Meters, Picture, Prose, Span, Table, Tone
from pentacade.games.mobquest import looking, words
from pentacade.games.mobquest.rules import boons, combat, growth
from pentacade.games.mobquest.rules.board import Board, Group
from pentacade.games.mobquest.rules.moving import Step
from pentacade.games.mobquest.rules.state import Lot
from pentacade.games.mobquest.turn import Turn


def side(turn: Turn, fights: dict[str, Step]) -> Iterator[Block]:
    board, state = turn.board, turn.state
    picture = turn.pack.picture(state.size)
    if picture.art:
        yield Picture(picture.art)
    yield Prose(
        (Span(f"Size {state.size}", "title"), Span(f", {picture.name}" if state.size else ""))
    )
    if board.stage.turn_limit is not None:
        limit = board.last_turn(state.lot)
        yield Meters(
            [Meter("turn", "Turn", state.turn, limit, "place" if state.turn < limit else "bad")]
        )
    yield stats(board, state.lot)
    for direction, step in fights.items():
        name, forecast = board.monsters[step.target].name, words.forecast(board, state, step)
        tone: Tone = "warning" if step.after.size else "bad"
        heading = f"{ARROWS[direction]} {capitalised(name)}, {words.forecast_in_brief(state, step)}"
        yield Prose((Span(f"{heading}: {forecast}", tone),))
    yield _legend(board, state.lot)


@lru_cache(maxsize=256)
def stats(board: Board, lot: Lot) -> Prose:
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
        entries.append((f"({min(too_many)})", "too many to recruit yet"))
    if any(combat.sentry_fire(board, lot, square) for square in board.watched):
        entries.append(("!", "a sentry's attack"))
    if board.stage.turn_limit is not None and board.desertion:
        limit = board.last_turn(lot)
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
