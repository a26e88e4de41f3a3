"""This game's state. It names content by id, and holds only what differs from the pack."""

from typing import ClassVar

from msgspec import Struct

from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.documents import Document
from pentacade.games.moonchild.schema.figures import Stat
from pentacade.games.moonchild.schema.items import GearSlot

Statuses = dict[str, int]
"""The rounds that each has left."""


class Battle(Struct, omit_defaults=True):
    foe: str
    is_boss: bool
    rating: int
    hp: int
    step: int = 0
    """How far the foe is through its plan."""
    round: int = 1
    in_second_half: bool = False
    on_ted: Statuses = {}
    on_foe: Statuses = {}
    streak: int = 0
    """Ted's hits since he last missed."""
    has_cued: bool = False
    favours: set[str] = set()
    """The paid roadies who have been cued. They don't count towards `has_cued`."""


class Ted(Document):
    """Keyed by the player. His level and his unspent points follow from `xp` and `stats`."""

    kind: ClassVar[str] = "ted"

    planet: str
    room: str
    came_from: str
    hp: int
    mp: int
    xp: int = 0
    floyds: int = 0
    stats: dict[Stat, int] = {}
    inventory: Bag = {}
    worn: dict[GearSlot, str] = {}
    """These are in the inventory too."""
    flags: set[str] = set()
    battle: Battle | None = None
    talking_to: str = ""
    turns: int = 0
    calm_steps: int = 0
    """How many more he can walk before a foe may wander in."""
    shows_dice: bool = False
    won: bool = False
    paid: set[str] = set()
    """The roadies who have had their wages."""
    retunes_free: bool = False
    """From a defeat until he next retunes."""


class Trail(Document):
    """Where a player has been and what they left there, keyed by the player."""

    kind: ClassVar[str] = "trail"

    visited: set[str] = set()
    taken: dict[str, Bag] = {}
    """The placed items that have been picked up, by room."""
    piles: dict[str, Bag] = {}
    """What has been put down, by room. The van's is its storage."""
    shelved: Bag = {}
    heard: dict[str, set[str]] = {}
    """The answers that each person has given, by room and person."""
    bosses_met: set[str] = set()
    foes_met: set[str] = set()
    hints: dict[str, int] = {}
