"""Saves, and the worlds that they point to."""

from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, insert, select, update

from pentacade import __version__
from pentacade.store import accounts, badges
from pentacade.store.accounts import Account
from pentacade.store.prepared import Prepared
from pentacade.store.schema import journal, new_id, saves, worlds

_TOUCH = Prepared(update(saves).where(saves.c.id == bindparam("save")), "summary", "played")
_OWNER_AND_ENTRY = Prepared(
    select(
        select(func.max(journal.c.id)).where(journal.c.save == saves.c.id).scalar_subquery(),
        *accounts.COLUMNS,
    ).where(
        saves.c.id == bindparam("save"),
        saves.c.account == bindparam("account"),
        saves.c.account == accounts.COLUMNS[0],
    )
)


class Save(Struct, frozen=True):
    id: str
    account: str
    game: str
    pack: str
    slot: int
    world: str
    seed: int
    summary: str
    realm: str | None
    """The name of its world, if that is shared."""
    played: datetime


def of_account(connection: Connection, account: str) -> list[Save]:
    """The most recently played first."""
    columns = [saves.c[field] for field in Save.__struct_fields__ if field in saves.c]
    query = (
        select(*columns, worlds.c.realm)
        .join_from(saves, worlds)
        .where(saves.c.account == account)
        .order_by(saves.c.played.desc(), saves.c.slot.desc())
    )
    return [Save(**row) for row in connection.execute(query).mappings()]


def world_for(connection: Connection, game: str, pack: str, realm: str | None) -> str:
    """The id of the shared world of that name or, with no name, of a new private one."""
    if realm is not None:
        query = select(worlds.c.id).filter_by(game=game, pack=pack, realm=realm)
        if found := connection.scalar(query):
            return str(found)
    world = new_id()
    connection.execute(insert(worlds).values(id=world, game=game, pack=pack, realm=realm))
    return world


def add(connection: Connection, save: Save, pack_digest: str) -> None:
    fields = {name: getattr(save, name) for name in Save.__struct_fields__ if name in saves.c}
    connection.execute(insert(saves).values(**fields, release=__version__, pack_digest=pack_digest))


def begun_with(connection: Connection, save: Save) -> tuple[str, str]:
    """The release, and the pack's digest."""
    query = select(saves.c.release, saves.c.pack_digest).filter_by(id=save.id)
    release, pack_digest = connection.execute(query).first() or ("", "")
    return release, pack_digest


def owner_and_entry(connection: Connection, save: Save) -> tuple[Account, int] | None:
    """Its owner as of now and its newest journal entry, or None if it is no longer theirs."""
    row = _OWNER_AND_ENTRY.first(connection, save=save.id, account=save.account)
    return (Account(*row[1:]), row[0] or 0) if row else None


def hand_over(connection: Connection, giver: str, taker: str) -> None:
    """Each save becomes another slot, so that neither account loses any."""
    for save in reversed(of_account(connection, giver)):
        same_game = select(func.max(saves.c.slot)).filter_by(
            account=taker, game=save.game, pack=save.pack
        )
        slot = 1 + (connection.scalar(same_game) or 0)
        connection.execute(update(saves).filter_by(id=save.id).values(account=taker, slot=slot))
    badges.refresh(connection, taker)


def touch(connection: Connection, save: Save, summary: str, now: datetime) -> None:
    _TOUCH.run(connection, save=save.id, summary=summary, played=now)
