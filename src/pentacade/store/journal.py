"""The record of play. No save depends on it: the documents are the truth."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

import msgspec
from sqlalchemy import Connection, delete, insert

from pentacade.engine.view import Block
from pentacade.store.saves import Save
from pentacade.store.schema import journal

Kind = Literal["start", "command", "wake"]

SHARED_KEPT_FOR = timedelta(days=7)

_APPEND = insert(journal)


def append(
    connection: Connection, save: Save, at: datetime, kind: Kind, line: str, log: Sequence[Block]
) -> None:
    output = msgspec.json.encode(log)
    row = {"save": save.id, "at": at, "kind": kind, "input": line, "output": output}
    connection.execute(_APPEND, row)


def prune(connection: Connection, save: Save, now: datetime) -> None:
    """A private world's journal is kept whole, since it can be played again. A shared one can't."""
    if save.realm is not None:
        old = journal.c.at < now - SHARED_KEPT_FOR
        connection.execute(delete(journal).where(journal.c.save == save.id, old))
