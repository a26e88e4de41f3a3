"""Backups. One is a SQLite store, whichever kind it came from, and fills either kind."""
