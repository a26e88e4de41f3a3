"""Clearing away what has outlived its use."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import Connection

from pentacade.engine.errors import Failure
from pentacade.engine.prose import counted
from pentacade.host.clerk import Clerk
from pentacade.store import accounts, belongings, channels, credentials, journal, receipts

LOGIN_KEPT_FOR = timedelta(days=90)
"""Since it was last used."""

_EVERY = timedelta(hours=1)
_log = logging.getLogger(__name__)


async def keep_tidy(clerk: Clerk, guests_kept_for: timedelta) -> None:
    last: datetime | None = None
    while True:
        if last is None or abs(clerk.clock() - last) >= _EVERY:
            with suppress(Failure):
                await tidy(clerk, guests_kept_for)
                last = clerk.clock()
        await asyncio.sleep(clerk.bells.heartbeat)


async def tidy(clerk: Clerk, guests_kept_for: timedelta) -> None:
    def prune(connection: Connection, now: datetime) -> None:
        receipts.prune(connection, now)
        channels.prune(connection, now)
        credentials.expire_logins(connection, now - LOGIN_KEPT_FOR)

    def expire_a_guest(connection: Connection, now: datetime) -> bool:
        """One a transaction, so that players' commands get their turns in between."""
        guest = accounts.guest_unseen_since(connection, now - guests_kept_for)
        if guest:
            belongings.erase_account(connection, guest.id)
        return guest is not None

    await clerk.transact(prune)
    for save in await clerk.transact(journal.overgrown):
        await clerk.transact(partial(journal.prune, save=save))
    expired = 0
    while await clerk.transact(expire_a_guest):
        expired += 1
    if expired:
        _log.info("%s expired", counted(expired, "idle guest"))
