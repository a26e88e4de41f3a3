"""The host: finds a player's account and save, and opens a visit to it."""

import asyncio
import secrets
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection

from pentacade import games
from pentacade.engine.context import Player
from pentacade.engine.dice import MAX_SEED
from pentacade.engine.errors import Failure
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.prose import listed
from pentacade.engine.referee import Referee
from pentacade.engine.view import Reply
from pentacade.host.lobby import Choice, choices
from pentacade.host.names import checked_name
from pentacade.host.sitting import Bookmark, Sitting
from pentacade.host.visit import Clock, Visit, transact
from pentacade.store import accounts, journal, receipts, saves
from pentacade.store.accounts import Account
from pentacade.store.base import Store
from pentacade.store.saves import Save
from pentacade.store.schema import new_id


class Wish(Struct, frozen=True):
    """Which save to open. By default the one last played, or else a first."""

    slot: int | None = None
    new: bool = False
    seed: int | None = None


class Host:
    def __init__(self, store: Store, clock: Clock = lambda: datetime.now(UTC)) -> None:
        self._store = store
        self._clock = clock
        self._shipped: dict[str, Referee[Any]] = {}

    async def account(self, name: str) -> Account:
        """The local account of that name. It needs no credential: whoever has the store has it."""
        name = checked_name(name)
        return await transact(
            self._store, lambda connection: accounts.find_or_create(connection, name, self._clock())
        )

    async def lobby(self, account: Account) -> list[Choice]:
        return choices(await transact(self._store, lambda db: saves.of_account(db, account.id)))

    async def choose(self, account: Account, choice: Choice) -> Visit:
        if choice.game not in self._shipped:
            folder = await asyncio.to_thread(PackFolder, games.shipped_pack(choice.game))
            self._shipped[choice.game] = await asyncio.to_thread(games.referee_for, folder)
        wish = Wish(choice.slot, new=choice.slot is None)
        return await self.visit(account, self._shipped[choice.game], wish)

    async def visit(self, account: Account, referee: Referee[Any], wish: Wish) -> Visit:
        def work(connection: Connection) -> tuple[Reply, Bookmark]:
            now = self._clock()
            own = [
                save
                for save in saves.of_account(connection, account.id)
                if (save.game, save.pack) == (referee.game.id, referee.pack.pack.id)
            ]
            found = _find(own, wish)
            slot = 1 + max((save.slot for save in own), default=0)
            save = found or _create(connection, account, referee, slot, wish.seed, now)
            journal.prune(connection, save, now)
            receipts.prune(connection, account.id, now)
            bookmark = Bookmark(new_id(), save, Player(save.id, account.name, save.seed))
            sitting = Sitting(connection, referee, bookmark, now)
            return sitting.arrive() if found else sitting.start(), sitting.bookmark

        opening, bookmark = await transact(self._store, work)
        return Visit(self._store, self._clock, referee, bookmark, opening)


def _find(own: list[Save], wish: Wish) -> Save | None:
    if wish.new:
        return None
    save = next((save for save in own if wish.slot in (None, save.slot)), None)
    if save is None and wish.slot is not None:
        slots = listed(map(str, sorted(save.slot for save in own))) or "none"
        raise Failure(f"There is no slot {wish.slot} (you have: {slots}). --new starts another.")
    if save and wish.seed not in (None, save.seed):
        raise Failure(
            f"Your save in slot {save.slot} was begun with another seed. Add --new to start "
            f"another slot with seed {wish.seed}, or leave out --seed to play on."
        )
    return save


def _create(
    connection: Connection,
    account: Account,
    referee: Referee[Any],
    slot: int,
    seed: int | None,
    now: datetime,
) -> Save:
    """A chosen seed gets a private world, so that nobody else can disturb the game."""
    game, pack = referee.game.id, referee.pack.pack.id
    realm = referee.game.realm(referee.pack) if seed is None else None
    world = saves.world_for(connection, game, pack, realm)
    seed = secrets.randbelow(MAX_SEED) if seed is None else seed
    save = Save(new_id(), account.id, game, pack, slot, world, seed, "", realm)
    saves.add(connection, save, referee.pack_digest, now)
    return save
