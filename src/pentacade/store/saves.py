"""Saves, and the worlds that they point to."""

from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection, bindparam, insert, select, update

from pentacade import __version__
from pentacade.store.schema import new_id, saves, worlds

_TOUCH = update(saves).where(saves.c.id == bindparam("save"))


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


def add(connection: Connection, save: Save, pack_digest: str, now: datetime) -> None:
    fields = {name: getattr(save, name) for name in Save.__struct_fields__ if name in saves.c}
    connection.execute(
        insert(saves).values(**fields, release=__version__, pack_digest=pack_digest, played=now)
    )


def touch(connection: Connection, save: Save, summary: str, now: datetime) -> None:
    connection.execute(_TOUCH, {"save": save.id, "summary": summary, "played": now})
