"""The timetable, and what can happen in it."""

from typing import Annotated, Literal

from pydantic import Field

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
    Some,
    Text,
    Times,
)
from pentacade.games.womon.schema.effects import ALWAYS, NOTHING, Condition, Effect
from pentacade.games.womon.schema.ids import ChoiceId, Period, PersonId, TopicId

Step = Literal["intro", "options", "play", "report"]


class Variant(Entry):
    teams: bool = False
    intro: Some[Text]
    well: Some[Line]
    badly: Some[Line]
    gives: Effect = NOTHING


class Activity(NamedById):
    about: Line
    periods: Some[Period]
    topic: TopicId
    energy: Count
    moves: Times
    practice: Count = 0
    """In its topic, before the style of play is counted."""
    gives: Effect = NOTHING
    bonus: Effect = NOTHING
    """If it goes well."""
    per_level: Effect = NOTHING
    """For each level in its topic after the first."""
    variants: Annotated[Entries[Variant], Field(min_length=1)]


class Style(NamedById):
    """A way of going about an activity."""

    about: Line
    lines: Some[Line]
    effort: Count = 100
    """Percent of the activity's practice."""
    odds: Change = 0
    energy: Change = 0
    moves: Annotated[Change, Field(le=100)] = 0
    caught: Percent = 0


class Choice(Model):
    label: Line
    say: Text
    then: Effect = NOTHING


class Event(Entry):
    """A special event. It happens once in a term, if at all."""

    period: Period
    step: Step
    at: Many[Id] = ()
    """Activities, wilds or `rest`. With none, any activity at the academy."""
    who: PersonId | None = None
    """Whose portrait is shown. The player must have met them, but they needn't be there."""
    when: Condition = ALWAYS
    text: Text
    choices: Annotated[dict[ChoiceId, Choice], Field(min_length=1)]
