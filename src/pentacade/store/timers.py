"""Timers, which belong to a save or to a world. One is deleted in the transaction that wakes it."""

from datetime import datetime

from sqlalchemy import Connection, Table, bindparam, delete, insert, select

from pentacade.store.prepared import Prepared
from pentacade.store.schema import timers, world_timers, worlds


class Timers:
    def __init__(self, table: Table, owner: str) -> None:
        self._table = table
        self._owner = owner
        self._next = Prepared(
            select(table.c.name, table.c.due)
            .where(table.c[owner] == bindparam("owner"), table.c.due <= bindparam("now"))
            .order_by(table.c.due, table.c.name)
            .limit(1)
        )

    def set(self, connection: Connection, owner: str, name: str, due: datetime | None) -> None:
        key = {self._owner: owner, "name": name}
        connection.execute(delete(self._table).filter_by(**key))
        if due:
            connection.execute(insert(self._table).values(**key, due=due))

    def take_overdue(
        self, connection: Connection, owner: str, now: datetime
    ) -> tuple[str, datetime] | None:
        """The earliest that is due."""
        row = self._next.first(connection, owner=owner, now=now)
        if row is None:
            return None
        name, due = row
        self.set(connection, owner, name, None)
        return name, due


OF_SAVES = Timers(timers, "save")
OF_WORLDS = Timers(world_timers, "world")


def shared_worlds_overdue(connection: Connection, now: datetime) -> list[tuple[str, str, str, str]]:
    """The id, game, pack and realm of each."""
    is_due = worlds.c.id.in_(select(world_timers.c.world).where(world_timers.c.due <= now))
    query = select(worlds).where(worlds.c.realm.is_not(None), is_due)
    return [(row.id, row.game, row.pack, row.realm) for row in connection.execute(query)]
