"""The default store: one file, and one thread that writes to it."""

import os
import sqlite3
import stat
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any

from sqlalchemy import Engine, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from pentacade.engine.errors import Failure
from pentacade.store.base import T, Unavailable, Work, migrate, needs_migration

BUSY_SECONDS = 10.0

_Task = tuple[Work[Any], Future[Any]]


class SqliteStore:
    """Runs the waiting work in order under one `BEGIN IMMEDIATE`, and commits it once."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.on_commit: Callable[[float], None] = lambda seconds: None
        try:
            _check_writable(self.path)
            outdated = _examine(self.path)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # It will hold password hashes.
            self._connection = _engine(self.path, "rwc").connect()
            if outdated:
                with self._connection.begin():
                    migrate(self._connection)
        except (DBAPIError, sqlite3.Error, OSError, UnicodeDecodeError) as error:
            raise _explained(self.path, error) from error
        self._tasks: SimpleQueue[_Task | None] = SimpleQueue()
        self._writer = Thread(target=self._write, name="store", daemon=True)
        self._writer.start()

    def submit(self, work: Work[T]) -> Future[T]:
        future: Future[T] = Future()
        self._tasks.put((work, future))
        return future

    def close(self) -> None:
        self._tasks.put(None)
        self._writer.join()
        self._connection.close()

    def _write(self) -> None:
        while True:
            waiting = [self._tasks.get() for _ in range(max(1, self._tasks.qsize()))]
            tasks = [task for task in waiting if task and task[1].set_running_or_notify_cancel()]
            if len(tasks) == 1:
                self._commit_alone(*tasks[0])
            elif tasks:
                self._commit_together(tasks)
            if None in waiting:
                return

    def _commit_alone(self, work: Work[T], future: Future[T]) -> None:
        try:
            with self._transaction():
                result = work(self._connection)
        except Exception as error:
            future.set_exception(self._unavailable(error))
        else:
            future.set_result(result)

    def _commit_together(self, tasks: list[_Task]) -> None:
        try:
            with self._transaction():
                answers = [self._under_savepoint(*task) for task in tasks]
        except Exception:  # The database's own trouble, which may have ended the transaction.
            for task in tasks:
                self._commit_alone(*task)
        else:
            for answer in answers:
                answer()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._connection.begin():
            yield
            began = time.perf_counter()
        self.on_commit(time.perf_counter() - began)

    def _under_savepoint(self, work: Work[T], future: Future[T]) -> Callable[[], None]:
        """Work that fails undoes only itself. Its answer is to be given after the commit."""
        driver: Any = self._connection.connection.dbapi_connection
        execute = driver.execute
        execute("SAVEPOINT work")
        try:
            answer = partial(future.set_result, work(self._connection))
        except DBAPIError:
            raise
        except Exception as error:
            execute("ROLLBACK TO work")
            answer = partial(future.set_exception, error)
        execute("RELEASE work")
        return answer

    def _unavailable(self, error: Exception) -> Exception:
        if isinstance(error, DBAPIError):
            return Unavailable(*_explained(self.path, error).args)
        return error


def _engine(path: Path, mode: str) -> Engine:
    """Only mode `rwc` is set up for writing."""

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{path.as_uri()}?mode={mode}",
            uri=True,
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        if mode == "rwc":
            _turn_on_wal(connection)
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA temp_store = MEMORY")  # Savepoints would write a file.
        return connection

    engine = create_engine("sqlite://", creator=connect, poolclass=NullPool)
    begin = "BEGIN IMMEDIATE" if mode == "rwc" else "BEGIN"
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def _turn_on_wal(connection: sqlite3.Connection) -> None:
    """This one statement doesn't wait for a lock, and two first runs may start together."""
    for _ in range(100):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(BUSY_SECONDS / 100)
    connection.execute("PRAGMA journal_mode = WAL")


def _check_writable(path: Path) -> None:
    if path.is_dir():
        raise Failure(f"{path} is a folder. Name a file in it with --db.")
    path.parent.mkdir(parents=True, exist_ok=True)
    for part in (path, path.parent):
        # Root could write anyway, but whoever cleared the write bits meant it.
        writable = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
        if part.exists() and not (os.access(part, os.W_OK) and part.stat().st_mode & writable):
            raise Failure(
                f"{part} is read-only, so no move could be saved. It has been left as it is. "
                "Make it writable, or name another store with --db."
            )


def _examine(path: Path) -> bool:
    """Look the file over without changing a byte, and say whether it needs a migration."""
    if not path.exists():
        return True
    # A writable connection would fold a leftover log into the file. Without a log, a
    # read-only one would leave an empty log behind.
    mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rw"
    with _engine(path, mode).connect() as connection:
        verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
        if verdict != "ok":
            raise _damaged(path, " ".join(str(verdict).split()))
        return needs_migration(connection, str(path))


def _damaged(path: Path, detail: object) -> Failure:
    return Failure(
        f"{path} is damaged, or is not a Pentacade store ({detail}). It has been left as it is. "
        "Restore a backup, or move it aside to start afresh."
    )


def _explained(path: Path, error: Exception) -> Failure:
    cause = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(cause, OSError):
        return Failure(f"{path} can't be used: {cause.strerror}. Name another store with --db.")
    match getattr(cause, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Failure(f"{path} is busy: another program has it locked. Try again shortly.")
        case sqlite3.SQLITE_FULL:
            return Failure(f"The disk that holds {path} is full. Free some space, and try again.")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR:
            return Failure(f"{path} can't be written ({cause}). Check its disk and permissions.")
        case _:
            return _damaged(path, cause)
