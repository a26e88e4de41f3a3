"""The ways into an account. None of them holds a secret that could be used as it is stored.

| Kind     | Id                      | Detail                     |
|----------|-------------------------|----------------------------|
| password | the account's           | its Argon2 hash            |
| key      | SHA-256 of an SSH key   | the key, as OpenSSH has it |
| token    | SHA-256 of a bot's      |                            |
| login    | SHA-256 of a cookie's   |                            |
| discord  | a Discord user's        |                            |
| link     | SHA-256 of a code       | when it expires            |

Anyone can paste anyone's public key, so several accounts may have the same one. At most one has
*claimed* it, which takes a signature, and only that one is found by the key alone.
"""

from collections.abc import Collection
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, delete, insert, select, update

from pentacade.store.accounts import COLUMNS, Account
from pentacade.store.schema import accounts, credentials

Kind = Literal["password", "key", "token", "login", "discord", "link"]


class Credential(Struct, frozen=True):
    kind: Kind
    id: str
    account: str
    detail: str = ""
    claimed: bool = True


_SELECT = select(*(credentials.c[field] for field in Credential.__struct_fields__))


def find(connection: Connection, kind: Kind, id: str, account: str = "") -> Credential | None:
    """That account's or, with none named, that of whoever has claimed it."""
    whose = credentials.c.account == account if account else credentials.c.claimed
    row = connection.execute(_SELECT.filter_by(kind=kind, id=id).where(whose)).first()
    return Credential(*row) if row else None


def of_account(connection: Connection, account: str) -> list[Credential]:
    query = _SELECT.filter_by(account=account).order_by(credentials.c.used, credentials.c.id)
    return [Credential(*row) for row in connection.execute(query)]


def put(connection: Connection, credential: Credential, now: datetime) -> None:
    remove(connection, credential)
    connection.execute(insert(credentials).values(**asdict(credential), used=now))


def remove(connection: Connection, credential: Credential) -> None:
    key = {"kind": credential.kind, "id": credential.id, "account": credential.account}
    connection.execute(delete(credentials).filter_by(**key))


def revoke(connection: Connection, account: str, *kinds: Kind, but: str = "") -> None:
    doomed = credentials.c.kind.in_(kinds) & (credentials.c.id != but)
    connection.execute(delete(credentials).where(credentials.c.account == account, doomed))


def owners(connection: Connection, ids: Collection[str]) -> dict[str, Account]:
    """Of these logins and tokens, those that still exist, each with its account."""
    query = (
        select(credentials.c.id, *COLUMNS)
        .join_from(credentials, accounts)
        .where(credentials.c.kind.in_(("login", "token")), credentials.c.id.in_(ids))
    )
    return {row[0]: Account(*row[1:]) for row in connection.execute(query)}


def mark_used(connection: Connection, logins: Collection[str], now: datetime) -> None:
    in_use = (credentials.c.kind == "login") & credentials.c.id.in_(logins)
    connection.execute(update(credentials).where(in_use).values(used=now))


def expire_logins(connection: Connection, cutoff: datetime) -> None:
    connection.execute(
        delete(credentials).filter_by(kind="login").where(credentials.c.used < cutoff)
    )
