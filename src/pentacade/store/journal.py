"""The record of play. No save depends on it: the documents are the truth."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Literal

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Row, delete, func, insert, select, update

from pentacade.engine.circumstances import Circumstances
from pentacade.engine.view import Block
from pentacade.store.paging import Paged
from pentacade.store.prepared import Prepared
from pentacade.store.saves import Save
from pentacade.store.schema import journal, saves, worlds

Kind = Literal["start", "command", "wake"]

SHARED_KEPT_FOR = timedelta(days=7)

_APPEND = Prepared(
    insert(journal).returning(journal.c.id),
    "save",
    "at",
    "kind",
    "input",
    "output",
    "circumstances",
)
_LOG = msgspec.json.Decoder(list[Block])


class Entry(Struct, frozen=True):
    id: int
    kind: Kind
    line: str
    log: Sequence[Block]


class Record(Struct, frozen=True):
    """An entry, with all that it takes to play it again."""

    at: datetime
    kind: Kind
    line: str
    log: Sequence[Block]
    circumstances: Circumstances


def append(
    connection: Connection,
    save: str,
    at: datetime,
    kind: Kind,
    line: str,
    log: Sequence[Block],
    circumstances: Circumstances | None = None,
) -> int:
    """Returns the entry's id. Within one save, ids rise in the order of their commits."""
    output = msgspec.json.encode(log)
    seen = msgspec.json.encode(circumstances).decode() if circumstances else ""
    [(id,)] = _APPEND.rows(
        connection, save=save, at=at, kind=kind, input=line, output=output, circumstances=seen
    )
    return int(id)


def records(save: Save) -> Paged:
    """Every `Record` that is left, oldest first."""

    def record(row: Row[Any]) -> Record:
        seen = msgspec.json.decode(row.circumstances or "{}", type=Circumstances)
        return Record(row.at, row.kind, row.input, _LOG.decode(row.output), seen)

    return Paged(select(journal).filter_by(save=save.id), [journal.c.id], record)


def since(connection: Connection, save: Save, entry: int, most: int) -> list[Entry]:
    """The last few entries after that one, oldest first."""
    query = (
        select(journal.c.id, journal.c.kind, journal.c.input, journal.c.output)
        .where(journal.c.save == save.id, journal.c.id > entry)
        .order_by(journal.c.id.desc())
        .limit(most)
    )
    rows = reversed(connection.execute(query).all())
    return [Entry(id, kind, line, _LOG.decode(output)) for id, kind, line, output in rows]


def last_command_at(connection: Connection, save: Save) -> datetime | None:
    query = select(journal.c.at).filter_by(save=save.id, kind="command")
    at: datetime | None = connection.scalar(query.order_by(journal.c.id.desc()).limit(1))
    return at


def wipe(connection: Connection, save: str) -> None:
    """The newest entry is kept as a blank, or SQLite could give out a lower id next."""
    own = journal.c.save == save
    newest = select(func.max(journal.c.id)).where(own).scalar_subquery()
    connection.execute(delete(journal).where(own, journal.c.id < newest))
    blank = {"kind": "wake", "input": "", "output": b"[]", "circumstances": ""}
    connection.execute(update(journal).where(own).values(blank))


def overgrown(connection: Connection, now: datetime) -> Sequence[str]:
    """The saves that are due to be pruned.

    A private world's journal is kept whole, since it can be played again. A shared one can't.
    """
    oldest = (
        select(journal.c.at).where(journal.c.save == saves.c.id).order_by(journal.c.id).limit(1)
    )
    query = (
        select(saves.c.id)
        .join(worlds)
        .where(worlds.c.realm.is_not(None), oldest.scalar_subquery() < now - SHARED_KEPT_FOR)
    )
    return connection.scalars(query).all()


def prune(connection: Connection, now: datetime, *, save: str) -> None:
    old = journal.c.at < now - SHARED_KEPT_FOR
    connection.execute(delete(journal).where(journal.c.save == save, old))
