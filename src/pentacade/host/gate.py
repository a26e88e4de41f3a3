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
from pentacade.host.bells import ACCOUNTS, LOBBY
from pentacade.host.host import Host
from pentacade.host.limits import Allowances, OverLimit, guessing
from pentacade.host.member import Member
from pentacade.host.names import unreserved_name
from pentacade.host.sitting import BANNED
from pentacade.store import accounts, belongings, credentials, saves
from pentacade.store.accounts import Account
from pentacade.store.credentials import Credential, Kind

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

    async def register(self, address: str, guest: Member, name: str, password: str) -> None:
        """A guest takes a name and a password, and keeps all else. They were invited already."""
        if not guest.account.guest:
            raise Failure("You have an account already. Log out first to make another.")
        self._check_not_closed()
        was, name = guest.account.name, unreserved_name(name)
        self.allowances.signups.spend(address)
        await guest.settle(name, await passwords.hashed(password))
        _log.info("%r signed up as %r from %s", was, name, address)

    async def check_password(self, address: str, name: str, password: str) -> Credential:
        """Returns the proof that `log_in` takes."""
        kept, allowances = await self.password_of(name), self.allowances
        target = kept.account if kept else passwords.digest(name)
        with guessing(
            (allowances.failed_logins, f"{target} from {address}"),
            (allowances.failed_from_address, address),
            (allowances.failed_at_account, target),
        ):
            if not await passwords.matches(password, kept.detail if kept else None) or not kept:
                # The name is left out, since it may be a password typed in the wrong place.
                _log.warning("A login from %s failed", address)
                raise Failure("That name and password don't match. Check both, or ask the host.")
        return kept

    async def log_in(self, address: str, proof: Credential, guest: Member | None = None) -> Member:
        """By a password that matched, or a key that signed. A guest's games come along."""

        def find(connection: Connection, now: datetime) -> Account | None:
            held = credentials.find(connection, proof.kind, proof.id, proof.account)
            if not held or held.detail != proof.detail:
                raise Dismissed(f"That {proof.kind} no longer opens this account.")
            if held.kind == "key":
                keyring.claim_key(connection, held, now)
            was = accounts.get(connection, guest.account.id) if guest else None
            if was and was.guest:
                saves.hand_over(connection, was.id, proof.account)
                belongings.erase_account(connection, was.id)
            return accounts.get(connection, proof.account)

        member = await self._admit(find, f"logged in from {address}")
        if guest:
            self.host.clerk.bells.ring(ACCOUNTS, LOBBY)
        return member

    async def let_in(self, account: Account) -> Member:
        """With no proof, for the player at this machine's own keyboard."""
        return await self._admit(lambda db, _: accounts.get(db, account.id), "came in locally")

    async def log_out(self, secret: str) -> None:
        """Even someone who is banned can. A guest with no way back in is not kept."""

        def work(connection: Connection, now: datetime) -> bool:
            if not (login := credentials.find(connection, "login", passwords.digest(secret))):
                return False
            credentials.remove(connection, login)
            account = accounts.get(connection, login.account)
            if account and account.guest and not credentials.of_account(connection, account.id):
                belongings.discard_account(connection, account.id)
            return True

        if await self.host.clerk.transact(work):
            self.host.clerk.bells.ring(ACCOUNTS)

    async def recognise(self, kind: Kind, secret: str) -> Member | None:
        """Whose login or token this is, if it is still anybody's."""

        def find(connection: Connection, now: datetime) -> Account | None:
            found = credentials.find(connection, kind, passwords.digest(secret))
            return accounts.get(connection, found.account) if found else None

        account = await self.host.clerk.transact(find)
        if account and account.banned:
            raise Dismissed(BANNED)
        return Member(self.host, self.allowances, account, secret) if account else None

    async def key(self, key_id: str, account: str = "") -> Credential | None:
        """As that account has it or, with none named, as whoever has claimed it does."""
        return await self.host.clerk.transact(
            lambda db, _: credentials.find(db, "key", key_id, account)
        )

    async def password_of(self, name: str) -> Credential | None:
        def find(connection: Connection, now: datetime) -> Credential | None:
            account = accounts.named(connection, " ".join(name.split()))
            return keyring.password_of(connection, account.id) if account else None

        return None if fault_in(name, "name") else await self.host.clerk.transact(find)

    def check_invite(self, address: str, invite: str) -> None:
        self._check_not_closed()
        if self.signup != "invite":
            return
        if not invite.strip():
            raise Failure("This arcade needs an invite code. Ask its host for one.")
        given = passwords.digest(invite.strip().casefold())
        right = passwords.digest(self._invite_code.strip().casefold())
        with guessing((self.allowances.failed_from_address, address)):
            if not secrets.compare_digest(given, right):
                raise Failure("That invite code isn't right. Check it with whoever invited you.")

    def _check_not_closed(self) -> None:
        if self.signup == "closed":
            raise Failure("This arcade takes no new players. Ask its host for an account.")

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
    while not accounts.is_free(connection, f"Guest {number}"):
        number = number * 10 + secrets.randbelow(10)
    return f"Guest {number}"
