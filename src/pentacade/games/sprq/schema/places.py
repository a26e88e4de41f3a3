"""Regions, rooms, and what can stand in a room."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from pentacade.engine import conditions
from pentacade.engine.adventure import rooms
from pentacade.engine.adventure.rooms import Exit, RoomId
from pentacade.engine.adventure.shops import Shop
from pentacade.engine.conditions import ItemId
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import (
    Count,
    Entry,
    Many,
    Model,
    Percent,
    Positive,
    Some,
    Text,
    mistakes,
    refers_to,
    short_for,
)
from pentacade.engine.packs.look import ArtId

RegionId = Annotated[str, refers_to("regions", "region")]
FoeId = Annotated[str, refers_to("foes", "foe")]


class Region(Entry):
    welcome: Text
    """Said on the first visit."""
    level: Positive
    """The level that it is meant for. A player well below it is warned."""
    respawn: RoomId
    """Where the fallen wake. Walking in also restores HP and SP."""
    waking: Text
    resting: Text
    foes: Many[FoeId] = ()
    encounter_chance: Percent = 0
    art: ArtId | None = None


class Dispenser(Model):
    """Makes one of a room's things something to `open`."""

    thing: str
    text: Text
    empty: Text
    gives: Annotated[dict[ItemId, Positive], Field(min_length=1)]
    """Items, each as likely as its weight."""


class Maze(Entry):
    start: RoomId
    lost: Some[Text]


class TransitLine(Entry):
    vehicle: RoomId
    """A room with no exits of its own. It opens on every destination."""
    stops: Some[RoomId]
    """Where it can be boarded."""
    destinations: Many[RoomId] = ()
    """Where it can be left, if not at just its stops."""
    fare: Count
    boarding: Some[Text]

    @cached_property
    def noun(self) -> Noun:
        return Noun("line", self.id, self.name, self.also)

    @property
    def goes_to(self) -> tuple[str, ...]:
        return self.destinations or self.stops


class Reaction(conditions.Reaction):
    with_errands: Text | None = None
    """Said instead in a mode with errands, where advice on weaknesses and blocking is no use."""


Reactions = Many[Annotated[Reaction, short_for("say")]]


class Thing(rooms.Thing):
    look: Reactions
    talk: Reactions = ()
    use: Reactions = ()
    given: dict[ItemId, Reactions] = {}  # type: ignore[assignment]  # It is never written to.


class Room(rooms.Room[Thing]):
    region: RegionId
    passages: Many[Annotated[Exit, short_for("to")]] = ()
    """Exits with no direction, each taken by typing the name of the room that it leads to."""
    safe: bool = False
    """No foe wanders in. Shops, stops, lairs and respawns are safe unless they list `foes`."""
    foes: Many[FoeId] = ()
    """Those that wander in here, in place of the region's."""
    ambush: FoeId | None = None
    """A foe that is waiting on the first visit."""
    boss: Annotated[str, refers_to("bosses", "boss")] | None = None
    maze: Annotated[str, refers_to("mazes", "maze")] | None = None
    shop: Shop | None = None
    locker: bool = False
    """Whether storage can be reached here, as it can at any shop."""
    dispenser: Dispenser | None = None
    spawner: ItemId | None = None
    """An item that appears whenever somebody walks in and none is lying here."""

    @cached_property
    def ways_out(self) -> tuple[tuple[str, Exit], ...]:
        """Each exit with its direction, then each passage with none."""
        return (*self.exits.items(), *(("", passage) for passage in self.passages))

    @property
    def has_storage(self) -> bool:
        return self.locker or self.shop is not None

    @model_validator(mode="after")
    def _is_on_the_level(self) -> Self:
        if steep := [way for way in self.exits if way not in rooms.STEPS]:
            raise mistakes([(("exits", steep[0]), "SPRQ's ways run north, south, east or west")])
        return self
