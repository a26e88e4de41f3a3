"""The tables, as they are today. Every change to them is also a migration."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)

REVISION = "0007"
"""The newest migration. Naming it here spares every start the import of Alembic."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Moment(TypeDecorator[datetime]):
    """A time in UTC, as microseconds since 1970, which both databases keep exactly."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MICROSECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MICROSECOND


def new_id() -> str:
    return uuid4().hex


def _owner(name: str, table: str, *, primary_key: bool = False) -> Column[str]:
    reference = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Text, reference, primary_key=primary_key, nullable=False)


metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "uq": "%(table_name)s_%(column_0_name)s_uq",
    }
)

accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("created", Moment, nullable=False),
    Column("likeness", Text, nullable=False),  # Not unique: two older names may share one.
    Column("seen", Moment, nullable=False),  # When it was last connected to a server.
    Column("guest", Boolean, nullable=False),
    Column("banned", Boolean, nullable=False),
    Column("muted", Boolean, nullable=False),
    Column("watchable", Boolean, nullable=False),
    Column("badge", Text, nullable=False),
    Index("accounts_by_likeness", "likeness"),
    Index("accounts_by_seen", "seen"),
)

credentials = Table(
    "credentials",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    _owner("account", "accounts", primary_key=True),
    Column("detail", Text, nullable=False),
    Column("claimed", Boolean, nullable=False),
    Column("used", Moment, nullable=False),
    Index("credentials_by_account", "account"),
)

worlds = Table(
    "worlds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("pack", Text, nullable=False),
    Column("realm", Text),  # Null in a private world.
    UniqueConstraint("game", "pack", "realm"),
)

saves = Table(
    "saves",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("account", "accounts"),
    Column("game", Text, nullable=False),
    Column("pack", Text, nullable=False),
    Column("slot", Integer, nullable=False),
    _owner("world", "worlds"),
    Column("seed", BigInteger, nullable=False),
    Column("release", Text, nullable=False),  # These two are as they were when the save began.
    Column("pack_digest", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("played", Moment, nullable=False),
    Column("badge", Text, nullable=False, default=""),
    UniqueConstraint("account", "game", "pack", "slot"),
)

documents = Table(
    "documents",
    metadata,
    _owner("world", "worlds", primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

journal = Table(
    "journal",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _owner("save", "saves"),
    Column("at", Moment, nullable=False),
    Column("kind", Text, nullable=False),  # start, command or wake
    Column("input", Text, nullable=False),
    Column("output", LargeBinary, nullable=False),
    Column("circumstances", Text, nullable=False, server_default=""),  # In a private world.
    Index("journal_in_order", "save", "id"),
)

receipts = Table(
    "receipts",
    metadata,
    _owner("account", "accounts", primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("reply", LargeBinary, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    _owner("world", "worlds", primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("sender", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("messages_by_sender", "sender", "at"),
)

presence = Table(
    "presence",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("save", "saves"),
    _owner("world", "worlds"),
    Column("place", Text, nullable=False),
    Column("expires", Moment, nullable=False),
    Index("presence_by_place", "world", "place"),
    Index("presence_by_save", "save"),
)

timers = Table(
    "timers",
    metadata,
    _owner("save", "saves", primary_key=True),
    Column("name", Text, primary_key=True),
    Column("due", Moment, nullable=False),
)

world_timers = Table(
    "world_timers",
    metadata,
    _owner("world", "worlds", primary_key=True),
    Column("name", Text, primary_key=True),
    Column("due", Moment, nullable=False),
)

scores = Table(
    "scores",
    metadata,
    _owner("save", "saves", primary_key=True),
    Column("board", Text, primary_key=True),
    Column("score", BigInteger, nullable=False),
    Column("at", Moment, nullable=False),
    Index("scores_by_board", "board", "score"),
)

notices = Table(
    "notices",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _owner("save", "saves"),
    Column("at", Moment, nullable=False),
    Column("text", Text, nullable=False),
    Index("notices_by_save", "save", "id"),
)

outlets = Table(
    "outlets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("channel", Text, nullable=False),
    Column("has_chat", Boolean, nullable=False),
)

postings = Table(
    "postings",
    metadata,
    _owner("outlet", "outlets", primary_key=True),
    Column("feature", Text, primary_key=True),
    Column("message", Text, nullable=False),
)
