"""Planets, their rooms, and who and what is in them."""

from functools import cached_property
from typing import Annotated

from pentacade.engine.adventure import rooms
from pentacade.engine.adventure.dialogue import Topics
from pentacade.engine.adventure.rooms import ReactionLists, RoomId
from pentacade.engine.adventure.shops import Shop
from pentacade.engine.conditions import ALWAYS, Condition
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import (
    Count,
    Entry,
    Line,
    Many,
    Percent,
    Positive,
    Text,
    refers_to,
)
from pentacade.engine.packs.look import ArtId, TileId
from pentacade.games.moonchild.schema.verbs import OnRoomVerb, OnVerb

PlanetId = Annotated[str, refers_to("planets", "planet")]
FoeId = Annotated[str, refers_to("foes", "foe")]


class Planet(Entry):
    sector: Line
    about: Line
    """For the star map."""
    at: tuple[Count, Count]
    """Its column and row there."""
    tile: TileId
    art: ArtId | None = None
    landing: RoomId
    when: Condition = ALWAYS
    """The van can fly there while this holds."""
    done: Condition
    welcome: Text
    """Said on first landing."""
    flight: Text
    """Said on later ones."""
    level: Positive
    """The level at which a player is expected to get there."""
    foes: Many[FoeId] = ()
    encounter_chance: Percent = 0
    applause_xp: Count
    applause_floyds: Count
    """What one round of applause is worth there."""

    @cached_property
    def noun(self) -> Noun:
        return Noun("planet", self.id, self.name, self.also)


class Thing(rooms.Thing):
    on: OnVerb = {}
    topics: Topics = {}
    otherwise: Text | None = None
    """The answer to any item that isn't in `given`."""
    puzzled: Text | None = None
    """The answer to being asked about anything that isn't in `topics`."""

    @property
    def speaks(self) -> bool:
        return bool(self.talk or self.topics)

    def all_reactions(self) -> ReactionLists:
        yield from super().all_reactions()
        yield from ((("on", verb), reactions) for verb, reactions in self.on.items())
        yield from ((("topics", id, "say"), topic.say) for id, topic in self.topics.items())


class Room(rooms.Room[Thing]):
    planet: PlanetId | None = None
    """The van alone has none."""
    on: OnRoomVerb = {}
    safe: bool = False
    """No foe wanders in. Shops, landings, lairs and rooms with people in are always safe."""
    foe: FoeId | None = None
    """It is waiting on the first visit."""
    boss: Annotated[str, refers_to("bosses", "boss")] | None = None
    shop: Shop | None = None

    def all_reactions(self) -> ReactionLists:
        yield from super().all_reactions()
        yield from ((("on", verb), reactions) for verb, reactions in self.on.items())
