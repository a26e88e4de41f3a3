"""What a host can do to any account. A running server notices within a heartbeat."""

from collections.abc import AsyncIterator, Callable
from datetime import datetime

from sqlalchemy import Connection

from pentacade.engine.errors import Failure
from pentacade.engine.packs.fields import did_you_mean
from pentacade.host import exporting, keyring, passwords
from pentacade.host.clerk import Clerk
from pentacade.host.keyring import SshKey
from pentacade.host.names import checked_name, unreserved_name
from pentacade.store import accounts, belongings, credentials
from pentacade.store.accounts import Account, Flag
from pentacade.store.base import T


class Admin:
    def __init__(self, clerk: Clerk) -> None:
        self._clerk = clerk

    async def accounts(self) -> list[tuple[Account, datetime | None, set[str]]]:
        """Each with when it was last connected, and the kinds of credential that it has."""

        def work(db: Connection, now: datetime) -> list[tuple[Account, datetime | None, set[str]]]:
            return [
                (account, seen, {each.kind for each in credentials.of_account(db, account.id)})
                for account, seen in accounts.every(db)
            ]

        return await self._clerk.transact(work)

    async def add(self, name: str, password: str, key: SshKey | None) -> None:
        name, hashed = unreserved_name(name, by_host=True), await passwords.hashed(password)

        def work(connection: Connection, now: datetime) -> None:
            if existing := accounts.named(connection, name):
                raise Failure(f"{existing.name} exists already. `admin reset` gives it a password.")
            account = accounts.create(connection, name, now)
            keyring.set_password(connection, account.id, hashed, now)
            if key:
                keyring.add_key(connection, account.id, key, now)

        await self._clerk.transact(work)

    async def reset(self, name: str, password: str) -> None:
        hashed = await passwords.hashed(password)

        def work(connection: Connection, account: str, now: datetime) -> None:
            keyring.change_password(connection, account, hashed, now)

        await self._to(name, work)

    async def set_flag(self, name: str, flag: Flag, value: bool) -> None:
        await self._to(name, lambda db, account, _: accounts.set_flag(db, account, flag, value))

    async def new_token(self, name: str) -> str:
        return await self._to(name, keyring.new_token)

    async def export(self, name: str) -> AsyncIterator[bytes]:
        outline = await self._to(name, lambda db, account, _: belongings.export(db, account))
        return exporting.in_pieces(self._clerk, outline)

    async def delete(self, name: str) -> None:
        await self._to(name, lambda db, account, _: belongings.erase_account(db, account))

    async def _to(self, name: str, act: Callable[[Connection, str, datetime], T]) -> T:
        name = checked_name(name)

        def work(connection: Connection, now: datetime) -> T:
            if account := accounts.named(connection, name):
                return act(connection, account.id, now)
            names = [account.name for account, _ in accounts.every(connection)]
            hint = did_you_mean(name, names) or ". `admin list` shows those that there are."
            raise Failure(f"There is no account named {name}{hint}")

        return await self._clerk.transact(work)
