"""The host: finds a player's account and save, and opens a visit to it."""

import secrets
from datetime import datetime
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.dice import MAX_SEED
from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.game import LEAGUE
from pentacade.engine.prose import listed
from pentacade.engine.referee import Referee
from pentacade.engine.view import Reply
from pentacade.host.bells import Bells
from pentacade.host.clerk import Clerk, Clock, real_time
from pentacade.host.jobs import Jobs
from pentacade.host.limits import Allowances
from pentacade.host.lookout import Lookout
from pentacade.host.names import checked_name
from pentacade.host.shelf import Shelf
from pentacade.host.sitting import Bookmark, Mark, Sitting
from pentacade.host.visit import Visit
from pentacade.store import accounts, journal, saves
from pentacade.store.accounts import Account
from pentacade.store.base import Store
from pentacade.store.saves import Save
from pentacade.store.schema import new_id


class Wish(Struct, frozen=True):
    """Which save to open. By default the one last played, or else a first."""

    slot: int | None = None
    new: bool = False
    seed: int | None = None
    mark: Mark | None = None
    """Given by a connection that was cut, to go on with no greeting and nothing missed."""


class NoSuchSave(Failure):
    """A wish names a slot or a seed that no save has."""


class Host:
    def __init__(
        self,
        store: Store,
        clock: Clock = real_time,
        shelf: Shelf | None = None,
        allowances: Allowances | None = None,
        heartbeat: float = 0.5,
    ) -> None:
        """With no allowances it is no server: nothing is limited, and there are no leagues."""
        self.clerk = Clerk(store, clock, Bells(heartbeat), is_public=allowances is not None)
        self.shelf = shelf or Shelf()
        self.lookout = Lookout(self.clerk, self.shelf)
        self.jobs = Jobs()
        self._allowances = allowances

    def offers(self, save: Save) -> bool:
        """A league is run by a server, and a player at the keyboard of its machine stays out."""
        return save.realm != LEAGUE or self._allowances is not None

    async def account(self, name: str) -> Account:
        """The local account of that name. It needs no credential: whoever has the store has it."""
        name = checked_name(name)
        return await self.clerk.transact(
            lambda db, now: accounts.named(db, name) or accounts.create(db, name, now)
        )

    async def find(self, account: Account, referee: Referee[Any], wish: Wish) -> Save | None:
        """The save that `visit` would open, or None if it would begin one."""
        return await self.clerk.transact(lambda db, _: _find(self._own(db, account, referee), wish))

    async def visit(self, account: Account, referee: Referee[Any], wish: Wish) -> Visit:
        def work(connection: Connection, now: datetime) -> tuple[Reply, Sitting]:
            own = self._own(connection, account, referee)
            realm = self._realm(referee, wish)
            if realm == LEAGUE and wish.slot is None:
                # The account's own comes before any that a guest brought to it.
                in_league = (save for save in own if save.realm == LEAGUE)
                found = min(in_league, key=lambda save: save.slot, default=None)
            else:
                found = _find(own, wish)
            save = found or self._create(connection, account, referee, wish, now)
            if save.realm is not None:  # Local play has no upkeep to do this.
                journal.prune(connection, now, save=save.id)
            sitting = Sitting(connection, referee, Bookmark(new_id(), save), now)
            return sitting.arrive(wish.mark) if found else sitting.start(), sitting

        if self._allowances:
            self._allowances.openings.spend(account.id)
        opening, sitting = await self.clerk.transact(work)
        self.clerk.bells.ring(*sitting.touched)
        return Visit(self.clerk, self.jobs, referee, sitting.bookmark, opening, self._allowances)

    def _own(self, connection: Connection, account: Account, referee: Referee[Any]) -> list[Save]:
        return [save for save in _saves_of(connection, account, referee) if self.offers(save)]

    def _realm(self, referee: Referee[Any], wish: Wish) -> str | None:
        """A chosen seed gets a private world, so that nobody else can disturb the game."""
        realm = referee.game.realm(referee.pack) if wish.seed is None else None
        return None if realm == LEAGUE and self._allowances is None else realm

    def _create(
        self,
        connection: Connection,
        account: Account,
        referee: Referee[Any],
        wish: Wish,
        now: datetime,
    ) -> Save:
        slots = [save.slot for save in _saves_of(connection, account, referee)]
        if self._allowances and len(slots) >= (most := self._allowances.limits.saves_per_game):
            raise Failure(f"The limit is {most} saves of one game. Delete one to make room.")
        game, pack, realm = referee.game.id, referee.pack.pack.id, self._realm(referee, wish)
        world = saves.world_for(connection, game, pack, realm)
        seed = secrets.randbelow(MAX_SEED) if wish.seed is None else wish.seed
        slot = 1 + max(slots, default=0)
        save = Save(new_id(), account.id, game, pack, slot, world, seed, "", realm, now)
        saves.add(connection, save, referee.pack_digest)
        return save


def _saves_of(connection: Connection, account: Account, referee: Referee[Any]) -> list[Save]:
    if not accounts.get(connection, account.id):
        raise Dismissed("This account has been deleted.")
    played = (referee.game.id, referee.pack.pack.id)
    return [s for s in saves.of_account(connection, account.id) if (s.game, s.pack) == played]


def _find(own: list[Save], wish: Wish) -> Save | None:
    if wish.new:
        return None
    save = next((save for save in own if wish.slot in (None, save.slot)), None)
    if save is None and wish.slot is not None:
        slots = listed(map(str, sorted(save.slot for save in own))) or "none"
        raise NoSuchSave(f"There is no slot {wish.slot} (you have: {slots}).")
    if save and wish.seed not in (None, save.seed):
        raise NoSuchSave(
            f"Your save in slot {save.slot} was begun with another seed. Leave out the seed to "
            f"play on, or start a new slot with seed {wish.seed}."
        )
    return save
