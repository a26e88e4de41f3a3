"""Notice boards. Like a leaderboard, one spans every world of a game and pack."""

from datetime import datetime

from sqlalchemy import Connection, delete, func, insert, select

from pentacade.engine.context import Notice
from pentacade.store.accounts import TITLE
from pentacade.store.saves import Save
from pentacade.store.schema import accounts, notices, saves

KEPT = 3
"""For each save, and shown for each account, so that nobody can fill the board."""


def post(connection: Connection, save: Save, text: str, now: datetime) -> None:
    connection.execute(insert(notices).values(save=save.id, at=now, text=text))
    kept = select(notices.c.id).filter_by(save=save.id).order_by(notices.c.id.desc()).limit(KEPT)
    connection.execute(delete(notices).filter_by(save=save.id).where(notices.c.id.not_in(kept)))


def newest(connection: Connection, reader: Save, count: int) -> list[Notice]:
    age = func.row_number().over(partition_by=accounts.c.id, order_by=notices.c.id.desc())
    posted = (
        select(TITLE, notices.c.text, notices.c.id, age.label("age"))
        .select_from(notices.join(saves).join(accounts))
        .where(saves.c.game == reader.game, saves.c.pack == reader.pack)
        .where(accounts.c.id != reader.account, ~accounts.c.banned)
        .subquery()
    )
    query = select(posted.c.title, posted.c.text).where(posted.c.age <= KEPT)
    rows = connection.execute(query.order_by(posted.c.id.desc()).limit(count))
    return [Notice(*row) for row in rows]
