"""A journal entry holds what its rule saw from outside the save, so that it can be played again."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("journal", sa.Column("circumstances", sa.Text, nullable=False, server_default=""))
