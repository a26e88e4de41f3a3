"""Plain connections to either kind of database. Unlike opening a store, they upgrade nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, text
from sqlalchemy.exc import DBAPIError

from pentacade.engine.errors import Failure

PATIENCE_SECONDS = 1.0
"""How long to wait for another program to let go."""


class Damaged(Failure):
    """A SQLite file that can't be read through."""

    def __init__(self, path: Path, detail: object) -> None:
        said = " ".join(str(detail).split())[:200]
        super().__init__(f"{path} is damaged, cut short or not a Pentacade store ({said!a}).")


def in_use(place: Path | URL) -> Failure:
    return Failure(
        f"{name_of(place)} is in use, so nothing was changed. Stop the server, and whatever else "
        "has it open, and try again."
    )


def name_of(place: Path | URL) -> str:
    if isinstance(place, Path):
        return str(place)
    return place.set(query={}).render_as_string(hide_password=True)


@contextmanager
def sqlite(path: Path, mode: str = "rw", known_as: Path | None = None) -> Iterator[Connection]:
    """There is no transaction until a `BEGIN`. Errors name the file that it is `known_as`."""

    def connect() -> sqlite3.Connection:
        uri = f"{path.absolute().as_uri()}?mode={mode}"
        return sqlite3.connect(uri, uri=True, timeout=PATIENCE_SECONDS, isolation_level=None)

    try:
        with create_engine("sqlite://", creator=connect, poolclass=NullPool).connect() as opened:
            yield opened
    except UnicodeDecodeError as error:
        raise Damaged(known_as or path, error) from error
    except DBAPIError as error:
        if not isinstance(error.orig, sqlite3.Error):
            raise
        raise _explained(known_as or path, error.orig) from error


@contextmanager
def postgres(url: URL, isolation: str) -> Iterator[Connection]:
    full = url.set(drivername="postgresql+psycopg", query={"connect_timeout": "10", **url.query})
    try:
        engine = create_engine(full, isolation_level=isolation, poolclass=NullPool)
    except ImportError as error:
        raise Failure(
            "PostgreSQL needs the 'postgres' extra. From a clone: pip install '.[postgres]'"
        ) from error
    try:
        with engine.connect() as opened:
            yield opened
    except DBAPIError as error:
        if isinstance(error.orig, sqlite3.Error):
            raise
        cause = str(error.orig).strip().partition("\n")[0]
        raise Failure(f"{name_of(url)} can't be used: {cause}. Nothing was changed.") from error


def reading_mode(path: Path) -> str:
    """The one that leaves a file as it is: neither folding a log into it, nor leaving one."""
    return "ro" if Path(f"{path.resolve()}-wal").exists() else "rw"


def check_whole(connection: Connection, path: Path) -> None:
    if (verdict := connection.scalar(text("PRAGMA integrity_check(1)"))) != "ok":
        raise Damaged(path, verdict)


def _explained(path: Path, error: sqlite3.Error) -> Failure:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return in_use(path)
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return Damaged(path, error)
        case sqlite3.SQLITE_FULL:
            return Failure(
                "A disk is full, so nothing was changed. Free some space, and try again."
            )
    return Failure(f"{path} can't be used ({str(error)!a}). Nothing was changed.")
