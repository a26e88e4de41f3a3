"""The story's frame, its goals, and what the game says when the author has not."""

from typing import Annotated

from pydantic import Field

from pentacade.engine.adventure import goals
from pentacade.engine.adventure.rooms import RoomId
from pentacade.engine.conditions import ALWAYS, Condition, ItemId, Reactions
from pentacade.engine.packs.fields import Count, Entries, Id, Many, Model, NamedById, Some, Text
from pentacade.games.moonchild.schema.places import PlanetId
from pentacade.games.moonchild.schema.verbs import VERBS, Gesture, Verb


class Commonplace(NamedById):
    """It can be examined in any room that has nothing of its name, as the floor or Ted's hair."""

    look: Text


class Story(Model):
    van: RoomId
    """A room with no planet and no exits. The story starts in it, on the first planet."""
    gear: Many[ItemId] = ()
    floyds: Count = 0
    opening: Text
    first_steps: Text
    portrait: Text | None = None
    """What Ted sees on examining himself."""
    everywhere: Entries[Commonplace] = {}
    resting: Some[Text]
    waking: Some[Text]
    level_up: Some[Text]
    won_when: Condition
    ending: Text
    epilogue: Reactions = ()
    """Every one that applies is told."""


class Deed(Model):
    """What setting the flag of this id is worth, and what the journal notes of it."""

    applause: Count = 0
    note: Text | None = None
    until: Condition | None = None
    """When the note is crossed out. By default, once the goals whose `clue` it is are done."""
    planet: PlanetId


class Goal(goals.Goal):
    """A puzzle or an errand. The journal lists it from `when` until it is `done`."""

    planet: PlanetId
    when: Condition = ALWAYS
    side: bool = False
    clue: Id | None = None
    """Of a puzzle: the flag that is set by finding the clue to it."""


class Shrugs(Model):
    """Answers for when nothing else has one. In each, {} stands for the thing's name."""

    verbs: Annotated[dict[Verb, Some[Text]], Field(min_length=len(VERBS))]
    alone: Annotated[dict[Verb, Some[Text]], Field(min_length=1)]
    """For a verb with no object."""
    use: Some[Text]
    use_on: Some[Text]
    offer: Some[Text]
    combine: Some[Text]
    talk: Some[Text]
    ask: Some[Text]
    rude: Some[Text]
    """For laying hands on a person."""
    tune: Some[Text] = ("It's near enough.",)
    """For tuning an instrument."""
    gestures: dict[Gesture, Some[Text]] = {}
