"""SPRQ's state. It names content by id and holds only what differs from the pack."""

from typing import ClassVar

from msgspec import Struct

from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.documents import Document


class Hero(Document):
    """A player's character, keyed by the player."""

    kind: ClassVar[str] = "hero"

    mode: str
    room: str
    came_from: str
    hp: int
    max_hp: int
    sp: int
    max_sp: int
    attack: int
    defence: int
    money: int
    level: int = 1
    xp: int = 0
    """Towards the next level."""
    points: int = 0
    inventory: Bag = {}
    flags: set[str] = set()
    wins: dict[str, int] = {}
    """How often each boss has been beaten."""
    holes: set[tuple[str, str]] = set()
    """The holes that this hero has dug or been through, and so can find again."""
    hints: dict[str, int] = {}
    shelved: Bag = {}
    """Items that an edit took out of the pack, kept in case they come back."""
    battle: "Battle | None" = None
    steps: int = 0
    calm_until: int = 0
    turns: int = 0
    """Steps walked and rounds fought."""
    won: bool = False


class Battle(Struct, omit_defaults=True):
    """A fight in progress: the foe as it now is, and what it will do next."""

    foe: str
    is_boss: bool
    hp: int
    attack: int
    defence: int
    intent: str = ""
    step: int = 0
    """How far the foe is through its plan."""
    phase: int = 0
    crowd: int = 0
    flood: int = 0
    last_blow: str = ""
    snatched: Bag = {}


class Atlas(Document):
    """What one player has done in one region, keyed by both."""

    kind: ClassVar[str] = "atlas"

    visited: set[str] = set()
    taken: dict[str, Bag] = {}
    """The placed items that have been picked up, by room."""
    piles: dict[str, Bag] = {}
    """Items that lie in a room for this player alone."""
    opened: dict[str, int] = {}
    """The step on which each room's dispenser was last opened."""


class Locker(Document):
    """What a player has stored, keyed by the player."""

    kind: ClassVar[str] = "locker"

    items: Bag = {}


class Floor(Document):
    """What everyone can find in a room, keyed by the room."""

    kind: ClassVar[str] = "floor"

    items: Bag = {}
    holes: set[str] = set()
