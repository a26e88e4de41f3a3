"""Every open game: finding or opening the one that a Discord user means."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord

from pentacade.engine.errors import Failure
from pentacade.fronts.discord.table import Table
from pentacade.host import linking
from pentacade.host.gate import Gate
from pentacade.host.host import Wish
from pentacade.host.lobby import Lobby
from pentacade.store.accounts import Account
from pentacade.store.saves import Save

User = discord.User | discord.Member


class NoGameYet(Failure):
    """No game was named, and the player has no save to go on with."""


class Want(NamedTuple):
    """By default, the game and the save that were played last."""

    game: str | None = None
    wish: Wish = Wish()
    save: str = ""
    """As on a ticket."""

    def fits(self, save: Save) -> bool:
        is_the_slot = self.wish.slot in (None, save.slot) and not self.wish.new
        return self.game in (None, save.game) and is_the_slot and save.id.startswith(self.save)


class Parlour:
    def __init__(self, client: discord.Client, gate: Gate) -> None:
        self._client = client
        self._gate = gate
        self._tables: dict[int, Table] = {}
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def open_for(self, user: int) -> Table | None:
        table = self._tables.get(user)
        return table if table and table.is_open else None

    async def account_of(self, user: User) -> Account:
        return await linking.account_of(self._gate, str(user.id), user.display_name)

    def note(self, message: discord.Message) -> None:
        for table in self._tables.values():
            table.placard.note(message)

    @asynccontextmanager
    async def table(self, user: User, want: Want) -> AsyncIterator[Table]:
        """One user's commands take their turns."""
        async with self._turns.setdefault(user.id, asyncio.Lock()):
            account, table = await self.account_of(user), self.open_for(user.id)
            if not (
                table and table.visit.save.account == account.id and want.fits(table.visit.save)
            ):
                table = await self._open(user, account, want)
            table.touch()
            yield table

    async def _open(self, user: User, account: Account, want: Want) -> Table:
        host, limits = self._gate.host, self._gate.allowances.limits
        lobby, old = Lobby(host, account), self._tables.get(user.id)
        game, wish = _resolved(want, await lobby.saves())
        if old:
            await old.close()
        self._tables = {id: it for id, it in self._tables.items() if it.is_open or it.is_recent}
        if sum(table.is_open for table in self._tables.values()) >= limits.connections:
            raise Failure(f"The arcade is full: its limit is {limits.connections:,} games.")
        table = Table(
            self._client, host.clerk, await lobby.open(game, wish), user.id, account.title
        )
        if old and old.ticket == table.ticket:
            table.placard = old.placard
            table.story.follow(old.story)
        self._tables[user.id] = table
        return table

    async def close(self) -> None:
        await asyncio.gather(*(table.close() for table in self._tables.values()))


def _resolved(want: Want, saves: Sequence[Save]) -> tuple[str, Wish]:
    if want.save:
        if not (save := next(filter(want.fits, saves), None)):
            raise Failure("That save is gone. /play starts a game, or goes on with another.")
        return save.game, Wish(save.slot)
    if not (want.game or saves):
        raise NoGameYet("Pick a game.")
    return want.game or saves[0].game, want.wish
