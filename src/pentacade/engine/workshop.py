"""What the editor asks of a game, beyond its schema. One that says nothing gets forms and text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import Struct

from pentacade.engine.packs.raw import Table
from pentacade.engine.referee import Referee


@dataclass(frozen=True)
class Atlas:
    """For a game whose subject is `rooms`."""

    zone: str
    zones: str
    """The key by which rooms are grouped, and the table that it names an entry of."""
    start: tuple[str, ...]
    """The key that names the first room."""


class Brush(Struct, frozen=True):
    group: str
    label: str
    mark: str
    """Its character in the `map`. A piece whose mark is taken is given another."""
    tile: str
    piece: Any = None
    """Its line in the `legend`, if it needs one."""
    is_single: bool = False
    sets: Table = {}
    """Keys of the entry that painting with it sets."""


class Route(Struct, frozen=True):
    """What the solver makes of a painted map. Its `squares` are (column, row)."""

    answer: Literal["yes", "no", "undecided"]
    reason: str
    commands: Sequence[str] = ()
    squares: Sequence[tuple[int, int]] = ()


@dataclass(frozen=True)
class Easel:
    """For a game whose subject has a `map` of characters and a `legend`."""

    brushes: Callable[[Table, Table], list[Brush]]
    """Given the pack and the entry. The first is bare ground, and the second a wall."""
    solve: Callable[[Any, str], Route]


@dataclass(frozen=True)
class Workshop:
    subject: str | None = None
    """The table that is drawn, and from an entry of which play can start."""
    atlas: Atlas | None = None
    easel: Easel | None = None
    trial: Callable[[Referee[Any], str], Referee[Any]] = lambda referee, start: referee
    """The game, starting from that entry."""
    blanks: Mapping[str, Table] = field(default_factory=dict)
    """A new entry for each table, that loads. Its texts may use {name} and {id}."""
    make_way: Callable[[Table, str], None] = lambda tables, new: None
    """Adds to the pack whatever else a new entry of the subject needs."""
    flagged: Sequence[str] = ()
    """The tables whose ids are flags too."""
