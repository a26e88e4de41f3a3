"""Giving an account its credentials, within a transaction. Players and the host share these."""

from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.errors import Failure
from pentacade.host.passwords import digest, new_secret
from pentacade.store import accounts, credentials
from pentacade.store.credentials import Credential

MOST_KEYS = 10
_MOST_LOGINS = 50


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
            key = asyncssh.import_public_key(text.strip())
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


def add_key(connection: Connection, account: str, key: SshKey, now: datetime) -> None:
    if (holder := credentials.find(connection, "key", key.id)) and holder.account != account:
        raise Failure("That key opens another account here. Remove it from that one first.")
    if not holder and len(keys(connection, account)) >= MOST_KEYS:
        raise Failure(f"The limit is {MOST_KEYS} keys. Remove one first.")
    credentials.put(connection, Credential("key", key.id, account, key.text), now)


def password_hash(connection: Connection, account: str) -> str | None:
    kept = credentials.find(connection, "password", account)
    return kept.detail if kept else None


def set_password(connection: Connection, account: str, hashed: str, now: datetime) -> None:
    """An account with a password is no guest."""
    credentials.put(connection, Credential("password", account, account, hashed), now)
    accounts.set_flag(connection, account, "guest", False)


def new_token(connection: Connection, account: str, now: datetime) -> str:
    """A bot's token, in place of any earlier one."""
    token = f"pentacade_{new_secret()}"
    credentials.revoke(connection, account, "token")
    credentials.put(connection, Credential("token", digest(token), account), now)
    return token


def new_login(connection: Connection, account: str, now: datetime) -> str:
    """What a browser keeps in its cookie. An SSH connection has one too, so it can be revoked."""
    secret = new_secret()
    logins = [each for each in credentials.of_account(connection, account) if each.kind == "login"]
    for least_used in logins[: 1 - _MOST_LOGINS]:
        credentials.remove(connection, least_used)
    credentials.put(connection, Credential("login", digest(secret), account), now)
    return secret
