"""A notice board for each game."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "notices",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        sa.Column("save", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="notices_pk"),
        sa.ForeignKeyConstraint(["save"], ["saves.id"], "notices_save_fk", ondelete="CASCADE"),
    )
    op.create_index("notices_by_save", "notices", ["save", "id"])
