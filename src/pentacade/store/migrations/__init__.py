"""Alembic's migrations. This is imported only when a store isn't at today's revision."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


def revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Runs inside the caller's transaction, so a crash leaves the old schema whole."""
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
