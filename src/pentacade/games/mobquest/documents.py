"""Mob Quest's state."""

from typing import ClassVar

from msgspec import Struct

from pentacade.engine.documents import Document
from pentacade.games.mobquest.rules.state import State


class Attempt(Struct):
    stage: str
    digest: str
    """Of the stage as it was, so that an edit can be noticed."""
    state: State
    depth: int = 0
    """How many commands can be undone."""


class Record(Document):
    """What lasts from stage to stage, keyed by the player."""

    kind: ClassVar[str] = "record"

    scores: dict[str, int] = {}
    """The best score of each stage won."""
    bonuses: set[str] = set()
    chosen: str = ""
    """The stage under the world map's cursor."""
    attempt: Attempt | None = None
    paused: Attempt | None = None
    """One that was left for the world map. It keeps until another begins."""


class Snapshot(Document):
    """The state before one command, keyed by the player and the depth.

    Each is a document of its own, so that a move costs the same however long the attempt is.
    """

    kind: ClassVar[str] = "snapshot"

    state: State
