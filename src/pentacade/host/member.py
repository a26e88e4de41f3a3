"""Someone who has been let in, and all that they can do to their own account."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.errors import Dismissed, Failure
from pentacade.host import keyring, passwords
from pentacade.host.bells import ACCOUNTS, LOBBY
from pentacade.host.clerk import Clerk
from pentacade.host.host import Host
from pentacade.host.keyring import SshKey
from pentacade.host.limits import Allowances
from pentacade.host.lobby import Lobby
from pentacade.host.names import unreserved_name
from pentacade.store import accounts, belongings, credentials
from pentacade.store.accounts import Account
from pentacade.store.base import T
from pentacade.store.credentials import Credential

LOGGED_OUT = "You have been logged out. Log in again to go on."

_log = logging.getLogger(__name__)


class KeyLabel(Struct, frozen=True):
    id: str
    label: str


class Profile(Struct, frozen=True):
    id: str
    name: str
    guest: bool
    watchable: bool
    muted: bool
    has_password: bool
    has_token: bool
    keys: Sequence[KeyLabel]


async def free_name(clerk: Clerk, name: str) -> str:
    """Checked ahead, so that nobody types a password twice only to hear that the name is taken."""
    name = unreserved_name(name)
    await clerk.transact(lambda db, _: accounts.check_free(db, name))
    return name


class Member:
    def __init__(self, host: Host, allowances: Allowances, account: Account, secret: str) -> None:
        self.host = host
        self.allowances = allowances
        self.account = account
        """As it was when last read."""
        self.secret = secret
        self.credential = passwords.digest(secret)

    @property
    def lobby(self) -> Lobby:
        return Lobby(self.host, self.account)

    async def profile(self) -> Profile:
        def read(connection: Connection, now: datetime) -> tuple[set[str], list[SshKey]]:
            held = credentials.of_account(connection, self.account.id)
            return {each.kind for each in held}, keyring.keys(connection, self.account.id)

        kinds, keys = await self._transact(read)
        it, labels = self.account, [KeyLabel(key.id, key.label) for key in keys]
        has_password, has_token = "password" in kinds, "token" in kinds
        return Profile(
            it.id, it.name, it.guest, it.watchable, it.muted, has_password, has_token, labels
        )

    async def register(self, name: str, password: str) -> None:
        """A guest takes a name and a password, and keeps all else."""
        if not self.account.guest:
            raise Failure("You have an account already. Log out first to make another.")
        name = unreserved_name(name)
        self.allowances.account_changes.spend(self.account.id)
        hashed = await passwords.hashed(password)

        def work(connection: Connection, now: datetime) -> None:
            accounts.rename(connection, self.account.id, name)
            keyring.set_password(connection, self.account.id, hashed, now)

        was = self.account.name
        await self._change(work)
        _log.info("%r signed up as %r", was, name)

    async def rename(self, name: str) -> None:
        self._not_for_guests("choose a name")
        was, name = self.account.name, unreserved_name(name)
        self.allowances.account_changes.spend(self.account.id)
        await self._change(lambda db, _: accounts.rename(db, self.account.id, name))
        _log.info("%r is now %r", was, name)

    async def change_password(self, old: str, new: str) -> None:
        """Every other browser and SSH connection is logged out."""
        self._not_for_guests("have a password")
        await self._prove(old)
        self.allowances.account_changes.spend(self.account.id)
        hashed = await passwords.hashed(new)

        def work(connection: Connection, now: datetime) -> None:
            keyring.set_password(connection, self.account.id, hashed, now)
            credentials.revoke(connection, self.account.id, "login", but=self.credential)

        await self._change(work)

    async def allow_watching(self, allowed: bool) -> None:
        await self._change(
            lambda db, _: accounts.set_flag(db, self.account.id, "watchable", allowed)
        )

    async def add_key(self, key: SshKey) -> None:
        await self._change(lambda db, now: keyring.add_key(db, self.account.id, key, now))

    async def remove_key(self, key_id: str) -> None:
        def work(connection: Connection, now: datetime) -> None:
            if key_id in (key.id for key in keyring.keys(connection, self.account.id)):
                credentials.remove(connection, Credential("key", key_id, self.account.id))

        await self._change(work)

    async def new_token(self) -> str:
        self._not_for_guests("have a token")
        return await self._change(lambda db, now: keyring.new_token(db, self.account.id, now))

    async def revoke_token(self) -> None:
        await self._change(lambda db, _: credentials.revoke(db, self.account.id, "token"))

    async def export(self) -> bytes:
        self.allowances.account_changes.spend(self.account.id)
        return msgspec.json.encode(
            await self._transact(lambda db, _: belongings.export(db, self.account.id))
        )

    async def delete_save(self, game: str, slot: int) -> None:
        own = await self.lobby.saves()
        if save := next((save for save in own if (save.game, save.slot) == (game, slot)), None):
            await self._change(lambda db, _: belongings.erase_save(db, save))
            self.host.clerk.bells.ring(save.id)

    async def delete(self, password: str) -> None:
        await self._prove(password)
        await self._change(lambda db, _: belongings.erase_account(db, self.account.id))
        _log.info("%r deleted their account", self.account.name)

    async def log_out(self) -> None:
        login = Credential("login", self.credential, self.account.id)
        await self.host.clerk.transact(lambda db, _: credentials.remove(db, login))
        self.host.clerk.bells.ring(ACCOUNTS)

    def _not_for_guests(self, wish: str) -> None:
        if self.account.guest:
            raise Failure(f"A guest can't {wish}. Sign up first; you keep your progress.")

    async def _prove(self, password: str) -> None:
        """An open screen is not proof enough, if the account has a password."""
        if kept := await self._transact(lambda db, _: keyring.password_hash(db, self.account.id)):
            self.allowances.failed_logins.spend(self.account.id)
            if not await passwords.matches(password, kept):
                raise Failure("That is not your present password.")
            self.allowances.failed_logins.refund(self.account.id)

    async def _change(self, work: Callable[[Connection, datetime], T]) -> T:
        self.allowances.commands.spend(self.account.id)
        result = await self._transact(work)
        self.host.clerk.bells.ring(ACCOUNTS, LOBBY)
        return result

    async def _transact(self, work: Callable[[Connection, datetime], T]) -> T:
        def if_still_logged_in(connection: Connection, now: datetime) -> tuple[T, Account | None]:
            if not credentials.standing(connection, [self.credential]):
                raise Dismissed(LOGGED_OUT)
            return work(connection, now), accounts.get(connection, self.account.id)

        result, account = await self.host.clerk.transact(if_still_logged_in)
        self.account = account or self.account
        return result
