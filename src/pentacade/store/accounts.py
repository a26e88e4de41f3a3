"""Accounts: a permanent random id, and a name that can change."""

import unicodedata
from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection, insert, select

from pentacade.store.schema import accounts, new_id


class Account(Struct, frozen=True):
    id: str
    name: str


def find_or_create(connection: Connection, name: str, now: datetime) -> Account:
    """Names that differ only in letter case, or in how an accent is encoded, are one name."""
    key = unicodedata.normalize("NFKC", name).casefold()
    query = select(accounts.c.id, accounts.c.name).where(accounts.c.name_key == key)
    if row := connection.execute(query).first():
        return Account(*row)
    account = Account(new_id(), name)
    connection.execute(insert(accounts).values(id=account.id, name=name, name_key=key, created=now))
    return account
