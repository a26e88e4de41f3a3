"""The cast: their tastes, their voices and their stories."""

from typing import Annotated

from pydantic import Field

from pentacade.engine.packs.blanks import with_blanks
from pentacade.engine.packs.fields import Change, Count, Entry, Line, Many, Model, Some, Text
from pentacade.games.womon.schema.effects import ALWAYS, NOTHING, Condition, Effect
from pentacade.games.womon.schema.ids import (
    ActivityId,
    ChoiceId,
    CircleId,
    MannerId,
    ResolveId,
    TopicId,
    TreatId,
    UrgeId,
)
from pentacade.games.womon.schema.monsters import Help

Lines = Some[Line]
"""Ways of saying one thing. They are used in turn."""
AboutSomeone = Some[Annotated[Line, with_blanks("name")]]


class Answer(Model):
    label: Line
    say: Text
    resolve: ResolveId
    bond: Change = 3


class Chapter(Model):
    """One heart-to-heart."""

    title: Line
    text: Text
    answers: Annotated[dict[ChoiceId, Answer], Field(min_length=1)]


class Reply(Model):
    label: Line
    say: Text


class Confession(Model):
    """A date, at the end of which they say what they feel."""

    text: Text
    accept: Reply
    decline: Reply


class Voice(Model):
    """Speech alone, with no quotation marks."""

    hello: Lines
    hello_friend: Lines
    hello_cross: Lines
    topics: dict[TopicId, Lines]
    manners: dict[MannerId, Lines]
    misfire: Lines
    """For a card that was wrong for the moment."""
    stale: Lines
    unmoved: Lines
    """For a change of topic that fails."""
    leaving: Lines
    friendship: Lines
    not_yet: Lines
    """For a failed change to friendship, romance or the heart-to-heart."""
    romance: Lines
    """Someone with no `confession` declines with these."""
    likes: AboutSomeone
    dislikes: AboutSomeone
    cheer: Lines
    """From the stands, at the trial."""


class PactScenes(Model):
    opening: Text
    sealed: Text
    failed: Text


class Epilogues(Model):
    friend: Text
    partner: Text


class Favour(Model):
    """What they will ask of the player, once in a term. `ask` and `thanks` are speech alone."""

    when: Condition = ALWAYS
    ask: Line
    goal: Line
    """As the journal has it."""
    needs: Condition = ALWAYS
    takes: dict[TreatId, Count] = {}
    thanks: Line
    then: Effect = NOTHING


class Companion(Help):
    """What they are like on an expedition. Their lines are speech alone."""

    brings: Effect = NOTHING
    sets_off: Lines
    tamed: Lines
    trouble: Lines
    """For a monster that loses its temper."""


class Person(Entry):
    about: Line
    circle: CircleId
    loves: Some[TopicId]
    hates: Many[TopicId] = ()
    enjoys: MannerId
    dislikes: MannerId
    resolve: ResolveId
    """The kind that every heart-to-heart with them builds."""
    haunts: Many[ActivityId] = ()
    habits: dict[UrgeId, Change] = {}
    """Added to their desire for each urge."""
    humour: Annotated[Count, Field(le=100)] = 50
    """The chance that they wake on the better side of yesterday's mood."""
    meeting: Text
    voice: Voice
    chapters: Some[Chapter]
    confession: Confession | None = None
    favour: Favour | None = None
    companion: Companion | None = None
    pact: PactScenes
    epilogue: Epilogues
    sweetheart: Text | None = None
    """Follows their epilogue, if their confession was accepted."""
