"""Looking over the shoulder of a player who allows it. It reads their game, and never moves it."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.context import Player
from pentacade.engine.errors import Failure
from pentacade.engine.referee import Referee, Seat
from pentacade.engine.view import View
from pentacade.host import history
from pentacade.host.bells import Ear
from pentacade.host.chores import alongside
from pentacade.host.clerk import Clerk
from pentacade.host.history import Exchange
from pentacade.host.host import Host
from pentacade.host.lobby import Lobby
from pentacade.store import accounts, presence, saves
from pentacade.store.accounts import Account
from pentacade.store.saves import Save
from pentacade.store.worlds import StoredWorld

_LOOKED_BACK = 3
_GRACE = timedelta(seconds=5)


class Scene(Struct, frozen=True):
    cabinet: str
    name: str
    exchanges: Sequence[Exchange]
    """Since the last scene."""
    view: View


class Place(Struct, frozen=True):
    """How far a spectator has been shown: the last journal entry, and the time."""

    entry: int = 0
    time: datetime | None = None


@dataclass(frozen=True)
class Spectator:
    clerk: Clerk
    referee: Referee[Any]
    save: Save
    opening: Scene
    place: Place
    """At the end of the opening scene."""

    @classmethod
    async def of(cls, host: Host, account_id: str) -> "Spectator":
        """Of the game that they last moved in, among those that they have open."""

        def find(connection: Connection, now: datetime) -> tuple[Account, set[str]]:
            account = _willing(connection, account_id)
            return account, presence.open_saves(connection, account.id, now)

        account, open_saves = await host.clerk.transact(find)
        for cabinet, save in await Lobby(host, account).saves():
            if save.id in open_saves:
                referee = await host.shelf.referee(cabinet)
                first = await host.clerk.transact(
                    partial(_look, cabinet, referee, save, Place(), _LOOKED_BACK)
                )
                return cls(host.clerk, referee, save, *first)
        raise Failure(f"{account.name} isn't in a game just now.")

    @asynccontextmanager
    async def followed(self, show: Callable[[Scene], None]) -> AsyncIterator[None]:
        """Shows the opening and each change. When the show is over, a Failure ends the block."""

        async def follow() -> None:
            cabinet, place, view = self.opening.cabinet, self.place, self.opening.view
            while True:
                look = partial(_look, cabinet, self.referee, self.save, place, history.MOST)
                scene, place = await self.clerk.transact(look)
                if scene.exchanges or scene.view != view:
                    show(scene)
                view = scene.view
                await ear.wait(self.clerk.seconds_until(view.changes_at))

        show(self.opening)
        with closing(Ear(self.clerk.bells, self.save.id, self.save.account)) as ear:
            async with alongside(follow()):
                yield


def _look(
    cabinet: str,
    referee: Referee[Any],
    save: Save,
    place: Place,
    most: int,
    connection: Connection,
    now: datetime,
) -> tuple[Scene, Place]:
    account = _willing(connection, save.account)
    if not _is_open(connection, save, now):
        raise Failure(f"{account.name} has stopped playing.")
    exchanges, entry = history.since(connection, save, place.entry, most)
    seat = Seat(StoredWorld(connection, save, now), Player(save.id, account.title, save.seed), now)
    if place.time and (news := referee.meanwhile(seat, place.time)):
        exchanges = [*exchanges, Exchange("", news)]
    return Scene(cabinet, account.title, exchanges, referee.show(seat).view), Place(entry, now)


def _is_open(connection: Connection, save: Save, now: datetime) -> bool:
    """A player who reloads a page is gone for a moment, and that shouldn't end the show."""
    lately = (
        it.id for it in saves.of_account(connection, save.account) if now - it.played < _GRACE
    )
    return save.id in presence.open_saves(connection, save.account, now) or save.id in lately


def _willing(connection: Connection, account_id: str) -> Account:
    account = accounts.get(connection, account_id) if account_id.isalnum() else None
    if not account or not account.watchable or account.banned:
        raise Failure("That player doesn't allow watching.")
    return account
