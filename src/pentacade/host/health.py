"""Whether a move could be saved just now."""

from datetime import datetime, timedelta
from secrets import token_bytes

from sqlalchemy import Connection, delete, insert, select

from pentacade.host.clerk import Clerk
from pentacade.host.lookout import lobby_channel
from pentacade.store.schema import documents, new_id

_TRIAL_BYTES = 32_768
"""More than a command writes, or it might fit where a command doesn't."""
_TRIED_EVERY = timedelta(minutes=1)


async def check(clerk: Clerk) -> None:
    """Raises Unavailable if not.

    A full disk can still be read, so only a write will tell. Anyone may ask, so one is tried only
    after trouble, or now and then.
    """
    if clerk.found_sound and abs(clerk.clock() - clerk.found_sound) < _TRIED_EVERY:
        await clerk.transact(lambda db, _: db.scalar(select(1)))
    else:
        clerk.found_sound = await clerk.transact(_write_and_erase)


def _write_and_erase(connection: Connection, now: datetime) -> datetime:
    key = {"world": lobby_channel(connection).of_world, "kind": "trial", "id": new_id()}
    connection.execute(insert(documents).values(**key, version=1, body=token_bytes(_TRIAL_BYTES)))
    connection.execute(delete(documents).filter_by(**key))
    return now
