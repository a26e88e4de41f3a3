"""Messages: numbered rows in a channel, which each connection reads on from its own cursor.

Numbers count within a channel. A database sequence would not do: its numbers can commit out of
order, and a reader would step over the late one.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from pentacade.engine.view import Prose
from pentacade.store.prepared import Prepared
from pentacade.store.schema import messages

KEPT_FOR = timedelta(days=1)

ERASED = b""
"""The body of a message that is no longer to be read. The row stays, to keep the count."""

_THE_CHANNEL = (messages.c.world == bindparam("of_world")) & (
    messages.c.channel == bindparam("of_channel")
)
_IS_OLD = messages.c.at < bindparam("cutoff")
_LAST = select(func.coalesce(func.max(messages.c.number), 0)).where(_THE_CHANNEL)
_LATEST, _LATEST_BEFORE = Prepared(_LAST), Prepared(_LAST.where(_IS_OLD))
_POST = Prepared(insert(messages), "world", "channel", "number", "sender", "at", "body")
_SINCE = Prepared(
    select(messages.c.number, messages.c.sender, messages.c.at, messages.c.body)
    .where(_THE_CHANNEL, messages.c.number > bindparam("cursor"), messages.c.body != ERASED)
    .order_by(messages.c.number)
)
PRUNED_EVERY = 16
# Only the oldest few are looked at, or a post would cost more as its channel grew.
_FIRST_TO_KEEP = (
    select(func.min(messages.c.number) + 2 * PRUNED_EVERY).where(_THE_CHANNEL).correlate(None)
)
_PRUNE = Prepared(
    delete(messages).where(
        _THE_CHANNEL, _IS_OLD, messages.c.number < _FIRST_TO_KEEP.scalar_subquery()
    )
)
_PROSE = msgspec.json.Decoder(Prose)


class Channel(NamedTuple):
    of_world: str
    of_channel: str


class Post(Struct, frozen=True):
    number: int
    sender: str
    at: datetime
    text: Prose


def of_place(world: str, place: str) -> Channel:
    return Channel(world, f"place:{place}")


def latest(connection: Connection, channel: Channel, before: datetime | None = None) -> int:
    query = _LATEST if before is None else _LATEST_BEFORE
    [(number,)] = query.rows(connection, **channel._asdict(), cutoff=before)
    return int(number)


def post(connection: Connection, channel: Channel, sender: str, text: Prose, now: datetime) -> None:
    number = latest(connection, channel) + 1
    row = {
        "world": channel.of_world,
        "channel": channel.of_channel,
        "number": number,
        "sender": sender,
        "at": now,
        "body": msgspec.json.encode(text),
    }
    _POST.run(connection, **row)
    if number % PRUNED_EVERY == 0:  # Here as well as in `prune`, since local play has no upkeep.
        _PRUNE.run(connection, **channel._asdict(), cutoff=now - KEPT_FOR)


def read(connection: Connection, channel: Channel, cursor: int) -> list[Post]:
    rows = _SINCE.rows(connection, **channel._asdict(), cursor=cursor)
    return [Post(number, sender, at, _PROSE.decode(body)) for number, sender, at, body in rows]


def prune(connection: Connection, now: datetime) -> None:
    """Every channel keeps its last row, if only an erased one, so numbers never start again."""
    is_old, later = messages.c.at < now - KEPT_FOR, messages.alias()
    is_followed = select(later).where(
        later.c.world == messages.c.world,
        later.c.channel == messages.c.channel,
        later.c.number > messages.c.number,
    )
    connection.execute(delete(messages).where(is_old, is_followed.exists()))
    connection.execute(
        update(messages).where(is_old, messages.c.body != ERASED).values(sender="", body=ERASED)
    )
