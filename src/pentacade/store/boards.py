"""Leaderboards. A board spans every world of a game and pack."""

from datetime import datetime

from sqlalchemy import Connection, delete, func, insert, select

from pentacade.engine.context import Standing
from pentacade.store.accounts import TITLE
from pentacade.store.schema import accounts, saves, scores


def post(connection: Connection, save: str, board: str, score: int, now: datetime) -> None:
    """Only a save's highest score is kept."""
    key = {"save": save, "board": board}
    best = connection.scalar(select(scores.c.score).filter_by(**key))
    if best is None or score > best:
        connection.execute(delete(scores).filter_by(**key))
        connection.execute(insert(scores).values(**key, score=score, at=now))


def top(connection: Connection, game: str, pack: str, board: str, count: int) -> list[Standing]:
    """Each account once, however many slots it has. A tie goes to whoever was first."""
    rank = func.row_number().over(
        partition_by=accounts.c.id, order_by=(scores.c.score.desc(), scores.c.at)
    )
    ranked = (
        select(TITLE, scores.c.score, scores.c.save, scores.c.at, rank.label("rank"))
        .select_from(scores.join(saves).join(accounts))
        .where(scores.c.board == board, saves.c.game == game, saves.c.pack == pack)
        .where(~accounts.c.banned)
        .subquery()
    )
    query = (
        select(ranked.c.title, ranked.c.score, ranked.c.save)
        .where(ranked.c.rank == 1)
        .order_by(ranked.c.score.desc(), ranked.c.at)
        .limit(count)
    )
    return [Standing(*row) for row in connection.execute(query)]
