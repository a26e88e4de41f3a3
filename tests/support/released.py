"""Stores as earlier releases left them."""

import sqlite3
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).parent.parent / "released/stores"


def restored(dump, folder):
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript(dump.read_text())
    return folder / "old.db"
