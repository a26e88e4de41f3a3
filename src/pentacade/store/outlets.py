"""The channels to which a league is broadcast, and which message there shows which feature."""

from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update

from pentacade.store.schema import outlets, postings


class Outlet(Struct, frozen=True):
    """A community has one at most, under the community's id."""

    id: str
    channel: str
    has_chat: bool


def every(connection: Connection) -> dict[Outlet, dict[str, str]]:
    """Each with its messages, by feature."""
    found = {row.id: Outlet(*row) for row in connection.execute(select(outlets))}
    posted: dict[Outlet, dict[str, str]] = {outlet: {} for outlet in found.values()}
    for row in connection.execute(select(postings)):
        posted[found[row.outlet]][row.feature] = row.message
    return posted


def put(connection: Connection, outlet: Outlet) -> None:
    """What has been posted is remembered, unless the channel changes."""
    same = update(outlets).filter_by(id=outlet.id, channel=outlet.channel)
    if not connection.execute(same.values(has_chat=outlet.has_chat)).rowcount:
        remove(connection, outlet.id)
        row = {"id": outlet.id, "channel": outlet.channel, "has_chat": outlet.has_chat}
        connection.execute(insert(outlets), row)


def remove(connection: Connection, id: str) -> None:
    connection.execute(delete(outlets).filter_by(id=id))


def note(
    connection: Connection, outlet: Outlet, feature: str, message: str, current: Collection[str]
) -> None:
    """Features that are no longer `current` are forgotten."""
    if connection.scalar(select(outlets.c.id).filter_by(id=outlet.id, channel=outlet.channel)):
        stale = postings.c.feature.not_in(current) | (postings.c.feature == feature)
        connection.execute(delete(postings).filter_by(outlet=outlet.id).where(stale))
        row = {"outlet": outlet.id, "feature": feature, "message": message}
        connection.execute(insert(postings), row)
