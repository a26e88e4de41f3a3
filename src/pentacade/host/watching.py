"""Looking over the shoulder of a player who allows it. It reads their game, and never moves it."""

from collections.abc import Callable, Sequence
from contextlib import closing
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
from pentacade.host.bells import ACCOUNTS, Ear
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
    game: str
    name: str
    exchanges: Sequence[Exchange]
    """Since the last scene."""
    view: View


class Spectator:
    opening: Scene

    def __init__(self, host: Host, referee: Referee[Any], save: Save) -> None:
        self.pack = referee.pack
        self._clerk = host.clerk
        self._referee = referee
        self._save = save

    @classmethod
    async def of(cls, host: Host, account_id: str) -> "Spectator":
        """Of the game that they last moved in, among those that they have open."""

        def find(connection: Connection, now: datetime) -> tuple[Account, set[str]]:
            return _willing(connection, account_id), presence.open_saves(
                connection, account_id, now
            )

        account, open_saves = await host.clerk.transact(find)
        for save in await Lobby(host, account).saves():
            if save.id in open_saves:
                spectator = cls(host, await host.shelf.referee(save.game), save)
                spectator.opening, _ = await host.clerk.transact(partial(spectator._look, None))
                return spectator
        raise Failure(f"{account.name} isn't in a game just now.")

    async def follow(self, show: Callable[[Scene], None]) -> None:
        """Shows a scene at once, and one for each change. It ends in a Failure that says why."""
        entry, view = None, None
        with closing(Ear(self._clerk.bells, self._save.id, ACCOUNTS)) as ear:
            while True:
                scene, entry = await self._clerk.transact(partial(self._look, entry))
                if scene.exchanges or scene.view != view:
                    show(scene)
                view = scene.view
                await ear.wait()

    def _look(self, entry: int | None, connection: Connection, now: datetime) -> tuple[Scene, int]:
        save = self._save
        account = _willing(connection, save.account)
        if not self._is_playing(connection, now):
            raise Failure(f"{account.name} has stopped playing.")
        if entry is None:
            exchanges, entry = history.since(connection, save, 0, _LOOKED_BACK)
        else:
            exchanges, entry = history.since(connection, save, entry)
        seat = Seat(
            StoredWorld(connection, save, now), Player(save.id, account.name, save.seed), now
        )
        return Scene(save.game, account.name, exchanges, self._referee.show(seat).view), entry

    def _is_playing(self, connection: Connection, now: datetime) -> bool:
        """A player who reloads a page is gone for a moment, and that shouldn't end the show."""
        save = self._save
        lately = (
            it.id for it in saves.of_account(connection, save.account) if now - it.played < _GRACE
        )
        return save.id in presence.open_saves(connection, save.account, now) or save.id in lately


def _willing(connection: Connection, account_id: str) -> Account:
    account = accounts.get(connection, account_id) if account_id.isalnum() else None
    if not account or not account.watchable or account.banned:
        raise Failure("That player doesn't allow watching.")
    return account
