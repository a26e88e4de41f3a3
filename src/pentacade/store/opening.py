"""From what a user gave as `--db` to an open store."""

from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from pentacade.engine.errors import Failure
from pentacade.store.base import Store
from pentacade.store.postgres import PostgresStore
from pentacade.store.sqlite import SqliteStore

_FORMS = "Give a file's path, sqlite:///FILE or postgresql://USER@HOST/DATABASE."


def open_store(location: str) -> Store:
    scheme, is_url, rest = location.partition("://")
    if not is_url:
        return SqliteStore(_path(location))
    if scheme == "sqlite":
        if not rest.startswith("/") or rest in ("/", "/:memory:"):
            raise Failure(f"That SQLite URL names no file. {_FORMS}")
        return SqliteStore(_path(rest[1:]))
    if scheme.partition("+")[0] not in ("postgresql", "postgres"):
        raise Failure(f"A store can't be of the kind {scheme!r}. {_FORMS}")
    try:
        url = make_url(location)
    except (ArgumentError, ValueError) as error:
        # The URL itself is not shown, since it may hold a password.
        raise Failure(f"That PostgreSQL URL can't be read. {_FORMS}") from error
    return PostgresStore(url)


def _path(location: str) -> Path:
    try:
        return Path(location).expanduser()
    except RuntimeError as error:
        raise Failure(f"{location} starts with the home of a user who doesn't exist.") from error
