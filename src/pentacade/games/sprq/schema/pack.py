"""A whole SPRQ pack: its figures, its story, its tables, and the indexes that the rules use."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from pentacade.engine.adventure.layout import Cell, lay_out
from pentacade.engine.adventure.rooms import RoomId
from pentacade.engine.conditions import Condition
from pentacade.engine.packs.fields import (
    Count,
    Entries,
    Entry,
    Line,
    Model,
    Percent,
    Positive,
    Some,
    Text,
)
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.view import MapRoom
from pentacade.engine.words import Words, words
from pentacade.games.sprq.schema.foes import Boss, Foe
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.schema.places import Maze, Region, RegionId, Room, TransitLine


class Stats(Model):
    hp: Positive
    sp: Count
    attack: Count
    defence: Count


class Figures(Model):
    """Every number of the rules. The shipped rules.toml explains each."""

    start: Stats
    per_point: Stats
    money: Count
    capacity: Positive
    storage: Count
    xp_per_level: Positive
    block_sp: Count
    heal_sp: Count
    flee_chance: Percent
    calm_steps: Count
    outgrown_by: Positive
    restock_steps: Count
    floor_limit: Count
    hole_limit: Count


class Attack(Entry):
    """A blow that deals the player's attack plus `bonus`, learned at `level`."""

    level: Positive
    sp: Count
    bonus: Count
    text: Some[Text]


class Story(Model):
    start: RoomId
    opening: Text
    first_steps: Text
    """Said under the first room."""
    quest: Text
    """The goal, in a sentence or two."""
    won_when: Condition
    ending: Text


class Goal(Entry):
    """Something that `hint` can help with. Goals are offered by `order`, this region's first."""

    order: Count
    region: RegionId
    done: Condition
    hints: Annotated[tuple[Text, ...], Field(min_length=3, max_length=3)]


class Mode(Entry):
    about: Line


class SprqPack(Pack):
    story: Story
    figures: Figures
    modes: Annotated[Entries[Mode], Field(min_length=1)]
    """The first is the default."""
    attacks: Annotated[Entries[Attack], Field(min_length=1)]
    """The first is what `attack` does."""
    items: Entries[Item] = {}
    regions: Entries[Region]
    rooms: Entries[Room]
    foes: Entries[Foe] = {}
    bosses: Entries[Boss] = {}
    lines: Entries[TransitLine] = {}
    mazes: Entries[Maze] = {}
    goals: Entries[Goal] = {}

    @cached_property
    def default_mode(self) -> Mode:
        return next(iter(self.modes.values()))

    @cached_property
    def basic_attack(self) -> Attack:
        return next(iter(self.attacks.values()))

    @cached_property
    def item_names(self) -> frozenset[Words]:
        return frozenset(words(item.name) for item in self.items.values())

    @cached_property
    def item_rank(self) -> dict[str, int]:
        """Items are always listed in the pack's order."""
        return {item: rank for rank, item in enumerate(self.items)}

    @cached_property
    def lairs(self) -> dict[str, Room]:
        """Each boss's room, from the weakest boss to the strongest."""
        lairs = {room.boss: room for room in self.rooms.values() if room.boss}
        return {boss: lairs[boss] for boss in sorted(lairs, key=lambda id: self.bosses[id].level)}

    @cached_property
    def clues(self) -> dict[str, Boss]:
        return {boss.clue.flag: boss for boss in self.bosses.values()}

    @cached_property
    def lines_at(self) -> dict[str, list[TransitLine]]:
        lines: dict[str, list[TransitLine]] = {}
        for line in self.lines.values():
            for stop in line.stops:
                lines.setdefault(stop, []).append(line)
        return lines

    @cached_property
    def vehicles(self) -> dict[str, TransitLine]:
        return {line.vehicle: line for line in self.lines.values()}

    @cached_property
    def havens(self) -> frozenset[str]:
        return frozenset(region.respawn for region in self.regions.values())

    @cached_property
    def sources(self) -> dict[str, Room]:
        """The room where each placed item is found."""
        return {placed.item: room for room in self.rooms.values() for placed in room.items}

    @cached_property
    def grids(self) -> dict[str, dict[str, Cell]]:
        """Each region's rooms, with their cells on its map. Vehicles are on no map."""
        rooms: dict[str, list[Room]] = {region: [] for region in self.regions}
        for room in self.rooms.values():
            if room.id not in self.vehicles:
                rooms[room.region].append(room)
        return {region: lay_out(its_rooms) for region, its_rooms in rooms.items()}

    @cached_property
    def fixed_map_rooms(self) -> dict[str, MapRoom]:
        """A memo of the rooms that look the same on every player's map."""
        return {}
