"""Where a league is broadcast, and what has been posted there."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "outlets",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("has_chat", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="outlets_pk"),
    )
    op.create_table(
        "postings",
        sa.Column("outlet", sa.Text, nullable=False),
        sa.Column("feature", sa.Text, nullable=False),
        sa.Column("message", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("outlet", "feature", name="postings_pk"),
        sa.ForeignKeyConstraint(
            ["outlet"], ["outlets.id"], "postings_outlet_fk", ondelete="CASCADE"
        ),
    )
