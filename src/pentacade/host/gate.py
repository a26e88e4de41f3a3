"""Who may come in from outside: guests, sign-ups, and each way of logging in."""

import logging
import secrets
from collections.abc import Callable
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection

from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.words import fault_in
from pentacade.host import keyring, passwords
from pentacade.host.bells import ACCOUNTS
from pentacade.host.host import Host
from pentacade.host.limits import Allowances, OverLimit
from pentacade.host.member import Member
from pentacade.host.names import unreserved_name
from pentacade.host.sitting import BANNED
from pentacade.store import accounts, belongings, credentials, saves
from pentacade.store.accounts import Account
from pentacade.store.credentials import Kind

Signup = Literal["open", "invite", "closed"]

_log = logging.getLogger(__name__)


class Gate:
    def __init__(
        self, host: Host, allowances: Allowances, signup: Signup = "open", invite_code: str = ""
    ) -> None:
        self.host = host
        self.allowances = allowances
        self.signup = signup
        self._invite_code = invite_code

    async def guest(self, address: str, invite: str = "") -> Member:
        self.check_invite(address, invite)
        self.allowances.guests.spend(address)
        most = self.allowances.limits.guests

        def create(connection: Connection, now: datetime) -> Account:
            if accounts.count_guests(connection) >= most:
                raise OverLimit(f"The limit is {most:,} guests. You can sign up instead.")
            return accounts.create(connection, _guest_name(connection), now, guest=True)

        return await self._admit(create, f"came in from {address}")

    async def sign_up(self, address: str, name: str, password: str, invite: str = "") -> Member:
        self.check_invite(address, invite)
        name = unreserved_name(name)
        self.allowances.signups.spend(address)
        hashed = await passwords.hashed(password)

        def create(connection: Connection, now: datetime) -> Account:
            account = accounts.create(connection, name, now)
            keyring.set_password(connection, account.id, hashed, now)
            return account

        return await self._admit(create, f"signed up from {address}")

    async def check_password(self, address: str, name: str, password: str) -> Account:
        """A wrong try counts against both the address and the account."""
        account, kept = await self._with_hash(name)
        tries, suspects = (
            self.allowances.failed_logins,
            [address, *([account.id] if account else [])],
        )
        for suspect in suspects:
            tries.spend(suspect)
        if not await passwords.matches(password, kept) or not account:
            # The name is left out, since it may be a password that was typed in the wrong place.
            _log.warning("A login from %s failed", address)
            raise Failure("That name and password don't match. Check both, or ask the host.")
        for suspect in suspects:
            tries.refund(suspect)
        return account

    async def log_in(self, address: str, account: Account, guest: Member | None = None) -> Member:
        """For one who has proved who they are. What they played as a guest comes with them."""

        def find(connection: Connection, now: datetime) -> Account | None:
            found = accounts.get(connection, account.id)
            was = guest and accounts.get(connection, guest.account.id)
            if found and was and was.guest and was.id != found.id:
                saves.hand_over(connection, was.id, found.id)
                belongings.erase_account(connection, was.id)
            return found

        member = await self._admit(find, f"logged in from {address}")
        self.host.clerk.bells.ring(ACCOUNTS)
        return member

    async def recognise(self, kind: Kind, secret: str) -> Member | None:
        """Whose login or token this is, if it is still anybody's."""
        credential = passwords.digest(secret)
        account = await self.holder(kind, credential)
        if account and account.banned:
            raise Dismissed(BANNED)
        return Member(self.host, self.allowances, account, secret) if account else None

    async def holder(self, kind: Kind, credential: str) -> Account | None:
        def find(connection: Connection, now: datetime) -> Account | None:
            found = credentials.find(connection, kind, credential)
            return accounts.get(connection, found.account) if found else None

        return await self.host.clerk.transact(find)

    async def registered(self, name: str) -> Account | None:
        """The account of that name, if it has a password."""
        return (await self._with_hash(name))[0]

    def check_invite(self, address: str, invite: str) -> None:
        if self.signup == "closed":
            raise Failure("This arcade takes no new players. Ask its host for an account.")
        if self.signup == "invite":
            if not invite.strip():
                raise Failure("This arcade needs an invite code. Ask its host for one.")
            self.allowances.failed_logins.spend(address)
            given, right = (
                passwords.digest(c.strip().casefold()) for c in (invite, self._invite_code)
            )
            if not secrets.compare_digest(given, right):
                raise Failure("That invite code isn't right. Check it with whoever invited you.")
            self.allowances.failed_logins.refund(address)

    async def _with_hash(self, name: str) -> tuple[Account | None, str | None]:
        def find(connection: Connection, now: datetime) -> tuple[Account | None, str | None]:
            account = accounts.named(connection, " ".join(name.split()))
            kept = keyring.password_hash(connection, account.id) if account else None
            return account if kept else None, kept

        return (None, None) if fault_in(name, "name") else await self.host.clerk.transact(find)

    async def _admit(
        self, find: Callable[[Connection, datetime], Account | None], how: str
    ) -> Member:
        def work(connection: Connection, now: datetime) -> tuple[Account, str]:
            account = find(connection, now)
            if not account or account.banned:
                raise Dismissed(BANNED if account else "This account has been deleted.")
            return account, keyring.new_login(connection, account.id, now)

        account, secret = await self.host.clerk.transact(work)
        _log.info("%r %s", account.name, how)
        return Member(self.host, self.allowances, account, secret)


def _guest_name(connection: Connection) -> str:
    """Four digits, or more where those are crowded."""
    number = 1000 + secrets.randbelow(9000)
    while accounts.named(connection, f"Guest {number}"):
        number = number * 10 + secrets.randbelow(10)
    return f"Guest {number}"
