"""Giving an account its credentials, within a transaction. Players and the host share these."""

from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from pentacade.engine.errors import Failure
from pentacade.host.passwords import digest, memorable_secret, new_secret
from pentacade.store import accounts, credentials
from pentacade.store.credentials import Credential

MOST_KEYS = 10
_MOST_LOGINS = 50
_LINK_MINUTES = 10


class SshKey(Struct, frozen=True):
    id: str
    text: str
    """One line of an `authorized_keys` file."""

    @classmethod
    def parse(cls, text: str) -> "SshKey":
        import asyncssh  # Slow, and most accounts have no key.

        if "PRIVATE KEY" in text:
            raise Failure("That is a private key: keep it secret. Give the file that ends in .pub.")
        try:
            key = asyncssh.import_public_key(text.strip().encode(errors="replace"))
        except ValueError as error:
            raise Failure(
                "That is not an SSH public key. It should be one line, such as the one in "
                "~/.ssh/id_ed25519.pub, that begins with its type."
            ) from error
        comment = (key.get_comment_bytes() or b"").decode(errors="replace")[:60]
        key.set_comment("".join(filter(str.isprintable, comment)) or None)
        return cls(digest(key.public_data), key.export_public_key().decode().strip())

    @property
    def label(self) -> str:
        kind, data, *comment = self.text.split(" ", 2)
        return " ".join([kind, f"...{data[-8:]}", *comment])


def keys(connection: Connection, account: str) -> list[SshKey]:
    held = credentials.of_account(connection, account)
    return [SshKey(each.id, each.detail) for each in held if each.kind == "key"]


def add_key(connection: Connection, account: str, key: SshKey, now: datetime) -> Credential:
    """It opens the account when that is asked for by name. To do more it must be claimed."""
    held = credentials.find(connection, "key", key.id, account)
    if not held and len(keys(connection, account)) >= MOST_KEYS:
        raise Failure(f"The limit is {MOST_KEYS} keys. Remove one first.")
    added = Credential("key", key.id, account, key.text, claimed=held is not None and held.claimed)
    credentials.put(connection, added, now)
    return added


def claim_key(connection: Connection, key: Credential, now: datetime) -> None:
    """For a key that has signed for its account. An earlier claim stands.

    Or a stranger could take it, by pasting it into an account with its owner's usual user name.
    """
    if not credentials.find(connection, "key", key.id):
        credentials.put(connection, replace(key, claimed=True), now)


def password_of(connection: Connection, account: str) -> Credential | None:
    return credentials.find(connection, "password", account)


def set_password(connection: Connection, account: str, hashed: str, now: datetime) -> None:
    """An account with a password is no guest."""
    credentials.put(connection, Credential("password", account, account, hashed), now)
    accounts.set_flag(connection, account, "guest", False)


def change_password(
    connection: Connection, account: str, hashed: str, now: datetime, keep_login: str = ""
) -> None:
    """The old one may have been stolen, so every other way into the account goes with it."""
    credentials.revoke(
        connection, account, "login", "token", "key", "discord", "link", but=keep_login
    )
    set_password(connection, account, hashed, now)


def new_token(connection: Connection, account: str, now: datetime) -> str:
    """A bot's token, in place of any earlier one."""
    token = f"pentacade_{new_secret()}"
    credentials.revoke(connection, account, "token")
    credentials.put(connection, Credential("token", digest(token), account), now)
    return token


def new_link_code(connection: Connection, account: str, now: datetime) -> str:
    """Whoever types it on Discord, once and soon, plays as this account from there."""
    code, expiry = memorable_secret(), now + timedelta(minutes=_LINK_MINUTES)
    credentials.revoke(connection, account, "link")
    credentials.put(connection, Credential("link", digest(code), account, expiry.isoformat()), now)
    return code


def redeem_link_code(connection: Connection, code: str, now: datetime) -> str:
    """Returns the account that it was made for."""
    found = credentials.find(connection, "link", digest(code.strip().lower()))
    if not found or datetime.fromisoformat(found.detail) <= now:
        raise Failure(
            f"That code isn't right. One works once, for {_LINK_MINUTES} minutes: make another, "
            "under Account on the arcade's site."
        )
    credentials.remove(connection, found)
    return found.account


def new_login(connection: Connection, account: str, now: datetime) -> str:
    """What a browser keeps in its cookie. An SSH connection has one too, so it can be revoked."""
    secret = new_secret()
    logins = [each for each in credentials.of_account(connection, account) if each.kind == "login"]
    while len(logins) >= _MOST_LOGINS:
        credentials.remove(connection, logins.pop(0))  # The one that has gone longest unused.
    credentials.put(connection, Credential("login", digest(secret), account), now)
    return secret
