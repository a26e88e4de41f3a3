"""What a player sees, as data with meaning. How it looks is up to each front."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

Tone = Literal[
    "plain", "title", "faint", "good", "bad", "warning", "thing", "place", "command", "player"
]
"""Why a piece of text matters. `player` is text that a person typed: never read it as markup."""


class Span(Struct, frozen=True, array_like=True):
    text: str
    tone: Tone = "plain"


class Prose(Struct, frozen=True, tag="prose"):
    """A paragraph. One that is `tight` follows the last without a gap, as in a list.

    A front with room for it may show `chat` apart from the story.
    """

    spans: tuple[Span, ...]
    tight: bool = False
    chat: bool = False


class Meter(Struct, frozen=True):
    id: str
    label: str
    value: int
    maximum: int
    tone: Tone = "good"


class Meters(Struct, frozen=True, tag="meters"):
    meters: Sequence[Meter]


class Table(Struct, frozen=True, tag="table"):
    """Rows of cells. `empty` stands in for the rows when there are none."""

    title: str
    rows: Sequence[Sequence[Span]]
    empty: str = ""


Mark = Literal["room", "shop", "stop", "haven", "danger", "pile"]


class MapRoom(Struct, frozen=True):
    """A room on the map's grid, where y grows southward.

    `exits` are the directions known to lead out of it, and `away` those that leave this map.
    Any that are `stairs` really lead up or down.
    """

    id: str
    name: str
    x: int
    y: int
    exits: tuple[str, ...]
    away: tuple[str, ...] = ()
    mark: Mark = "room"
    stairs: tuple[str, ...] = ()


class RoomMap(Struct, frozen=True, tag="room-map"):
    title: str
    rooms: Sequence[MapRoom]
    here: str


class Picture(Struct, frozen=True, tag="picture"):
    """A piece of the pack's art. A `backdrop` is scenery, which a front may repeat or omit."""

    art: str
    backdrop: bool = False


class Tile(Struct, frozen=True):
    """One square. `ground` and `look` name entries in the pack's `tiles`.

    Whatever stands on it keeps its `id` from view to view. `badge` is its one figure that
    matters most, `note` is a few characters on what stepping there would do, and `alert` marks a
    square that calls for care.
    """

    ground: str
    look: str = ""
    id: str = ""
    label: str = ""
    badge: str = ""
    note: str = ""
    alert: bool = False


class TileGrid(Struct, frozen=True, tag="tile-grid"):
    rows: Sequence[Sequence[Tile]]
    focus: tuple[int, int] = (0, 0)
    """The x and y to keep in view if the whole grid won't fit."""


SiteState = Literal["locked", "open", "done", "perfect"]


class Site(Struct, frozen=True):
    """A place on a world map, with the ids of those that its paths come from."""

    id: str
    label: str
    name: str
    x: int
    y: int
    ground: str
    state: SiteState
    after: tuple[str, ...] = ()


class WorldMap(Struct, frozen=True, tag="world-map"):
    sites: Sequence[Site]
    chosen: str


class Dial(Struct, frozen=True):
    """A figure that the player sets. `less` and `more` are commands, or empty if it can't move.

    `reading` is what it does at this value, in a few words, and `text` what it is for.
    """

    id: str
    label: str
    value: int
    maximum: int
    reading: str
    text: str
    less: str = ""
    more: str = ""


class Dials(Struct, frozen=True, tag="dials"):
    title: str
    dials: Sequence[Dial]


class Card(Struct, frozen=True):
    """Something on offer. `note` is its price or state, and `command` does what `label` says.

    `tone` is the note's, and `gauge` a percentage to be shown beside it.
    """

    title: str
    text: str = ""
    note: str = ""
    art: str = ""
    command: str = ""
    label: str = ""
    chosen: bool = False
    tone: Tone = "faint"
    gauge: int | None = None


class Cards(Struct, frozen=True, tag="cards"):
    title: str
    cards: Sequence[Card]


class Figure(Struct, frozen=True):
    """Someone on a chart. Their `name` may be a player's text."""

    name: str
    art: str = ""
    group: str = ""


