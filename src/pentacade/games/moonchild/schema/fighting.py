"""Statuses, what Ted can do in a fight, and who he does it to."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from pentacade.engine.conditions import ALWAYS, NOTHING, Condition, Effect, ItemId
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import (
    Change,
    Count,
    Entries,
    Entry,
    Id,
    Line,
    Many,
    Model,
    NamedById,
    Percent,
    Positive,
    Some,
    Text,
    did_you_mean,
    mistakes,
    refers_to,
)
from pentacade.engine.packs.look import ArtId
from pentacade.games.moonchild.schema.figures import ByStat

StatusId = Annotated[str, refers_to("statuses", "status")]
Hits = Annotated[Count, Field(le=20)]


class Status(NamedById):
    """It works the same on Ted and on a foe."""

    text: Line
    rounds: Positive
    helps: bool = False
    """One that doesn't can be cured."""
    power: Change = 0
    """A percentage added to ATKBNS."""
    guard: Percent = 0
    """The share of all damage that it keeps off."""
    ache: Count = 0
    """Damage each round, as a percentage of the other side's strength."""
    strips_def: bool = False
    silences: bool = False
    """No moves that cost MP."""
    stuns: bool = False
    """A foe's move comes to nothing."""


class Trick(Model):
    """What a move, a snack or a roadie does."""

    text: Some[Text]
    hits: Hits = 0
    weight: Count = 100
    """The percentage of ATK and the instrument that goes into each hit's ATKBNS."""
    mojo: Count = 0
    """The same, of MOJO."""
    heals: Percent = 0
    """Of max HP."""
    heals_per_mojo: Count = 0
    restores: Percent = 0
    """Of max MP."""
    drains: Count = 0
    """The percentage of the damage dealt that Ted gains as HP."""
    recoil: Percent = 0
    """The percentage of max HP that it costs him. It never takes his last."""
    cures: bool = False
    interrupts: bool = False
    inflicts: StatusId | None = None
    gains: StatusId | None = None

    @property
    def works_at_peace(self) -> bool:
        return bool(self.heals or self.restores) and not self.hits


class Move(Entry, Trick):
    about: Line
    cost: Count
    """MP for each of Ted's levels, so that it is always the same share of his max MP."""
    level: Positive = 1
    flag: Id | None = None
    """If given, the move is learned when this is set, from a teacher."""

    @cached_property
    def noun(self) -> Noun:
        return Noun("move", self.id, self.name, self.also)


class Wages(Model):
    """A roadie's back pay."""

    cost: Positive
    say: Text


class Roadie(Entry):
    """Rescued when the flag of their id is set."""

    job: Line
    about: Line
    """What their cue does."""
    cue: Trick
    wages: Wages | None = None
    """Once they are paid, their cue doesn't count as the fight's one."""

    @cached_property
    def noun(self) -> Noun:
        return Noun("roadie", self.id, self.name, self.also)


class FoeMove(NamedById):
    text: Some[Text]
    tell: Text | None = None
    """Said on the round before, of a move that calls for an answer."""
    power: Count = 100
    hits: Hits = 1
    heals: Percent = 0
    saps: Percent = 0
    """The share of Ted's max MP that a hit costs him."""
    inflicts: StatusId | None = None
    gains: StatusId | None = None
    slow: bool = False
    """If so, a trick that `interrupts` cancels it."""
    broken_by: Percent = 0
    """Dealing this share of the foe's max HP in the round before it cancels it."""
    gamble: Percent = 0
    """If given, LUK decides whether it hits Ted, or costs the foe this share of its max HP."""
    foiled: Text = "It comes to nothing."


class Foe(Entry):
    art: ArtId | None = None
    offset: Change = 0
    """Its rating is Ted's level plus this."""
    hp: Positive = 100
    stats: ByStat = {}
    """Percentages of its rating's stats, for any in which it departs from them."""
    look: Text
    meeting: Some[Text]
    """The first is for the first time."""
    beaten: Some[Text]
    moves: Annotated[Entries[FoeMove], Field(min_length=1)]
    plan: Many[Id] = ()
    """Its moves, round and round. By default, each in turn."""
    drops: Many[ItemId] = ()

    @cached_property
    def noun(self) -> Noun:
        return Noun("foe", self.id, self.name, (*self.also, "foe", "enemy"))

    @model_validator(mode="after")
    def _plans_its_own_moves(self) -> Self:
        if strays := [move for move in self.all_plans() if move not in self.moves]:
            cause = f"there is no move '{strays[0]}'{did_you_mean(strays[0], self.moves)}"
            raise mistakes([(("plan",), cause)])
        return self

    def all_plans(self) -> tuple[str, ...]:
        return self.plan


class SecondHalf(Model):
    """What a boss says and does from half its HP."""

    text: Text
    plan: Some[Id]


class Groove(Model):
    """Ted's ATKBNS is `start` percent, and `step` more for each hit in a row, up to `most`."""

    start: Count
    step: Count
    most: Count
    stings: Percent = 0
    """The share of his max HP that each miss costs him."""
    stumble: Text


class Boss(Foe):
    """Beating it sets the flag of its id."""

    when: Condition = ALWAYS
    """It fights as soon as Ted is in its room and this holds."""
    then: Effect = NOTHING
    trait: Line
    """How it differs, in a few words that stay on the screen."""
    advice: Text
    """Said after losing to it."""
    builds: Count = 0
    """The percentage that its moves' power gains each round."""
    second_half: SecondHalf | None = None
    groove: Groove | None = None
    drowns: Percent = 0
    """Against it, ATK and the instrument count for this much less, and MOJO for this much more."""
    evens_out: Count | None = None
    """No stat of Ted's counts for more than this much above his lowest."""

    def all_plans(self) -> tuple[str, ...]:
        return (*self.plan, *(self.second_half.plan if self.second_half else ()))
