"""The connections that a server has open: counting them, and ending those that must end."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from datetime import datetime

from sqlalchemy import Connection

from pentacade.engine.errors import Dismissed, Failure
from pentacade.host.bells import ACCOUNTS, LOBBY, Ear
from pentacade.host.chores import alongside
from pentacade.host.clerk import Clerk
from pentacade.host.limits import Full, Limits, OverLimit
from pentacade.host.member import Member, why_unwelcome
from pentacade.store import accounts, credentials, presence
from pentacade.store.accounts import Account

_CHECKED_AT_ONCE = 200
"""Commands wait while the store answers, so a large crowd is asked about in parts."""

_log = logging.getLogger(__name__)


class Crowd:
    def __init__(self, clerk: Clerk, limits: Limits) -> None:
        self._clerk = clerk
        self._limits = limits
        self._counts: Counter[str] = Counter()
        self._members: dict[asyncio.Future[None], Member] = {}
        """Each under the future by which it can be dismissed."""
        self._last_seen: datetime | None = None

    @property
    def connections(self) -> int:
        return self._counts[""]

    @contextmanager
    def counted(self, address: str) -> Iterator[None]:
        """Holds a place for a connection, whoever it turns out to be."""
        limits = self._limits
        full = Full(f"The arcade is full: its limit is {limits.connections:,} connections.")
        too_many = OverLimit(
            f"The limit is {limits.connections_per_address:,} connections from one address."
        )
        with (
            self._place("", limits.connections, full),
            self._place(address, limits.connections_per_address, too_many),
        ):
            yield

    @asynccontextmanager
    async def joined(self, member: Member) -> AsyncIterator[None]:
        """Raises Dismissed, from within the block, if the member is logged out or banned."""
        account, most = member.account.id, self._limits.connections_per_account
        dismissal = asyncio.get_running_loop().create_future()

        async def await_dismissal() -> None:
            await dismissal

        too_many = OverLimit(f"The limit is {most:,} screens for one account. Close one.")
        with self._place(account, most, too_many):
            is_first = self._counts[account] == 1
            await self._clerk.transact(lambda db, now: _mark_seen(db, [member], now))
            if is_first:
                self._clerk.bells.ring(LOBBY)
            self._members[dismissal] = member
            try:
                async with alongside(await_dismissal()):
                    yield
            finally:
                del self._members[dismissal]

    async def keep_watch(self) -> None:
        """It finds what `pentacade admin` did, too."""
        with closing(Ear(self._clerk.bells, ACCOUNTS)) as ear:
            while True:
                await ear.wait()
                with suppress(Failure):  # Nobody is put out because the store is away.
                    await self._check_everyone()

    async def _check_everyone(self) -> None:
        everyone, began, last = list(self._members.items()), self._clerk.clock(), self._last_seen
        is_lapsing = last is None or abs(began - last) > presence.SEEN_LEASE / 3
        for first in range(0, len(everyone), _CHECKED_AT_ONCE):
            await self._check(dict(everyone[first : first + _CHECKED_AT_ONCE]), renew=is_lapsing)
        if is_lapsing:
            self._last_seen = began

    async def _check(self, members: dict[asyncio.Future[None], Member], *, renew: bool) -> None:
        def work(connection: Connection, now: datetime) -> dict[str, Account]:
            if renew:
                _mark_seen(connection, list(members.values()), now)
            return credentials.owners(connection, {it.credential for it in members.values()})

        owners = await self._clerk.transact(work)
        for dismissal, member in members.items():
            if (reason := why_unwelcome(owners.get(member.credential))) and not dismissal.done():
                _log.info("%r was disconnected", member.account.name)
                dismissal.set_exception(Dismissed(reason))

    @contextmanager
    def _place(self, key: str, most: int, refusal: OverLimit) -> Iterator[None]:
        if self._counts[key] >= most:
            raise refusal
        self._counts[key] += 1
        try:
            yield
        finally:
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key]


def _mark_seen(connection: Connection, members: list[Member], now: datetime) -> None:
    accounts.mark_seen(connection, {member.account.id for member in members}, now)
    credentials.mark_used(connection, {member.credential for member in members}, now)
