"""Who is playing now. A row is a lease, so one left by a killed process lapses by itself."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from pentacade.engine.context import Visitor
from pentacade.store.accounts import COLUMNS, TITLE, Account
from pentacade.store.prepared import Prepared
from pentacade.store.saves import Save
from pentacade.store.schema import accounts, presence, saves

LEASE = timedelta(seconds=30)
SEEN_LEASE = timedelta(seconds=15)
"""How long an account counts as connected after a server last said so."""

_VISITORS = (
    select(presence.c.save, TITLE, presence.c.place)
    .select_from(presence.join(saves, presence.c.save == saves.c.id).join(accounts))
    .where(presence.c.world == bindparam("world"), presence.c.expires > bindparam("now"))
)
_IN_WORLD = Prepared(_VISITORS)
_IN_PLACE = Prepared(_VISITORS.where(presence.c.place == bindparam("place")))
_OF_SAVE = presence.c.save == bindparam("of_save")
_MOVE = Prepared(update(presence).where(_OF_SAVE), "place")
_IS_STALE = (presence.c.id == bindparam("visit")) | (presence.c.expires <= bindparam("now"))
_CLEAR = Prepared(delete(presence).where(_OF_SAVE, _IS_STALE))
_LEASE = Prepared(insert(presence), "id", "save", "world", "place", "expires")


def visitors(connection: Connection, world: str, place: str | None, now: datetime) -> list[Visitor]:
    """By name. One with two screens has two leases, and is counted once."""
    query = _IN_WORLD if place is None else _IN_PLACE
    rows = set(query.rows(connection, world=world, place=place, now=now))
    return sorted((Visitor(*row) for row in rows), key=lambda visitor: (visitor.name, visitor.id))


def everyone(
    connection: Connection, now: datetime, most: int
) -> list[tuple[Account, str | None, str | None]]:
    """Who is connected to a server or in a game, by name, with the game and pack last moved in."""
    rank = func.row_number().over(partition_by=saves.c.account, order_by=saves.c.played.desc())
    playing = (
        select(saves.c.account, saves.c.game, saves.c.pack, rank.label("rank"))
        .select_from(presence.join(saves, presence.c.save == saves.c.id))
        .where(presence.c.expires > now)
        .subquery()
    )
    is_the_latest = (playing.c.account == accounts.c.id) & (playing.c.rank == 1)
    is_here = (accounts.c.seen > now - SEEN_LEASE) | accounts.c.id.in_(select(playing.c.account))
    query = (
        select(playing.c.game, playing.c.pack, *COLUMNS)
        .select_from(accounts.outerjoin(playing, is_the_latest))
        .where(is_here, ~accounts.c.banned)
        .order_by(accounts.c.name_key)
        .limit(most)
    )
    return [(Account(*row[2:]), row.game, row.pack) for row in connection.execute(query)]


def open_saves(connection: Connection, account: str, now: datetime) -> set[str]:
    query = (
        select(saves.c.id)
        .join(presence, presence.c.save == saves.c.id)
        .where(saves.c.account == account, presence.c.expires > now)
    )
    return set(connection.scalars(query))


def renew(connection: Connection, visit: str, save: Save, place: str, now: datetime) -> None:
    """Take out this visit's lease again, and clear away any of the save's that have lapsed."""
    _CLEAR.run(connection, of_save=save.id, visit=visit, now=now)
    _LEASE.run(
        connection, id=visit, save=save.id, world=save.world, place=place, expires=now + LEASE
    )


def move(connection: Connection, save: Save, place: str) -> None:
    _MOVE.run(connection, of_save=save.id, place=place)


def leave(connection: Connection, visit: str) -> None:
    connection.execute(delete(presence).filter_by(id=visit))


def is_open(connection: Connection, save: Save, now: datetime) -> bool:
    leases = select(presence.c.id).where(presence.c.save == save.id, presence.c.expires > now)
    return connection.execute(leases).first() is not None
