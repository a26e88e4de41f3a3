"""What has lately happened in a save, for a screen that didn't see it."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct
from sqlalchemy import Connection

from pentacade.engine.context import ARRIVAL, DEPARTURE
from pentacade.engine.view import Block
from pentacade.store import journal
from pentacade.store.saves import Save

MOST = 50
_MOST_LETTERS = 8


class Exchange(Struct, frozen=True):
    command: str
    """Empty for what happened by itself."""
    log: Sequence[Block]


def letters(connection: Connection, save: Save) -> list[Block]:
    """The last of what others' commands have said to a player since their own last entry."""
    newest_first = reversed(journal.since(connection, save, 0, _MOST_LETTERS))
    unread = list(takewhile(lambda entry: entry.kind == "wake" and not entry.line, newest_first))
    return [block for entry in reversed(unread) for block in entry.log]


def since(
    connection: Connection, save: Save, entry: int, most: int = MOST
) -> tuple[list[Exchange], int]:
    """The last few exchanges after a journal entry, and the newest entry."""
    entries = journal.since(connection, save, entry, most)
    exchanges = [
        Exchange(each.line if each.kind == "command" else "", each.log)
        for each in entries
        if (each.line or each.log) and each.line not in (ARRIVAL.name, DEPARTURE.name, "quit")
    ]
    return exchanges, entries[-1].id if entries else entry
