"""Credentials, and what a server needs to know of an account."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from pentacade.store.likeness import likeness

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _add("likeness", sa.Text(), "")
    _add("seen", sa.BigInteger(), "0")
    for flag in ("guest", "banned", "muted", "watchable"):
        _add(flag, sa.Boolean(), sa.false())
    connection = op.get_bind()
    for id, name in connection.execute(sa.text("SELECT id, name FROM accounts")).all():
        change = sa.text("UPDATE accounts SET likeness = :likeness WHERE id = :id")
        connection.execute(change, {"likeness": likeness(name), "id": id})
    op.create_index("accounts_by_likeness", "accounts", ["likeness"])
    op.create_index("accounts_by_seen", "accounts", ["seen"])

    op.create_table(
        "credentials",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "id", "account", "detail")),
        sa.Column("claimed", sa.Boolean, nullable=False),
        sa.Column("used", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("kind", "id", "account", name="credentials_pk"),
        sa.ForeignKeyConstraint(
            ["account"], ["accounts.id"], "credentials_account_fk", ondelete="CASCADE"
        ),
    )
    op.create_index("credentials_by_account", "credentials", ["account"])

    op.drop_index("journal_by_save", "journal")
    op.create_index("journal_in_order", "journal", ["save", "id"])
    op.create_index("messages_by_sender", "messages", ["sender", "at"])


def _add(name: str, kind: sa.types.TypeEngine[Any], default: str | sa.False_) -> None:
    op.add_column("accounts", sa.Column(name, kind, nullable=False, server_default=default))
