"""The store for more than one machine. Each piece of work is a serializable transaction."""

import random
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from sqlalchemy import URL, create_engine, event, func, select, text
from sqlalchemy.exc import DBAPIError

from pentacade.engine.errors import Failure
from pentacade.store.base import InDoubt, T, Unavailable, Work, migrate, needs_migration

_CONNECTIONS = 4
"""More would share one interpreter, so each transaction would last longer and conflict more."""
_ATTEMPTS = 10
_ATTEMPTS_IN_COMPANY = 6
_MIGRATION_LOCK = int.from_bytes(b"pentacad")
# A serialization failure, a deadlock, a race to insert one key, and too long a wait for the floor.
_CONFLICTS = {"40001", "40P01", "23505", "55P03"}
# To scan a table, however small, is to conflict with all who write to it. Where a scan can't be
# avoided it then looks dear to the planner, which would stop to compile it.
_BY_INDEX = "SET enable_seqscan = off; SET jit = off"
# Every command reads `saves`, so this waits for those under way, and holds back the rest.
_TAKE_THE_FLOOR = "SET LOCAL lock_timeout = '1s'; LOCK TABLE saves"
# A server that vanishes without a word is given up after about 20 seconds. A URL may say otherwise.
_PATIENCE = {
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}


class _TryAgain(Exception):
    """Nothing was committed, and there is no reason to think that the store is away."""


class PostgresStore:
    def __init__(self, url: URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self.on_commit: Callable[[float], None] = lambda seconds: None
        try:
            self._engine = create_engine(
                url.set(drivername="postgresql+psycopg", query={**_PATIENCE, **url.query}),
                isolation_level="SERIALIZABLE",
                pool_size=_CONNECTIONS,
            )
        except ImportError as error:
            raise Failure(
                "PostgreSQL needs the 'postgres' extra. From a clone: pip install '.[postgres]'"
            ) from error
        event.listen(self._engine, "connect", _prefer_indexes)
        try:
            self._prepare()
        except BaseException:
            self._engine.dispose()
            raise
        self._workers = ThreadPoolExecutor(_CONNECTIONS, "store")

    @property
    def parameters(self) -> dict[str, Any]:
        """For the driver, to make a connection outside the pool."""
        return dict(self._engine.dialect.create_connect_args(self._engine.url)[1])

    def submit(self, work: Work[T]) -> Future[T]:
        return self._workers.submit(self._run, work)

    def close(self) -> None:
        self._workers.shutdown()
        self._engine.dispose()

    def _prepare(self) -> None:
        # Read committed, so that a node that waited for the lock sees the other's migration.
        engine = self._engine.execution_options(isolation_level="READ COMMITTED")
        try:
            with engine.begin() as connection:
                if connection.scalar(text("SHOW transaction_read_only")) == "on":
                    raise Failure(
                        f"{self.name} is read-only, so no move could be saved. It has been left "
                        "as it is. Name a writable database with --db."
                    )
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                if needs_migration(connection, self.name):
                    migrate(connection)
        except DBAPIError as error:
            raise self._explained(error) from error

    def _run(self, work: Work[T]) -> T:
        """Work that keeps losing to others gets the store to itself, so that it can't starve."""
        for attempt in range(_ATTEMPTS):
            try:
                return self._attempt(work, alone=attempt >= _ATTEMPTS_IN_COMPANY)
            except _TryAgain:
                time.sleep(random.uniform(0, 0.002 * 2**attempt))
        raise Unavailable("The store is busy, and nothing was changed. Try again.")

    def _attempt(self, work: Work[T], alone: bool) -> T:
        commit_began = None
        try:
            with self._engine.begin() as connection:
                if alone:
                    connection.exec_driver_sql(_TAKE_THE_FLOOR)
                result = work(connection)
                commit_began = time.perf_counter()
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) in _CONFLICTS:
                raise _TryAgain from error
            if commit_began is not None:
                trouble = self._explained(error)
                raise InDoubt(f"{trouble} The last move may or may not be saved.") from error
            if error.connection_invalidated:  # The pool has let go of all that are as old.
                raise _TryAgain from error
            raise self._explained(error) from error
        self.on_commit(time.perf_counter() - commit_began)
        return result

    def _explained(self, error: DBAPIError) -> Unavailable:
        cause = str(error.orig).strip().partition("\n")[0]
        return Unavailable(f"{self.name} can't be used: {cause}. Check the server and the URL.")


def _prefer_indexes(driver: Any, record: object) -> None:
    driver.execute(_BY_INDEX)
    driver.commit()
