"""Every open game: finding or opening the one that a Discord user means."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple
from weakref import WeakSet, WeakValueDictionary

import discord

from pentacade.engine.errors import Failure
from pentacade.fronts.discord.table import Table
from pentacade.host import linking
from pentacade.host.gate import Gate
from pentacade.host.host import Wish
from pentacade.host.lobby import Lobby, Shelved
from pentacade.store.accounts import Account
from pentacade.store.saves import Save

User = discord.User | discord.Member

_SECONDS_TO_FINISH = 3
"""For commands that are under way when the bot stops."""


class NoGameYet(Failure):
    """No game was named, and the player has no save to go on with."""


class Want(NamedTuple):
    """By default, the cabinet and the save that were played last."""

    cabinets: Sequence[str] = ()
    """Whichever of these was played last, or else the first."""
    wish: Wish = Wish()
    save: str = ""
    """As on a ticket."""

    def allows(self, cabinet: str) -> bool:
        return not self.cabinets or cabinet in self.cabinets

    def fits(self, cabinet: str, save: Save) -> bool:
        is_the_slot = self.wish.slot in (None, save.slot) and not self.wish.new
        return self.allows(cabinet) and is_the_slot and save.id.startswith(self.save)


class Parlour:
    def __init__(self, client: discord.Client, gate: Gate) -> None:
        self._client = client
        self._gate = gate
        self._tables: dict[int, Table] = {}
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._busy: WeakSet[asyncio.Task[Any]] = WeakSet()

    async def knows(self, user: User) -> bool:
        return user.id in self._tables or await linking.has_account(self._gate, str(user.id))

    async def account_of(self, user: User) -> Account:
        return await linking.account_of(self._gate, str(user.id), user.display_name)

    def note(self, message: discord.Message) -> None:
        for table in self._tables.values():
            table.placard.note(message)

    @asynccontextmanager
    async def table(self, user: User, want: Want) -> AsyncIterator[Table]:
        """One user's commands take their turns."""
        if task := asyncio.current_task():
            self._busy.add(task)
        async with self._turns.setdefault(user.id, asyncio.Lock()):
            account, table = await self.account_of(user), self._tables.get(user.id)
            is_theirs = table and table.is_open and table.visit.save.account == account.id
            if not (table and is_theirs and want.fits(table.cabinet, table.visit.save)):
                table = await self._open(user, account, want)
            table.touch()
            yield table

    async def _open(self, user: User, account: Account, want: Want) -> Table:
        host, limits = self._gate.host, self._gate.allowances.limits
        lobby, old = Lobby(host, account), self._tables.get(user.id)
        cabinet, wish = _resolved(want, await lobby.saves())
        if old:
            await old.close()
        self._tables = {id: it for id, it in self._tables.items() if it.is_open or it.is_recent}
        if sum(table.is_open for table in self._tables.values()) >= limits.connections:
            raise Failure(f"The arcade is full: its limit is {limits.connections:,} games.")
        visit = await lobby.open(cabinet, wish)
        table = Table(self._client, host.clerk, cabinet, visit, user.id, account.title)
        if old and old.ticket == table.ticket:
            table.placard = old.placard
            table.story.follow(old.story)
        self._tables[user.id] = table
        return table

    async def close(self) -> None:
        """Without waiting long for Discord, which may be why the bot is stopping."""
        if self._busy:
            _, unfinished = await asyncio.wait(set(self._busy), timeout=_SECONDS_TO_FINISH)
            for task in unfinished:
                task.cancel()
        await asyncio.gather(*(table.close(at_once=True) for table in self._tables.values()))


def _resolved(want: Want, saves: Sequence[Shelved]) -> tuple[str, Wish]:
    if want.save:
        if not (found := next((it for it in saves if want.fits(*it)), None)):
            raise Failure(
                "That save is gone, or its game is no longer in this arcade. /play starts a game, "
                "or goes on with another."
            )
        return found.cabinet, Wish(found.save.slot)
    if not (cabinets := [*filter(want.allows, (it.cabinet for it in saves)), *want.cabinets]):
        raise NoGameYet("Pick a game.")
    return cabinets[0], want.wish