class Ties(Struct, frozen=True, tag="ties"):
    """Who likes whom. `stances[a][b]` is what a thinks of b, from -2 (a foe) to 2 (a friend).

    It is None where that is not known.
    """

    title: str
    figures: Sequence[Figure]
    stances: Sequence[Sequence[int | None]]


class Countdown(Struct, frozen=True, tag="countdown"):
    """A front counts down by its own clock. `when` is for one that lacks the viewer's zone."""

    label: str
    until: datetime
    when: str


class Link(Struct, frozen=True, tag="link"):
    """A `linkable` command, offered as an address that can be sent to a friend."""

    label: str
    command: str


class Sprite(Struct, frozen=True):
    """Art to be shown in turn. The `tiny` frames are four pixels high."""

    frames: tuple[str, ...]
    tiny: tuple[str, ...]


class Racer(Struct, frozen=True):
    """It moves from where it `was` to its `distance`. `name` and `owner` may be players' text."""

    id: str
    name: str
    owner: str
    rank: int
    was: float
    distance: float
    portrait: str
    """Art of it at its best, for a scoreboard."""
    sprite: Sprite
    doing: str
    """What the sprite shows, in a word or two."""
    speed: str
    aloft: bool = False
    out: bool = False
    chaser: Sprite | None = None


class Track(Struct, frozen=True, tag="track", cache_hash=True):
    """One moment of a race against the clock, with a lane for each racer.

    All who watch get this same object, so whatever a front makes of it can be cached.
    """

    id: str
    racers: tuple[Racer, ...]
    moment: int
    moments: int
    glide: float
    """The seconds over which to show this moment's movement."""
    clock: str
    unit: str
    backdrops: tuple[str, ...]
    """Art that repeats behind the lanes, the farthest first."""
    ground: str
    """The entry in the pack's `tiles` that colours the lanes."""


Block = (
    Prose
    | Meters
    | Table
    | RoomMap
    | Picture
    | TileGrid
    | WorldMap
    | Dials
    | Cards
    | Ties
    | Countdown
    | Link
    | Track
)


class Action(Struct, frozen=True):
    """A complete command that would be accepted now.

    A `secret` one is for bots alone. One that is `featured` deserves a button even where
    there is room for only a few.
    """

    command: str
    label: str
    group: str
    key: str | None = None
    secret: bool = False
    featured: bool = False


class Beat(Struct, frozen=True):
    """Something that just happened to the thing with this id, which a front may animate."""

    kind: Literal["move", "hit", "mend"]
    subject: str
    amount: int = 0


class Sound(Struct, frozen=True):
    """How to play the view's music cue, which names one of the pack's `tunes`.

    `air` names one of its `airs`, and `mood` is for a front that plays nothing. The volume is out
    of 10, and `switch` is the command that turns it off or on.
    """

    mood: str
    air: str
    volume: int
    switch: str


class View(Struct, frozen=True):
    """The whole screen but for its log, holding only what this player may know."""

    title: str
    summary: str
    """One line on how far the player has come, for the lobby."""
    status: dict[str, Any]
    stage: Sequence[Block] = ()
    side: Sequence[Block] = ()
    hand: Cards | None = None
    """The choice before the player. The action with a card's command has its key."""
    spoken: Sequence[Block] = ()
    """The stage and the hand in words, for a front that doesn't draw it."""
    keys: Mapping[str, str] = {}
    """Keys that give a command at once, if no action has them. It may be refused, and say why."""
    keys_help: str = ""
    music: str = ""
    sound: Sound | None = None
    place: str = ""
    """Players in one place of one world see and hear each other."""
    chat: str = ""
    """The command that passes on whatever follows it as chat, if there may be anyone to hear."""
    own: str = ""
    """The id of the player's own piece, on a stage that is the same for everyone."""
    changes_at: datetime | None = None
    """When the clock alone will next change this view."""


class Reply(Struct, frozen=True):
    """The answer to a command: what happened, how things now stand, and what can be done next."""

    ok: bool
    log: Sequence[Block]
    view: View
    actions: Sequence[Action]
    beats: Sequence[Beat] = ()
    farewell: bool = False
