"""SPRQ's state. It names content by id and holds only what differs from the pack."""

from datetime import datetime
from typing import ClassVar

from msgspec import Struct, field

from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.dice import Dice
from pentacade.engine.documents import Document


class Hero(Document):
    """A player's character, keyed by the player."""

    kind: ClassVar[str] = "hero"

    mode: str
    """Its id, or any of its names."""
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
    has_given: bool = False
    """Whether anything has been dropped, or passed to another player."""
    gave_and_left: set[str] = set()
    """The modes in which this save's last character did so, and beat no boss."""

    # 1.0 and 1.1.
    lockers: list[str] = []
    """The shops at which something has been stored, the latest last."""
    approach: "Approach | None" = None
    counts_turns: bool = False

    # Co-op.
    mates: list[str] = []
    """The rest of the party. Each member has the list, so none outlasts its members' saves."""
    party: str = ""
    """The `Party` of an older save, until a member next arrives."""
    invited: str = ""
    melee: str = ""
    """The shared fight that takes the place of `battle`."""
    trade: "Trade | None" = None
    terms: int = 0
    """The number of the last terms of trade that were put."""

    run: "Run | None" = None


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
    charge: int = 0
    last_blow: str = ""
    items_used: bool = False
    snatched: Bag = {}
    scale: int = 100
    """Percent of the foe's HP, for the size of the party."""
    slack: int = 0
    """Hundredths of a point by which `hp` was rounded up, when the party last changed."""
    copies: int = 1
    rounds: int = 0
    since: datetime | None = None
    """With `rounds`, what the pressure gauge is read from."""


class Approach(Struct, omit_defaults=True):
    """A boss's opening delay. It ends at a time, if it has one, or else on the turn that is due."""

    boss: str
    copies: int
    due: int
    until: datetime | None = None


class Stand(Struct, omit_defaults=True):
    """What a hero has done this round, for the foe to answer."""

    dealt: int = 0
    blocked: bool = False
    stung: bool = False


class Fighter(Struct, omit_defaults=True):
    stand: Stand | None = None
    took_part: bool = False
    is_idle: bool = False
    snatched: Bag = {}


class Melee(Document):
    """A shared fight."""

    kind: ClassVar[str] = "melee"

    battle: Battle
    dice: Dice
    fighters: dict[str, Fighter]
    deadline: datetime | None = None


class Party(Document):
    """Only older saves have one."""

    kind: ClassVar[str] = "party"

    members: list[str] = []


class Goods(Struct, omit_defaults=True):
    items: Bag = {}
    money: int = 0


class Trade(Struct, omit_defaults=True):
    """One player's side of it. The goods stay in their pockets until both accept."""

    partner: str
    goods: Goods = field(default_factory=Goods)
    is_accepted: bool = False


class ScoreSheet(Struct):
    seed: int
    minutes: int
    money: int
    bosses: int
    score: int
    won: bool


class Run(Struct, omit_defaults=True):
    seed: int
    minutes: int
    ends_at: datetime | None = None
    """None until the first step."""
    last: ScoreSheet | None = None
    """That of the run before, until this one begins."""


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
    beaten: dict[str, str] = {}
    """The foe last beaten in each room, where a wall can bring it back."""


class Locker(Document):
    """What a player has stored, keyed by the player and, if each has its own, the shop."""

    kind: ClassVar[str] = "locker"

    items: Bag = {}


class Floor(Document):
    """What everyone can find in a room, keyed by its place."""

    kind: ClassVar[str] = "floor"

    items: Bag = {}
    holes: set[str] = set()


class Market(Document):
    """When prices began to rise. A world has one at most, and it never changes."""

    kind: ClassVar[str] = "market"

    opened: datetime
