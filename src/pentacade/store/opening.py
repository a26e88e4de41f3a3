"""From what a user gave as `--db` to an open store."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from pentacade.engine.errors import Failure
from pentacade.store.base import Store
from pentacade.store.postgres import PostgresStore
from pentacade.store.sqlite import SqliteStore

_FORMS = "Give a file's path, sqlite:///FILE or postgresql://USER@HOST/DATABASE."


def open_store(location: str) -> Store:
    place = locate(location)
    return SqliteStore(place) if isinstance(place, Path) else PostgresStore(place)


def locate(location: str) -> Path | URL:
    """A SQLite file, or a PostgreSQL database."""
    scheme, is_url, rest = location.partition("://")
    if not is_url:
        return _path(location)
    if scheme == "sqlite":
        if not rest.startswith("/") or rest in ("/", "/:memory:"):
            raise Failure(f"That SQLite URL names no file. {_FORMS}")
        return _path(rest[1:])
    if scheme.partition("+")[0] not in ("postgresql", "postgres"):
        raise Failure(f"A store can't be of the kind {scheme!r}. {_FORMS}")
    try:
        return make_url(location)
    except (ArgumentError, ValueError) as error:
        # The URL itself is not shown, since it may hold a password.
        raise Failure(f"That PostgreSQL URL can't be read. {_FORMS}") from error


def _path(location: str) -> Path:
    try:
        return Path(location).expanduser()
    except RuntimeError as error:
        raise Failure(f"{location} starts with the home of a user who doesn't exist.") from error
