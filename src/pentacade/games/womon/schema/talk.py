"""What conversation is made of, the player's and everyone else's."""

from typing import Annotated, Literal

from pydantic import Field

from pentacade.engine.packs.blanks import with_blanks
from pentacade.engine.packs.fields import Change, Count, Line, Model, NamedById, Positive, Some
from pentacade.games.womon.schema.ids import ResolveId

Motive = Literal[
    "liking",
    "dislike",
    "chemistry",
    "friction",
    "tastes",
    "circle",
    "cheer",
    "gloom",
    "pity",
    "gratitude",
    "grudge",
    "loyalty",
    "remorse",
    "news",
]
"""Why one person might go over to another. `social/desires.py` measures each."""

OfTwo = Annotated[Line, with_blanks("who", "whom")]
Because = Annotated[Line, with_blanks("who", "whom", "what")]


class Topic(NamedById):
    use: Line = ""
    """What the skill is good for, besides talk."""


class Manner(NamedById):
    """A way of saying things: one half of a card."""

    noun: Line
    """As in "Hal enjoys teasing"."""
    about: Line
    lines: Some[Annotated[Line, with_blanks("name", "topic")]]
    warmth: Change
    per_level: Count = 0
    """Percent of the player's level in the topic, added to its warmth."""
    change: Change = 0
    """Added to the chance of changing the topic."""
    reveals: bool = False
    lifts: Count = 0
    """What it adds to their mood."""
    least_bond: Change | None = None
    least_mood: Change | None = None
    once: bool = False
    """Whether it misfires the second time in one conversation."""


class Upshot(Model):
    """One way in which an urge can turn out."""

    lines: Some[OfTwo]
    regard: Change = 0
    """What it does to the other's regard. The doer's moves by half as much."""
    mood: Change = 0
    told: OfTwo | None = None
    """How it is told afterwards. Without this, it is soon forgotten."""


class Urge(Upshot):
    """Something that one person may want to do with another."""

    desire: Change = 0
    motives: dict[Motive, Change]
    """What each adds to the desire, for each point of it."""
    gossips: bool = False
    mends: bool = False
    """Whether it wipes out the doer's slights to the other."""
    least_regard: Change = 0
    soured: Upshot | None = None
    """What happens instead, if the other thinks less of the doer than `least_regard`."""


class Vow(NamedById):
    """A card of the pact."""

    words: Line
    costs: Annotated[dict[ResolveId, Positive], Field(min_length=1)]
    makes: dict[ResolveId, Positive] = {}
    worth: Count
