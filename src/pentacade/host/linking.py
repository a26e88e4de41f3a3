"""Accounts for people whom Discord vouches for, and joining one to an account on the site."""

import logging
import secrets
from contextlib import suppress
from datetime import datetime

from sqlalchemy import Connection

from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.words import MAX_NAME
from pentacade.host import keyring
from pentacade.host.bells import ACCOUNTS, LOBBY
from pentacade.host.gate import Gate
from pentacade.host.limits import guessing
from pentacade.host.names import unreserved_name
from pentacade.host.sitting import BANNED
from pentacade.store import accounts, belongings, credentials, saves
from pentacade.store.accounts import Account
from pentacade.store.credentials import Credential

_CLOSED = "This arcade takes no new players. Ask its host for an account, and then `/link` it."
_FROM_DISCORD = "discord"
"""Stands for an address, where something is limited by one."""

_log = logging.getLogger(__name__)


async def account_of(gate: Gate, user: str, name: str) -> Account:
    """One is made for a newcomer. Sharing a server with the bot is their invitation."""

    def create(connection: Connection, now: datetime) -> Account:
        if found := _owner(connection, user):
            return found
        account = accounts.create(connection, _free_name(connection, name), now)
        credentials.put(connection, Credential("discord", user, account.id), now)
        return account

    if not (account := await gate.host.clerk.transact(lambda db, _: _owner(db, user))):
        if gate.signup == "closed":
            raise Failure(_CLOSED)
        gate.allowances.guests.spend(_FROM_DISCORD)
        account = await gate.host.clerk.transact(create)
        _log.info("%r came in from Discord", account.name)
    if account.banned:
        raise Dismissed(BANNED)
    return account


async def has_account(gate: Gate, user: str) -> bool:
    return await gate.host.clerk.transact(lambda db, _: _owner(db, user) is not None)


async def link(gate: Gate, user: str, code: str) -> Account:
    """An account that only Discord could open gives up its saves to the other, and goes."""

    def work(connection: Connection, now: datetime) -> Account:
        owner = keyring.redeem_link_code(connection, code, now)
        account, was = accounts.get(connection, owner), _owner(connection, user)
        if not account or account.banned or (was and was.banned):
            raise Dismissed(BANNED)
        if was and was.id != account.id:
            credentials.revoke(connection, was.id, "discord")
            if was.muted:
                accounts.set_flag(connection, account.id, "muted", True)
            if not credentials.of_account(connection, was.id):
                saves.hand_over(connection, was.id, account.id)
                belongings.erase_account(connection, was.id)
        credentials.revoke(connection, account.id, "discord")
        credentials.put(connection, Credential("discord", user, account.id), now)
        return account

    with guessing((gate.allowances.failed_from_address, f"{_FROM_DISCORD} {user}")):
        account = await gate.host.clerk.transact(work)
    gate.host.clerk.bells.ring(ACCOUNTS, LOBBY)
    _log.info("%r linked a Discord account", account.name)
    return account


def _owner(connection: Connection, user: str) -> Account | None:
    found = credentials.find(connection, "discord", user)
    return accounts.get(connection, found.account) if found else None


def _free_name(connection: Connection, wanted: str) -> str:
    """Their own if it may be had, and otherwise with a number."""
    stem = "Friend"
    with suppress(Failure):
        stem = unreserved_name(wanted[:MAX_NAME])
        if accounts.is_free(connection, stem):
            return stem
    while True:
        name = f"{stem[: MAX_NAME - 7].rstrip()} {secrets.randbelow(10**6):04}"
        if accounts.is_free(connection, name):
            return name
