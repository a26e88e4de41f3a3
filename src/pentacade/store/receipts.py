"""Answers, kept by their command's id, so that a resent command is answered but not applied."""

from collections.abc import Sequence
from datetime import datetime, timedelta

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from pentacade.engine.view import Block
from pentacade.store.prepared import Prepared
from pentacade.store.schema import receipts, saves

KEPT_FOR = timedelta(days=1)

_FIND = Prepared(
    select(receipts.c.reply).filter_by(account=bindparam("account"), id=bindparam("id"))
)
_KEEP = Prepared(insert(receipts), "account", "id", "at", "reply")


class Receipt(Struct, frozen=True):
    """The part of a reply that can't be worked out again. A view would be stale by then."""

    ok: bool
    log: Sequence[Block] = ()
    farewell: bool = False


def find(connection: Connection, account: str, command_id: str) -> Receipt | None:
    kept = _FIND.first(connection, account=account, id=command_id)
    return msgspec.json.decode(kept[0], type=Receipt) if kept else None


def keep(
    connection: Connection, account: str, command_id: str, receipt: Receipt, now: datetime
) -> None:
    reply = msgspec.json.encode(receipt)
    _KEEP.run(connection, account=account, id=command_id, at=now, reply=reply)


def wipe(connection: Connection, save: str, since: datetime) -> None:
    """Of its owner's answers, only that they were given is kept."""
    owner = select(saves.c.account).filter_by(id=save).scalar_subquery()
    theirs = update(receipts).where(receipts.c.account == owner, receipts.c.at >= since)
    connection.execute(theirs.values(reply=msgspec.json.encode(Receipt(ok=True))))


def prune(connection: Connection, now: datetime) -> None:
    connection.execute(delete(receipts).where(receipts.c.at < now - KEPT_FOR))
