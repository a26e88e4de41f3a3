"""What spectators may know of a race. A bird is named by its lane, from 0."""

from typing import Literal

from msgspec import Struct

LANES = 5
UPDATES = 120
SECONDS_APART = 5
HALF_WAY = UPDATES // 2
FINAL_MINUTE = UPDATES - 60 // SECONDS_APART + 1
"""The first update of the final minute."""

INCHES_A_YARD = 36
INCHES_AT_ONE_MPH = 88
"""How far 1 mph goes between two updates."""

Pose = Literal[
    "ready", "running", "flying", "tumbling", "resting", "fighting", "straying", "eaten", "wandered"
]

Kind = Literal[
    "take-off",
    "gust",  # The wind lifts the hindmost bird.
    "landing",
    "tumble",  # A landing that went wrong.
    "tired",
    "attack",  # `bird` knocks `other` down.
    "distracted",
    "refocused",
    "wandered",
    "wolf",  # A wolf starts after `bird`.
    "dodged",
    "outflown",  # The wolf's quarry has taken to the air.
    "eaten",
    "lead",  # `bird` takes the lead from `other`.
    "caw",  # This and all that follow are perks at work.
    "startled",  # `bird` tumbles at the caw of `other`.
    "sprint",
    "redirect",  # `bird` sends its wolf after `other`.
    "dive",  # An attack from the air.
    "draft",  # `bird` gets its breath back behind `other`.
    "temper",
    "pardon",
]


def yards(inches: int) -> int:
    """To the nearest, wherever a distance is shown."""
    return (inches + INCHES_A_YARD // 2) // INCHES_A_YARD


def clock(updates: int) -> str:
    """So long a time, as in 2:05."""
    minutes, seconds = divmod(updates * SECONDS_APART, 60)
    return f"{minutes}:{seconds:02}"


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    kind: Kind
    bird: int
    other: int | None = None


class Position(Struct, frozen=True, array_like=True, gc=False):
    distance: int
    """In inches."""
    speed: int
    """In hundredths of a mile an hour."""
    pose: Pose

    @property
    def yards(self) -> int:
        return yards(self.distance)

    @property
    def mph(self) -> int:
        return (self.speed + 50) // 100

    @property
    def racing(self) -> bool:
        return self.pose not in ("eaten", "wandered")


class Update(Struct, frozen=True, gc=False):
    """One moment of a race. It is made before anything later is worked out."""

    number: int
    birds: tuple[Position, ...]
    """By lane."""
    order: tuple[int, ...]
    """Every lane, from the greatest distance to the least."""
    events: tuple[Event, ...] = ()
    chased: int | None = None
    """The lane with a wolf at its heels."""

    @property
    def racing(self) -> list[int]:
        """The lanes still in the race, from the leader to last place."""
        return [lane for lane in self.order if self.birds[lane].racing]


STARTING_LINE = Update(0, (Position(0, 0, "ready"),) * LANES, tuple(range(LANES)))
