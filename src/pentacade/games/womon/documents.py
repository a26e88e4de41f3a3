"""What a save holds: a locker, and three documents for each of its characters."""

from typing import ClassVar, Literal

from msgspec import Struct, field

from pentacade.engine.documents import Document
from pentacade.games.womon.schema.ids import Period
from pentacade.games.womon.schema.monsters import Mood
from pentacade.games.womon.states import State

Tally = dict[str, int]
Deed = Literal["kindness", "slight", "cheating", "flirting"]


class Reading(Struct, omit_defaults=True):
    kind: Literal["book", "scroll", "spell"]
    id: str
    gestures: int = 0
    """How many have been made rightly so far."""


class Locker(Document):
    """What a save's characters share."""

    kind: ClassVar[str] = "locker"

    characters: int = 1
    current: int = 1
    aside: State | None = None
    reading: Reading | None = None
    volume: int = 0
    tips: bool = True
    tipped: set[str] = set()


class Tie(Struct, omit_defaults=True):
    """What has passed between the player and one person."""

    is_met: bool = False
    known: set[str] = set()
    """The topics and manners for which their taste is known."""
    chapters: int = 0
    resolve: Tally = {}
    sparks: int = 0
    is_settled: bool = False
    """Whether the question of romance has been answered."""
    heart_from: int = 0
    """The first day on which there can be another heart-to-heart."""
    pact_from: int = 0
    expedition_from: int = 0
    spare_warmth: int = 0
    """What has yet to add up to a point of bond."""
    favour: Literal["unasked", "asked", "done"] = "unasked"


class Gift(Struct, array_like=True):
    """A monster's history of one treat, and the turn on which it was last given."""

    history: float
    turn: int


class Acquaintance(Struct, omit_defaults=True):
    """A monster, and the bestiary's page on it."""

    meetings: int = 0
    moves: int = 0
    trust: int = 0
    gifts: dict[str, Gift] = {}
    flavours: set[str] = set()
    moods: set[Mood] = set()
    knows_nature: bool = False
    tamed_on: int = 0
    practice: int = 0


class Talk(Struct, omit_defaults=True):
    """One conversation. `worn` counts the moves made on each topic and in each manner."""

    topic: str
    warmth: int = 0
    worn: Tally = {}
    walked_off: bool = False


class Scene(Struct, omit_defaults=True):
    """How far the people in one place have got with each other."""

    previous: set[tuple[str, str, str]] = set()
    rounds: int = 0
    is_over: bool = False
    pairs: list[tuple[str, str]] = []


class Pact(Struct, omit_defaults=True):
    """Each list and tally is the player's, then the partner's."""

    hands: tuple[list[str], list[str]]
    made: tuple[list[str], list[str]]
    resolve: tuple[Tally, Tally]
    round: int = 1


class Trail(Struct, array_like=True):
    kind: Literal["monster", "spot"]
    id: str
    hours: int


class Encounter(Struct, omit_defaults=True):
    species: str
    patience: int
    moves: int = 0
    temper: int = 0
    mood: Mood = "wary"
    tell: str = ""
    talked: int = 0
    """How often it has been won over by talk since its last treat."""


class Fight(Struct, omit_defaults=True):
    species: str
    fury: int
    selected: str
    target: str
    round: int = 0
    winded: str = ""
    is_staggered: bool = False
    rally: int = 0
    tricked: set[str] = set()


class Outing(Struct, omit_defaults=True):
    """One block of the day, or the trial, while it lasts."""

    place: str
    before: Tally = {}
    """The player's figures at its start."""
    had_event: bool = False
    cast: set[str] = set()
    news: list[str] = []
    """For the report."""

    # At the academy.
    variant: str = ""
    company: list[str] = []
    teammate: str = ""
    style: str = ""
    was_caught: bool = False
    shadow: str = ""
    half_moves: int = 0
    shadow_moves: int = 0
    hand: list[tuple[str, str]] = []
    facing: str = ""
    talks: dict[str, Talk] = {}
    is_charmed: bool = False
    scene: Scene = field(default_factory=Scene)
    pact: Pact | None = None

    # In the field.
    kit: str = ""
    companion: str = ""
    hours: int = 0
    trails: list[Trail] = []
    followed: set[str] = set()
    wounds: Tally = {}
    encounter: Encounter | None = None
    fight: Fight | None = None


class Interruption(Struct, array_like=True):
    event: str
    resume: State


class Shelf(Struct, omit_defaults=True):
    """Whatever an edited pack no longer has. It is kept, in case the edit is undone."""

    treats: Tally = {}
    scrolls: Tally = {}
    books: dict[str, bool] = {}
    spells: dict[str, bool] = {}
    ties: dict[str, Tie] = {}
    monsters: dict[str, Acquaintance] = {}
    partner: str = ""
    sweetheart: str = ""


class Tamer(Document):
    """One character's term."""

    kind: ClassVar[str] = "tamer"

    salt: int
    """Where this term starts in each list of wordings."""
    beast: tuple[str, str, str]
    """The flavours that the trial's beast loves, likes and hates."""
    state: State = State.INTRO
    page: int = 0
    name: str = ""
    face: str = ""
    past: str = ""

    day: int = 1
    period: Period = "morning"
    plan: dict[Period, str] = {}
    planning: Period = "morning"
    expected: dict[str, list[str]] = {}
    """Who will be at each activity today."""
    visits: Tally = {}
    at_dawn: Tally = {}
    outing: Outing | None = None
    interruption: Interruption | None = None
    events: set[str] = set()
    flags: set[str] = set()

    energy: int = 0
    groats: int = 0
    practice: Tally = {}
    treats: Tally = {}
    scrolls: Tally = {}
    books: dict[str, bool] = {}
    """Each with whether it has been studied."""
    spells: dict[str, bool] = {}
    """Each with whether it is known by heart."""
    casts: int = 0
    """Today's."""

    ties: dict[str, Tie] = {}
    partner: str = ""
    sweetheart: str = ""
    monsters: dict[str, Acquaintance] = {}
    party: list[str] = []
    """Every monster tamed. The first few go on expeditions."""

    marks: Tally = {}
    ending: str = ""
    shelf: Shelf = field(default_factory=Shelf)


class Memory(Struct, omit_defaults=True):
    """Something that was done, and that people may pass on or act upon."""

    day: int
    who: str
    whom: str
    kind: Deed
    told: str
    known_to: set[str]
    settled_by: set[str] = set()


class Society(Document):
    """The cast's inner lives."""

    kind: ClassVar[str] = "society"

    regard: dict[str, Tally] = {}
    """What each thinks of each, the player included, from -100 to 100."""
    chemistry: dict[str, Tally] = {}
    mood: Tally = {}
    memories: list[Memory] = []
    standing: dict[str, Literal["friends", "foes"]] = {}
    """What was last announced of each pair."""
    news: list[str] = []
    """What has gone on today out of the player's sight."""


class Heard(Document):
    """How often each list of wordings has been used, by a checksum of its first."""

    kind: ClassVar[str] = "heard"

    counts: Tally = {}
