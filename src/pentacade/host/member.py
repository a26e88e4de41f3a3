"""Someone who has been let in, and all that they can do to their own account."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.errors import Dismissed, Failure
from pentacade.host import exporting, keyring, passwords
from pentacade.host.bells import ACCOUNTS, LOBBY
from pentacade.host.clerk import Clerk
from pentacade.host.host import Host
from pentacade.host.keyring import SshKey
from pentacade.host.limits import Allowances, guessing
from pentacade.host.lobby import Lobby
from pentacade.host.names import unreserved_name
from pentacade.host.sitting import BANNED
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
    has_discord: bool


def why_unwelcome(account: Account | None) -> str | None:
    """Given what a login or a token now leads to."""
    if account is None:
        return LOGGED_OUT
    return BANNED if account.banned else None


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
        ways_in = "password" in kinds, "token" in kinds, labels, "discord" in kinds
        return Profile(it.id, it.name, it.guest, it.watchable, it.muted, *ways_in)

    async def settle(self, name: str, hashed: str) -> None:
        """Stop being a guest. Whether one may is for the gate to say."""

        def work(connection: Connection, now: datetime) -> None:
            accounts.rename(connection, self.account.id, name)
            keyring.set_password(connection, self.account.id, hashed, now)

        await self._change(work)

    async def rename(self, name: str) -> None:
        self._not_for_guests("choose a name")
        was, name = self.account.name, unreserved_name(name)
        self.allowances.account_changes.spend(self.account.id)
        await self._change(lambda db, _: accounts.rename(db, self.account.id, name))
        _log.info("%r is now %r", was, name)

    async def change_password(self, old: str, new: str) -> None:
        """This login is all that it leaves: other logins, keys, the token and Discord go."""
        self._not_for_guests("have a password")
        await self._prove(old)
        self.allowances.account_changes.spend(self.account.id)
        hashed = await passwords.hashed(new)
        await self._change(
            lambda db, now: keyring.change_password(
                db, self.account.id, hashed, now, keep_login=self.credential
            )
        )
        self.host.clerk.bells.ring(ACCOUNTS)

    async def allow_watching(self, allowed: bool) -> None:
        await self._change(
            lambda db, _: accounts.set_flag(db, self.account.id, "watchable", allowed)
        )

    async def add_key(self, key: SshKey, password: str) -> None:
        self._not_for_guests("add a key")
        await self._prove(password)
        self.allowances.account_changes.spend(self.account.id)
        await self._change(lambda db, now: keyring.add_key(db, self.account.id, key, now))

    async def remember_key(self, key: SshKey) -> None:
        """For the key that this connection has signed with, just after it has come in."""

        def work(connection: Connection, now: datetime) -> None:
            added = keyring.add_key(connection, self.account.id, key, now)
            keyring.claim_key(connection, added, now)

        await self._change(work)

    async def remove_key(self, key_id: str) -> None:
        def work(connection: Connection, now: datetime) -> None:
            if key_id in (key.id for key in keyring.keys(connection, self.account.id)):
                credentials.remove(connection, Credential("key", key_id, self.account.id))

        await self._change(work)

    async def new_token(self, password: str) -> str:
        self._not_for_guests("have a token")
        await self._prove(password)
        self.allowances.account_changes.spend(self.account.id)
        token = await self._change(lambda db, now: keyring.new_token(db, self.account.id, now))
        self.host.clerk.bells.ring(ACCOUNTS)
        return token

    async def revoke_token(self) -> None:
        if (await self.profile()).has_token:
            await self._change(lambda db, _: credentials.revoke(db, self.account.id, "token"))
            self.host.clerk.bells.ring(ACCOUNTS)

    async def new_link_code(self, password: str) -> str:
        self._not_for_guests("link Discord")
        await self._prove(password)
        self.allowances.account_changes.spend(self.account.id)
        return await self._change(lambda db, now: keyring.new_link_code(db, self.account.id, now))

    async def unlink_discord(self) -> None:
        await self._change(lambda db, _: credentials.revoke(db, self.account.id, "discord", "link"))

    async def export(self) -> AsyncIterator[bytes]:
        """A refusal comes now, before the first piece."""
        self.allowances.account_changes.spend(self.account.id)
        outline = await self._transact(lambda db, _: belongings.export(db, self.account.id))
        return exporting.in_pieces(self.host.clerk, outline)

    async def delete_save(self, cabinet: str, slot: int) -> None:
        own = (save for its_cabinet, save in await self.lobby.saves() if its_cabinet == cabinet)
        if save := next((save for save in own if save.slot == slot), None):
            await self._change(lambda db, _: belongings.erase_save(db, save))
            self.host.clerk.bells.ring(save.id)

    async def delete(self, password: str) -> None:
        await self._prove(password)
        await self._change(lambda db, _: belongings.erase_account(db, self.account.id))
        self.host.clerk.bells.ring(ACCOUNTS, LOBBY, self.account.id)
        _log.info("%r deleted their account", self.account.name)

    def _not_for_guests(self, wish: str) -> None:
        if self.account.guest:
            raise Failure(f"A guest can't {wish}. Sign up first; you keep your progress.")

    async def _prove(self, password: str) -> None:
        """An open screen is not proof enough, if the account has a password."""
        if kept := await self._transact(lambda db, _: keyring.password_of(db, self.account.id)):
            with guessing((self.allowances.failed_proofs, self.account.id)):
                if not await passwords.matches(password, kept.detail):
                    raise Failure("That is not your present password.")

    async def _change(self, work: Callable[[Connection, datetime], T]) -> T:
        """Others are told only if they could see a difference."""
        self.allowances.commands.spend(self.account.id)
        before = self.account
        result = await self._transact(work)
        if self.account != before:
            self.host.clerk.bells.ring(self.account.id, LOBBY)
        return result

    async def _transact(self, work: Callable[[Connection, datetime], T]) -> T:
        def if_still_welcome(connection: Connection, now: datetime) -> tuple[T, Account | None]:
            owner = credentials.owners(connection, [self.credential]).get(self.credential)
            if reason := why_unwelcome(owner):
                raise Dismissed(reason)
            return work(connection, now), accounts.get(connection, self.account.id)

        result, account = await self.host.clerk.transact(if_still_welcome)
        self.account = account or self.account
        return result
