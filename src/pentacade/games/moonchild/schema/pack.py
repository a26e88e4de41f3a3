"""A whole pack, and the indexes that the rules use."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from pentacade.engine.adventure import auditing
from pentacade.engine.adventure.layout import Cell, lay_out
from pentacade.engine.adventure.rooms import drawn_as
from pentacade.engine.adventure.stocked import StockedPack
from pentacade.engine.conditions import ALWAYS
from pentacade.engine.packs.fields import Entries, Id, mistakes
from pentacade.engine.packs.problems import KeyPath
from pentacade.games.moonchild.schema.fighting import Boss, Foe, Move, Roadie, Status, Trick
from pentacade.games.moonchild.schema.figures import Figures
from pentacade.games.moonchild.schema.items import Item
from pentacade.games.moonchild.schema.places import Planet, Room
from pentacade.games.moonchild.schema.story import Deed, Goal, Shrugs, Story

Fault = tuple[KeyPath, str]


class MoonchildPack(StockedPack[Item]):
    FEATS: ClassVar[Mapping[str, str]] = {
        "deed": "deeds",
        "ovation": "planets",  # All of a planet's applause is won.
        "rescue": "roadies",
        "pay": "roadies",
        "learn": "moves",  # From a teacher.
        "foil": "",  # A foe's move is cut short.
        "streak": "",  # Its figure is the hits in a row.
        "win": "",  # Its figure is the percentage of Ted's HP that is gone.
        "air-guitar": "bosses",  # Beaten with no instrument.
    }

    story: Story
    figures: Figures
    shrugs: Shrugs
    attack: Trick
    statuses: Entries[Status] = {}
    moves: Entries[Move] = {}
    roadies: Entries[Roadie] = {}
    foes: Entries[Foe] = {}
    bosses: Entries[Boss] = {}
    planets: Annotated[Entries[Planet], Field(min_length=1)]
    """In the story's order."""
    rooms: Entries[Room]
    deeds: dict[Id, Deed] = {}
    goals: Entries[Goal] = {}

    @cached_property
    def all_applause(self) -> int:
        return sum(deed.applause for deed in self.deeds.values())

    @cached_property
    def goals_in_order(self) -> list[Goal]:
        """The story's, and then the errands."""
        return sorted(self.goals.values(), key=lambda goal: (goal.side, goal.order))

    @cached_property
    def lairs(self) -> dict[str, Room]:
        """Each boss's room, planet by planet."""
        rooms = (room for planet in self.planets for room in self.rooms_on[planet])
        return {room.boss: room for room in rooms if room.boss}

    @cached_property
    def rooms_on(self) -> dict[str, list[Room]]:
        """Each planet's rooms, its landing first."""
        return {
            id: sorted(
                (room for room in self.rooms.values() if room.planet == id),
                key=lambda room: room.id != planet.landing,
            )
            for id, planet in self.planets.items()
        }

    @cached_property
    def grids(self) -> dict[str, dict[str, Cell]]:
        return {planet: lay_out(rooms) for planet, rooms in self.rooms_on.items()}

    @cached_property
    def wilds(self) -> frozenset[str]:
        """The rooms where a foe may wander in."""
        return frozenset(
            room.id
            for id, planet in self.planets.items()
            for room in self.rooms_on[id]
            if planet.foes
            and not (room.safe or room.shop or room.boss or room.id == planet.landing)
            and not any(thing.topics for thing in room.things.values())
        )

    def all_reactions(self) -> auditing.Reactions:
        yield from auditing.reactions_in(self.rooms.values())
        for item in self.items.values():
            for key, reactions in item.all_reactions():
                yield from ((("items", item.id, *key, n), it) for n, it in enumerate(reactions))

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if found := [*self._place_faults(), *self._figure_faults()]:
            raise mistakes(found)
        return self

    def _place_faults(self) -> Iterator[Fault]:
        first = next(iter(self.planets.values()))
        if first.when is not ALWAYS:
            yield ("planets", first.id, "when"), "the story starts here, so it is always open"
        for id, planet in self.planets.items():
            if self.rooms[planet.landing].planet != id:
                yield ("planets", id, "landing"), "that room is not on this planet"
        for id, room in self.rooms.items():
            if id == self.story.van and (room.planet or room.exits or room.boss or room.foe):
                yield ("rooms", id), "the van has no planet, exits, boss or foe"
            elif id != self.story.van and not room.planet:
                yield ("rooms", id), "'planet' is missing"
            if len({drawn_as(way) for way in room.exits}) < len(room.exits):
                yield ("rooms", id, "exits"), "a map draws up as north and down as south: use one"
            for way, out in room.exits.items():
                if room.planet and self.rooms[out.to].planet != room.planet:
                    yield ("rooms", id, "exits", way), "only the van leads off a planet"

    def _figure_faults(self) -> Iterator[Fault]:
        needed = [level.xp for level in self.figures.levels]
        if needed[0] or any(later <= earlier for earlier, later in pairwise(needed)):
            yield ("figures", "levels"), "'xp' must start at 0, and rise with every level"
        if any(rating.floyds[0] > rating.floyds[1] for rating in self.figures.ratings):
            yield ("figures", "ratings"), "give 'floyds' as the least and then the most"
