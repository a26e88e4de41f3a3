"""Accounts: a permanent random id, and a name that can change."""

import unicodedata
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from pentacade.engine.errors import Failure
from pentacade.store.likeness import likeness
from pentacade.store.schema import accounts, new_id

Flag = Literal["guest", "banned", "muted", "watchable"]

_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


class Account(Struct, frozen=True):
    id: str
    name: str
    guest: bool = False
    banned: bool = False
    muted: bool = False
    watchable: bool = False
    badge: str = ""

    @property
    def title(self) -> str:
        """The name as others see it."""
        return f"{self.name} {self.badge}".rstrip()


COLUMNS = [accounts.c[field] for field in Account.__struct_fields__]
TITLE = func.rtrim(accounts.c.name + " " + accounts.c.badge).label("title")


def get(connection: Connection, account: str) -> Account | None:
    return _first(connection, accounts.c.id == account)


def named(connection: Connection, name: str) -> Account | None:
    """Names that differ only in letter case, or in how an accent is encoded, are one name."""
    return _first(connection, accounts.c.name_key == _key(name))


def every(connection: Connection) -> list[tuple[Account, datetime | None]]:
    """By name, each with when it was last connected to a server."""
    rows = connection.execute(select(accounts.c.seen, *COLUMNS).order_by(accounts.c.name_key))
    return [(Account(*row[1:]), None if row[0] == _NEVER else row[0]) for row in rows]


def count_guests(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(accounts.c.guest)).scalar_one()


def guest_unseen_since(connection: Connection, cutoff: datetime) -> Account | None:
    return _first(connection, accounts.c.guest & (accounts.c.seen < cutoff))


def create(connection: Connection, name: str, now: datetime, *, guest: bool = False) -> Account:
    account = Account(new_id(), name, guest)
    flags = {"guest": guest, "banned": False, "muted": False, "watchable": False, "badge": ""}
    row = {"id": account.id, "created": now, "seen": now if guest else _NEVER, **flags}
    connection.execute(insert(accounts).values(row | _naming(connection, account.id, name)))
    return account


def is_free(connection: Connection, name: str) -> bool:
    return _first(connection, _is_like(name)) is None


def check_free(connection: Connection, name: str) -> None:
    _naming(connection, "", name)


def rename(connection: Connection, account: str, name: str) -> None:
    naming = _naming(connection, account, name)
    connection.execute(update(accounts).filter_by(id=account).values(naming))


def set_flag(connection: Connection, account: str, flag: Flag, value: bool) -> None:
    connection.execute(update(accounts).filter_by(id=account).values({flag: value}))


def mark_seen(connection: Connection, ids: Collection[str], now: datetime) -> None:
    connection.execute(update(accounts).where(accounts.c.id.in_(ids)).values(seen=now))


def _first(connection: Connection, condition: ColumnElement[bool]) -> Account | None:
    row = connection.execute(select(*COLUMNS).where(condition).limit(1)).first()
    return Account(*row) if row else None


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _is_like(name: str) -> ColumnElement[bool]:
    return (accounts.c.name_key == _key(name)) | (accounts.c.likeness == likeness(name))


def _naming(connection: Connection, account: str, name: str) -> dict[str, str]:
    """The columns that go with a name, if no other account has it or one like it."""
    if other := _first(connection, _is_like(name) & (accounts.c.id != account)):
        why = "is taken" if _key(other.name) == _key(name) else f"looks too much like {other.name}"
        raise Failure(f"The name {name} {why}. Choose another.")
    return {"name": name, "name_key": _key(name), "likeness": likeness(name)}
