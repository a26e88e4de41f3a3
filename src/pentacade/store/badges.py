"""A badge is held by one save in a world, and shown beside its owner's name everywhere."""

from sqlalchemy import Connection, func, select, update

from pentacade.store.schema import accounts, saves

_BADGED = select(accounts.c.id).where(accounts.c.badge != "")


def award(connection: Connection, badge: str, save: str) -> None:
    """From whoever had it in that world."""
    if winner := connection.execute(select(saves).filter_by(id=save)).first():
        held = update(saves).filter_by(world=winner.world, badge=badge)
        connection.execute(held.values(badge=""))
        connection.execute(update(saves).filter_by(id=save).values(badge=badge))
        refresh(connection, *connection.scalars(_BADGED), winner.account)


def refresh(connection: Connection, *owners: str) -> None:
    """An account keeps a copy, since its name is read at every command."""
    held = select(func.max(saves.c.badge)).where(saves.c.account == accounts.c.id)
    shown = func.coalesce(held.scalar_subquery(), "")
    connection.execute(update(accounts).where(accounts.c.id.in_(owners)).values(badge=shown))
