"""Copying a store: as a whole file, or row by row from one kind of database to the other."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Table, func, insert, inspect, select, text

from pentacade.engine.errors import Failure
from pentacade.engine.prose import counted
from pentacade.store import schema
from pentacade.store.backups import databases
from pentacade.store.base import needs_migration

_BATCH = 1000


class Contents(NamedTuple):
    accounts: int = 0
    saves: int = 0

    def __str__(self) -> str:
        return f"{counted(self.accounts, 'account')} and {counted(self.saves, 'save')}"


def contents(connection: Connection, name: str) -> Contents | None:
    """None for an empty database. One that is another program's, or too new, is refused."""
    if not inspect(connection).get_table_names():
        return None
    needs_migration(connection, name)
    counts = (select(func.count()).select_from(it) for it in (schema.accounts, schema.saves))
    return Contents(*(connection.execute(count).scalar_one() for count in counts))


def copy_file(path: Path, empty: Path) -> Contents:
    """A SQLite store as of one moment, checked. In WAL mode this holds up no writer."""
    with databases.sqlite(path, databases.reading_mode(path)) as source:
        # SQLite would take the missing end of a last page for zeros.
        if path.stat().st_size % source.execute(text("PRAGMA page_size")).scalar_one():
            raise databases.Damaged(path, "it doesn't end with a whole page")
        if not inspect(source).has_table("alembic_version"):
            raise Failure(f"{path} is neither a Pentacade store nor a backup of one.")
        needs_migration(source, str(path))
        source.execute(text("VACUUM INTO :file"), {"file": str(empty)})
    with databases.sqlite(empty, known_as=path) as copy:
        databases.check_whole(copy, path)
        return contents(copy, str(path)) or Contents()


def copy_rows(source: Connection, target: Connection, tables: Iterable[Table]) -> None:
    """A batch at a time, so that a store of any size fits in memory."""
    for table in tables:
        rows = source.execute(select(table).execution_options(yield_per=_BATCH))
        for batch in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in batch])
