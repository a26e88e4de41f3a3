"""The database: SQLite or PostgreSQL, through SQLAlchemy Core. It knows nothing of any game."""
