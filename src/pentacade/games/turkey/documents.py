"""Turkey Races' state."""

from datetime import datetime, timedelta
from typing import ClassVar, Literal

from msgspec import Struct

from pentacade.engine.documents import Document
from pentacade.games.turkey.race.entrant import Entrant, Stats
from pentacade.games.turkey.race.updates import SECONDS_APART, UPDATES

Fate = Literal["finished", "eaten", "wandered"]


class Playback(Struct, frozen=True):
    """A race's clock: it stood at `update` at the time `since`, and runs at `pace` times live."""

    since: datetime
    update: int = 0
    pace: int = 1

    @property
    def interval(self) -> timedelta:
        return timedelta(seconds=SECONDS_APART) / self.pace

    def update_at(self, now: datetime) -> int:
        return min(UPDATES, self.update + max(0, (now - self.since) // self.interval))

    def time_of(self, update: int) -> datetime:
        return self.since + (update - self.update) * self.interval


class Finish(Struct, frozen=True):
    lane: int
    inches: int
    fate: Fate


class Heat(Document):
    """All that is stored of a race, keyed by its number. A practice race is keyed by its player.

    A player's entrant has no owner's name here, since an account can be renamed or deleted.
    """

    kind: ClassVar[str] = "heat"

    seed: int
    entrants: tuple[Entrant, ...]
    playback: Playback
    number: int | None = None
    result: tuple[Finish, ...] = ()
    """From first to last, once it is over."""
    rules: str = ""
    """The stamp of the rules that gave that result."""

    def lane_of(self, entrant_id: str) -> int | None:
        return next((n for n, it in enumerate(self.entrants) if it.id == entrant_id), None)


class Tip(Struct, frozen=True):
    lane: int
    place: int
    """Where that bird lay at the time."""


class Tips(Document):
    """The winners that spectators named for a race, keyed by its number."""

    kind: ClassVar[str] = "tips"

    made: dict[str, Tip] = {}
    """By player."""


class Outing(Struct, frozen=True):
    """A line of a turkey's form."""

    race: int
    place: int
    finish: Finish
    at: datetime
    is_best: bool = False
    """Whether it beat the bird's best distance."""


class Rivalry(Struct, frozen=True):
    """How often a turkey has finished ahead of one house bird, and how often behind."""

    ahead: int = 0
    behind: int = 0


class Viewing(Struct, frozen=True):
    """The race on a player's screen. With no playback of their own, they follow the race's."""

    heat: str
    playback: Playback | None = None


class Turkey(Document):
    """A player's bird and all that it has won, keyed by the player."""

    kind: ClassVar[str] = "turkey"

    name: str
    plumage: str
    stats: Stats = Stats()
    perks: list[str] = []
    worn: list[str] = []
    cluckbucks: int = 0
    races: int = 0
    wins: int = 0
    season: str = ""
    season_wins: int = 0
    form: list[Outing] = []
    """Its last few races, the latest first."""
    furthest: int = 0
    """In inches. Read `best`, since a save may have form from before this was kept."""
    rivalries: dict[str, Rivalry] = {}
    """By the id that each house bird first had."""
    crowning_heard: str = ""
    """The last season of whose champion its owner was told on arriving."""
    is_queued: bool = False
    racing_in: int | None = None
    viewing: Viewing | None = None
    passed_over: int = 0
    """The last race that had begun when its owner chose the stable. None up to it is put on."""

    @property
    def state(self) -> str:
        return "racing" if self.racing_in else "queued" if self.is_queued else "idle"

    @property
    def best(self) -> int:
        return max([self.furthest, *(outing.finish.inches for outing in self.form)])


class Ticket(Struct, frozen=True):
    player: str
    since: datetime


class Champion(Struct, frozen=True):
    player: str
    season: str
    wins: int


class Meeting(Document):
    """What a world has one of. Only queueing, starts, finishes and crownings write it."""

    kind: ClassVar[str] = "meeting"

    pool: list[Ticket] = []
    running: list[int] = []
    last_race: int = 0
    champion: Champion | None = None
