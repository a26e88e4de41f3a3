"""Timers that belong to a whole world, and a badge beside a name."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("badge", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "world_timers",
        sa.Column("world", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("due", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("world", "name", name="world_timers_pk"),
        sa.ForeignKeyConstraint(
            ["world"], ["worlds.id"], "world_timers_world_fk", ondelete="CASCADE"
        ),
    )
