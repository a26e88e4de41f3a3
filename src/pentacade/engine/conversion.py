"""What comes of converting a world from another program's format. Nothing is written yet."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

Table = dict[str, Any]


class Draft(Struct, frozen=True):
    """One file of a pack."""

    comment: str
    tables: dict[str, Table]


class SavedPlayer(Struct, frozen=True):
    name: str
    restore: Callable[[Any], None]
    """Takes the place of the game's `start`, in the context of a new save."""


class Conversion(Struct, frozen=True):
    game: str
    files: dict[str, Draft]
    """By path within the pack."""
    contents: str
    """As in "12 rooms and 3 items"."""
    repairs: dict[str, list[str]]
    """Each way in which the pack differs from its source, under a heading."""
    remarks: dict[str, list[str]]
    """What was kept as it was, but an author should know of."""
    players: list[SavedPlayer]
