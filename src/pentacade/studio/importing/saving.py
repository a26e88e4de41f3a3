"""Making a save for each player that came with a world."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import datetime
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Connection

from pentacade.engine.context import Player
from pentacade.engine.conversion import SavedPlayer
from pentacade.engine.dice import MAX_SEED
from pentacade.engine.errors import Failure
from pentacade.engine.referee import Referee, Seat
from pentacade.engine.words import CROWNS, MAX_NAME
from pentacade.host.clerk import real_time
from pentacade.host.names import checked_name
from pentacade.store import accounts, credentials, saves
from pentacade.store.accounts import Account
from pentacade.store.opening import open_store
from pentacade.store.saves import Save
from pentacade.store.schema import new_id
from pentacade.store.worlds import StoredWorld

_NAMELESS = "Imported"


class Seated(NamedTuple):
    player: str
    """As the file names them."""
    account: str
    remark: str


def save_all(players: Sequence[SavedPlayer], referee: Referee[Any], location: str) -> list[Seated]:
    """In one transaction, so that either every player has a save or none has."""

    def work(connection: Connection) -> list[Seated]:
        seated = []
        for player in players:
            now = real_time()
            account, remark = _account_for(connection, player.name, referee, now)
            _save(connection, account, player, referee, now)
            seated.append(Seated(player.name, account.name, remark))
        return seated

    with closing(open_store(location)) as store:
        return store.submit(work).result()


def _account_for(
    connection: Connection, wanted: str, referee: Referee[Any], now: datetime
) -> tuple[Account, str]:
    """A name in a file proves nothing, so an account that somebody can log in to is passed over."""
    name = _usable(wanted)
    remark = "" if name == wanted else "the name had to be changed to suit an account"
    if account := accounts.named(connection, name):
        played = (referee.game.id, referee.pack.pack.id)
        if account.guest or account.banned or credentials.of_account(connection, account.id):
            remark = f"the account {account.name} belongs to somebody who logs in"
        elif any((it.game, it.pack) == played for it in saves.of_account(connection, account.id)):
            remark = f"{account.name} has a save in this world already, which is untouched"
        else:
            return account, "this local account was there already"
    elif not accounts.is_free(connection, name):
        remark = "another account has a name too like it"
    free = next(it for it in _variations(name) if accounts.is_free(connection, it))
    return accounts.create(connection, free, now), remark


def _usable(name: str) -> str:
    printable = "".join(filter(str.isprintable, " ".join(CROWNS.sub("", name).split())))
    try:
        return checked_name(printable[:MAX_NAME])
    except Failure:
        return _NAMELESS


def _variations(name: str) -> Iterator[str]:
    yield name
    for number in map(str, count(2)):
        yield f"{name[: MAX_NAME - len(number) - 1].rstrip()} {number}"


def _save(
    connection: Connection,
    account: Account,
    player: SavedPlayer,
    referee: Referee[Any],
    now: datetime,
) -> None:
    game, pack, realm = referee.game.id, referee.pack.pack.id, referee.game.realm(referee.pack)
    world_id, seed = saves.world_for(connection, game, pack, realm), secrets.randbelow(MAX_SEED)
    save = Save(new_id(), account.id, game, pack, 1, world_id, seed, "", realm, now)
    saves.add(connection, save, referee.pack_digest)

    world = StoredWorld(connection, save, now)
    seat = Seat(world, Player(save.id, account.title, seed), now)
    player.restore(context := referee.context(seat))
    world.write(context.changes())
    saves.touch(connection, save, referee.show(seat).view.summary, now)
