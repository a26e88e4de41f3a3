"""Monsters, what they eat and where they live."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from pentacade.engine.packs.fields import (
    Change,
    Count,
    Entries,
    Entry,
    Line,
    Many,
    Model,
    NamedById,
    Positive,
    Some,
    Text,
)
from pentacade.games.womon.schema.effects import Effect
from pentacade.games.womon.schema.ids import FlavourId, NatureId, Period, QuirkId, WildId

Mood = Literal["wary", "playful", "proud"]
MOODS: tuple[Mood, ...] = get_args(Mood)
Taste = Literal["loves", "likes", "indifferent", "hates"]


class Treat(NamedById):
    flavour: FlavourId
    rich: bool = False
    price: Positive


class Nature(NamedById):
    beats: NatureId


class Quirk(NamedById):
    """How a species departs from the usual terms of an encounter."""

    about: Line
    patience: Change = 0
    temper: Change = 0
    """Added to how much it will put up with."""
    talk: Count = 100
    """Percent of the trust that talk earns."""
    excitement: Count = 1
    """What each treat adds to its temper."""
    memory: Annotated[Positive, Field(lt=100)] = 80
    """How slowly the history of a treat fades: b, as a percentage."""


class Trick(Model):
    """What it can do for the party, once in a fight."""

    name: Line
    does: Literal["mend", "stun", "pounce", "rally"]
    line: Line


class Shift(Model):
    """A change of nature, in the middle of a fight."""

    nature: NatureId
    line: Line


class Tells(Model):
    """Body language. It shows the mood without naming it."""

    wary: Some[Line]
    playful: Some[Line]
    proud: Some[Line]


class Species(NamedById):
    wild: WildId | None = None
    """The two monsters of the trial have none."""
    rank: Positive
    """A row of `figures.ranks`, from 1."""
    rare: bool = False
    nature: NatureId
    quirk: QuirkId
    loves: FlavourId
    likes: FlavourId
    hates: FlavourId
    about: Line
    sign: Line
    """What marks its trail."""
    meeting: Text
    again: Some[Line]
    tells: Tells
    relishes: Some[Line]
    spurns: Some[Line]
    leaves: Line
    tamed: Text
    at_home: Some[Line]
    """What it gets up to at the academy, once it is tamed."""
    blow: Line
    heavy_blow: Line
    shifts: Many[Shift] = ()
    """It makes the next of these after each heavy blow."""
    trick: Trick

    def taste_for(self, flavour: str) -> Taste:
        tastes: dict[str, Taste] = {self.loves: "loves", self.likes: "likes", self.hates: "hates"}
        return tastes.get(flavour, "indifferent")


class Spot(Entry):
    """Somewhere in a wild that is worth the walk."""

    sign: Line
    hours: Positive
    lines: Some[Line]
    gives: Effect
    mends: bool = False


class Wild(NamedById):
    about: Line
    periods: Some[Period]
    opens: Positive = 1
    """The first day on which it can be visited."""
    energy: Count
    intro: Some[Text]
    onward: Some[Line]
    homeward: Some[Line]
    spots: Annotated[Entries[Spot], Field(min_length=1)]


class Help(Model):
    """What a piece of kit, or a companion, does for an expedition."""

    about: Line
    hours: Count = 0
    patience: Count = 0
    temper: Count = 0
    """Added to how much a monster will put up with."""
    talk: Count = 0
    """Added to the trust that talk earns."""
    finds_rare: bool = False
    reads_moods: bool = False
    keeps_trust: bool = False
    """Whether a monster that goes untamed keeps all of its trust."""
    mends: bool = False
    """Whether the party is patched up after each fight."""
    facts: Count = 0
    """So many of a monster's tastes are learned on meeting it."""
    bounty: Count = 0
    """More groats for each rank of a monster that is tamed."""


class Kit(NamedById, Help):
    price: Count = 0
