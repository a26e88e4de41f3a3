"""Filling a store from a backup, in one transaction, once the backup is known to be sound."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import URL, Connection, delete, func, select, text

from pentacade.engine.errors import Failure
from pentacade.store import schema
from pentacade.store.backups import copying, databases
from pentacade.store.backups.copying import Contents
from pentacade.store.base import migrate, needs_migration
from pentacade.store.files import SQLITE_SUFFIXES, Ask
from pentacade.store.opening import locate

_OTHER_CLIENTS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
    "AND pid <> pg_backend_pid() AND usesysid IS NOT NULL"
)
_TRIES = 10


class Restored(NamedTuple):
    contents: Contents
    store: str
    set_aside: Path | None
    """Where a damaged store now is."""


def restore(file: Path, location: str, ask: Ask) -> Restored:
    place, set_aside = locate(location), None
    name = databases.name_of(place)

    def ask_if_held(target: Connection) -> None:
        if (held := copying.contents(target, name)) and any(held):
            ask(f"{name} holds {held}. Replace them, for good, with the backup's {found}?")

    try:
        with _opened(file) as (backup, found):
            if isinstance(place, URL):
                _into_postgres(backup, place, ask_if_held)
            else:
                _check_apart(file, place)
                set_aside = _set_aside_if_damaged(place, ask)
                _into_sqlite(backup, place, ask_if_held)
    except OSError as error:
        raise Failure(f"{error.filename or name} can't be used: {error.strerror}.") from error
    return Restored(found, name, set_aside)


@contextmanager
def _opened(file: Path) -> Iterator[tuple[Connection, Contents]]:
    """A copy of the backup, at today's schema. The file itself is never changed."""
    if not file.is_file():
        raise Failure(f"There is no file {file}. Name one that `admin backup` wrote.")
    with TemporaryDirectory(prefix="pentacade-") as scratch:
        try:
            found = copying.copy_file(file, copy := Path(scratch, "backup.db"))
        except databases.Damaged as damage:
            raise Failure(f"{damage} Nothing was changed. Try another backup.") from damage
        with databases.sqlite(copy, known_as=file) as backup:
            if needs_migration(backup, str(file)):
                migrate(backup)
            backup.execute(delete(schema.presence))  # Nobody who was playing then is here now.
            yield backup, found


def _into_postgres(backup: Connection, url: URL, ask_if_held: Callable[[Connection], None]) -> None:
    with databases.postgres(url, "READ COMMITTED") as target:
        _check_alone(target, url)
        ask_if_held(target)
        _check_alone(target, url)  # The answer may have taken a while.
        _fill(target, backup, databases.name_of(url))
        for table in schema.metadata.sorted_tables:
            if (column := table.autoincrement_column) is not None:
                # Only ever upward, since a rollback would not put it back.
                sequence = func.pg_get_serial_sequence(table.name, column.name)
                highest = func.greatest(func.max(column), func.nextval(sequence))
                target.execute(select(func.setval(sequence, highest)))
        target.execute(text(f"ANALYZE {', '.join(schema.metadata.tables)}"))
        target.commit()


def _check_alone(target: Connection, url: URL) -> None:
    """A server that has just stopped takes a moment to leave the list."""
    for _ in range(_TRIES):
        target.execute(select(func.pg_stat_clear_snapshot()))
        if not target.scalar(_OTHER_CLIENTS):
            return
        time.sleep(databases.PATIENCE_SECONDS / _TRIES)
    raise databases.in_use(url)


def _into_sqlite(backup: Connection, path: Path, ask_if_held: Callable[[Connection], None]) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    with databases.sqlite(path) as target:
        target.execute(text("PRAGMA foreign_keys = ON"))
        _begin_alone(target)
        ask_if_held(target)
        _fill(target, backup, str(path))
        target.commit()


def _begin_alone(target: Connection) -> None:
    """This lock can't be had while any other process has the file open, even an idle one."""
    target.execute(text("PRAGMA locking_mode = EXCLUSIVE"))
    target.execute(text("BEGIN EXCLUSIVE"))


def _fill(target: Connection, backup: Connection, name: str) -> None:
    if needs_migration(target, name):
        migrate(target)
    for table in reversed(schema.metadata.sorted_tables):
        target.execute(delete(table))
    copying.copy_rows(backup, target, schema.metadata.sorted_tables)


def _check_apart(file: Path, path: Path) -> None:
    if path.is_dir():
        raise Failure(f"{path} is a folder. Name a file in it with --db.")
    if path.exists() and path.samefile(file):
        raise Failure(f"{file} is the store itself. Name the store to fill with --db.")


def _set_aside_if_damaged(path: Path, ask: Ask) -> Path | None:
    """It is kept, since it may hold play that is newer than the backup."""
    if not path.is_file():
        return None
    try:
        with databases.sqlite(path, databases.reading_mode(path)) as target:
            databases.check_whole(target, path)
    except databases.Damaged as damage:
        ask(f"{damage} Move it aside, and restore in its place?")
    else:
        return None
    with suppress(databases.Damaged), databases.sqlite(path) as target:
        _begin_alone(target)
    real = path.resolve()
    names = (Path(f"{real}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in SQLITE_SUFFIXES:
        if (part := Path(f"{real}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return aside
