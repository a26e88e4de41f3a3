"""What the two kinds of store have in common."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

from sqlalchemy import Connection, inspect, text

from pentacade.engine.errors import Failure
from pentacade.store.schema import REVISION

T = TypeVar("T")

Work = Callable[[Connection], T]
"""One transaction. It may be run more than once, so it must change nothing but the database."""


class Unavailable(Failure):
    """The store can't be used just now. A later try may succeed."""


class InDoubt(Unavailable):
    """The store was lost in mid-commit, so the work is there whole or not at all.

    After any other Unavailable, nothing was changed.
    """


class Store(Protocol):
    on_commit: Callable[[float], None]
    """Is told how many seconds each commit took."""

    def submit(self, work: Work[T]) -> Future[T]:
        """The future is done only once the work is committed, or has failed."""

    def close(self) -> None:
        """Finish what was submitted, then let go of the database."""


def needs_migration(connection: Connection, name: str) -> bool:
    """Raises a Failure for a database that this release must not touch."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return True
    revision = None
    if "alembic_version" in tables:
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision == REVISION:
        return False
    if revision is None:
        raise Failure(
            f"{name} holds another program's tables, so it has been left as it is. "
            "Name an empty database or a Pentacade store with --db."
        )

    from pentacade.store import migrations

    if revision not in migrations.revisions():
        raise Failure(
            f"{name} was written by a newer Pentacade (its schema is {revision!r}; this release "
            f"knows up to {REVISION!r}), so it has been left as it is. Upgrade Pentacade to use it."
        )
    return True


def migrate(connection: Connection) -> None:
    from pentacade.store import migrations

    migrations.upgrade(connection)
