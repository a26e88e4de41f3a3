"""The first tables. A migration is frozen, so this one imports nothing from the schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import BigInteger, Integer, LargeBinary, Text

revision = "0001"
down_revision = None

_OWNERS = {"account": "accounts", "world": "worlds", "save": "saves"}


def _create(table: str, key: list[str], *extras: Any, **columns: Any) -> None:
    """Only a world's realm may be null. A column named for another table refers to it."""
    references = [
        sa.ForeignKeyConstraint([name], [f"{owner}.id"], f"{table}_{name}_fk", ondelete="CASCADE")
        for name, owner in _OWNERS.items()
        if name in columns
    ]
    op.create_table(
        table,
        *(sa.Column(name, kind, nullable=name == "realm") for name, kind in columns.items()),
        sa.PrimaryKeyConstraint(*key, name=f"{table}_pk"),
        *references,
        *extras,
    )


def upgrade() -> None:
    _create(
        "accounts",
        ["id"],
        sa.UniqueConstraint("name_key", name="accounts_name_key_uq"),
        id=Text,
        name=Text,
        name_key=Text,
        created=BigInteger,
    )
    _create(
        "worlds",
        ["id"],
        sa.UniqueConstraint("game", "pack", "realm", name="worlds_game_uq"),
        id=Text,
        game=Text,
        pack=Text,
        realm=Text,
    )
    _create(
        "saves",
        ["id"],
        sa.UniqueConstraint("account", "game", "pack", "slot", name="saves_account_uq"),
        id=Text,
        account=Text,
        game=Text,
        pack=Text,
        slot=Integer,
        world=Text,
        seed=BigInteger,
        release=Text,
        pack_digest=Text,
        summary=Text,
        played=BigInteger,
    )
    _create(
        "documents",
        ["world", "kind", "id"],
        world=Text,
        kind=Text,
        id=Text,
        version=Integer,
        body=LargeBinary,
    )
    _create(
        "journal",
        ["id"],
        id=BigInteger().with_variant(Integer, "sqlite"),
        save=Text,
        at=BigInteger,
        kind=Text,
        input=Text,
        output=LargeBinary,
    )
    _create("receipts", ["account", "id"], account=Text, id=Text, at=BigInteger, reply=LargeBinary)
    _create(
        "messages",
        ["world", "channel", "number"],
        world=Text,
        channel=Text,
        number=BigInteger,
        sender=Text,
        at=BigInteger,
        body=LargeBinary,
    )
    _create("presence", ["id"], id=Text, save=Text, world=Text, place=Text, expires=BigInteger)
    _create("timers", ["save", "name"], save=Text, name=Text, due=BigInteger)
    _create("scores", ["save", "board"], save=Text, board=Text, score=BigInteger, at=BigInteger)

    op.create_index("journal_by_save", "journal", ["save", "at"])
    op.create_index("presence_by_place", "presence", ["world", "place"])
    op.create_index("presence_by_save", "presence", ["save"])
    op.create_index("scores_by_board", "scores", ["board", "score"])
