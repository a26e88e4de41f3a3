"""Messages: numbered rows in a channel, which each connection reads on from its own cursor.

Numbers count within a channel. A database sequence would not do: its numbers can commit out of
order, and a reader would step over the late one.
"""

from datetime import datetime, timedelta

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, insert, select

from pentacade.engine.context import Message
from pentacade.engine.view import Prose
from pentacade.store.saves import Save
from pentacade.store.schema import messages

KEPT_FOR = timedelta(days=1)

_THE_CHANNEL = (messages.c.world == bindparam("of_world")) & (
    messages.c.channel == bindparam("of_channel")
)
_LATEST = select(func.coalesce(func.max(messages.c.number), 0)).where(_THE_CHANNEL)
_SINCE = (
    select(messages.c.number, messages.c.sender, messages.c.body)
    .where(_THE_CHANNEL, messages.c.number > bindparam("cursor"))
    .order_by(messages.c.number)
)
_PRUNE = delete(messages).where(_THE_CHANNEL, messages.c.at < bindparam("cutoff"))


def _where(save: Save, place: str) -> dict[str, str]:
    return {"of_world": save.world, "of_channel": f"place:{place}"}


def latest(connection: Connection, save: Save, place: str) -> int:
    return int(connection.execute(_LATEST, _where(save, place)).scalar_one())


def post(connection: Connection, sender: Save, message: Message, now: datetime) -> None:
    where = _where(sender, message.place)
    row = {
        "world": sender.world,
        "channel": where["of_channel"],
        "number": latest(connection, sender, message.place) + 1,
        "sender": sender.id,
        "at": now,
        "body": msgspec.json.encode(message.text),
    }
    connection.execute(insert(messages), row)
    # Pruning only here leaves every channel its last message, so numbers never start again.
    connection.execute(_PRUNE, where | {"cutoff": now - KEPT_FOR})


def read(connection: Connection, reader: Save, place: str, cursor: int) -> tuple[list[Prose], int]:
    """What others have said since the cursor, and the new cursor."""
    rows = connection.execute(_SINCE, _where(reader, place) | {"cursor": cursor}).all()
    news = [msgspec.json.decode(row.body, type=Prose) for row in rows if row.sender != reader.id]
    return news, rows[-1].number if rows else cursor
