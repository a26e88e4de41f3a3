"""A badge belongs to a save, so that each league can have its own champion."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("saves", sa.Column("badge", sa.Text, nullable=False, server_default=""))
    op.execute(
        "UPDATE saves SET badge = (SELECT badge FROM accounts WHERE accounts.id = saves.account) "
        "WHERE world IN (SELECT id FROM worlds WHERE realm = 'league')"
    )
