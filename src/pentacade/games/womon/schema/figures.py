"""The numbers that tune a term."""

from typing import Annotated

import pydantic

from pentacade.engine.packs.fields import Change, Count, Many, Model, Percent, Positive, Some, Times
from pentacade.games.womon.schema.monsters import Taste


class Days(Model):
    term: Annotated[Positive, pydantic.Field(le=365)]
    """The trial is on the last."""
    energy: Positive
    sleep: Count
    nap: Count
    levels: Some[Positive]
    """The practice that each level of a skill takes."""
    odds: Percent
    odds_per_level: Count
    odds_per_teammate: Count
    """For a teammate who loves the topic. One who hates it takes as much off."""
    event_chance: Percent
    book_energy: Count
    book_practice: Count


class Shadowing(Model):
    moves: Times
    effort: Count


class Talk(Model):
    hand: Positive
    loved: Change
    hated: Change
    enjoyed: Change
    disliked: Change
    misfire: Change
    fresh_for: Count
    """How many moves a topic lasts before it goes stale."""
    change: Percent
    change_per_point: Count
    """For each point of warmth, and each level in the new topic."""
    going_well: Positive
    walks_off: Change
    personal: Change
    """The warmth of a move on friendship or romance."""
    friend: Positive
    """The regard from which two people are friends. As far below nothing, they are foes."""
    slows_from: Many[Count] = ()
    """From each of these bonds on, a point more takes one more point of warmth."""
    chapters: Some[Count]
    """The bond that each heart-to-heart takes."""
    heart: Percent
    heart_wait: Positive
    """Days, from one with a person to the next."""
    heart_when_close: Count
    rebuff: Count
    mild_rebuff: Count
    sparks: Positive
    """How many moves on romance lead to a confession."""


class Pact(Model):
    chapters: Count
    rounds: Positive
    hand: Positive
    goal: Positive
    wait: Count
    """Days, before one that failed can be tried again."""
    rebuff: Count


class Rank(Model):
    trust: Positive
    patience: Positive
    temper: Positive
    fury: Positive
    health: Positive
    power: Positive


class Field(Model):
    hours: Positive
    liking: dict[Taste, tuple[Count, Count]]
    """For a plain treat, and for a rich one."""
    talk: Count
    trust_kept: Percent
    party: Positive
    health: Positive
    health_per_level: Count
    power: Positive
    partner_health: Positive
    partner_power: Positive
    monster_levels: Some[Positive]
    bounty: Count
    """Groats for each rank of a monster that is tamed."""
    companion_bond: Count = 12
    """The bond from which someone will come on an expedition."""
    companion_wait: Count = 4
    """Days, before they will come on another."""
    shared_taming: Count = 3
    """The bond that a companion gains from seeing a monster tamed."""


class Marks(Model):
    per_rank: Count
    """For each rank of each monster tamed in the term."""
    fieldwork: Count
    bout: Count
    taming: Count
    cheers: Count
    """How many friends can each win the player one more move."""


class Figures(Model):
    days: Days
    shadowing: Shadowing
    talk: Talk
    pact: Pact
    field: Field
    ranks: Some[Rank]
    marks: Marks
