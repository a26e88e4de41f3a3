"""Replies, kept by their command's id, so that a resent command is answered but not applied."""

from datetime import datetime, timedelta

import msgspec
from sqlalchemy import Connection, delete, insert, select

from pentacade.engine.view import Reply
from pentacade.store.schema import receipts

KEPT_FOR = timedelta(days=1)


def find(connection: Connection, account: str, command_id: str) -> Reply | None:
    reply = connection.scalar(select(receipts.c.reply).filter_by(account=account, id=command_id))
    return None if reply is None else msgspec.json.decode(reply, type=Reply)


def keep(
    connection: Connection, account: str, command_id: str, reply: Reply, now: datetime
) -> None:
    row = {"account": account, "id": command_id, "at": now, "reply": msgspec.json.encode(reply)}
    connection.execute(insert(receipts), row)


def prune(connection: Connection, account: str, now: datetime) -> None:
    old = receipts.c.at < now - KEPT_FOR
    connection.execute(delete(receipts).where(receipts.c.account == account, old))
