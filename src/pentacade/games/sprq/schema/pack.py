"""A whole SPRQ pack: its figures, its story, its tables, and the indexes that the rules use."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Self, get_args

from pydantic import Field, model_validator

from pentacade.engine.adventure import goals
from pentacade.engine.adventure.layout import Cell, lay_out
from pentacade.engine.adventure.rooms import RoomId
from pentacade.engine.adventure.stocked import StockedPack
from pentacade.engine.conditions import ALWAYS, Condition, Facts
from pentacade.engine.packs.fields import (
    Count,
    Entries,
    Entry,
    Model,
    Percent,
    Positive,
    Some,
    Text,
    mistake,
)
from pentacade.engine.packs.look import ArtId
from pentacade.engine.view import MapRoom, Mark
from pentacade.games.sprq.schema.colour import Gesture, GestureVerb, Surrounding
from pentacade.games.sprq.schema.errands import BossId, Errand
from pentacade.games.sprq.schema.foes import Boss, Foe
from pentacade.games.sprq.schema.items import Item, Power
from pentacade.games.sprq.schema.modes import Hosting, Mode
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
    won_when: Condition = ALWAYS
    """It goes with `ending`. A world that has neither is never won, and is only for exploring."""
    ending: Text | None = None
    """Said on winning."""
    won_art: ArtId | None = None
    """The backdrop from then on, in place of each region's."""

    @property
    def has_ending(self) -> bool:
        return self.ending is not None

    def is_won_by(self, hero: Facts) -> bool:
        return self.has_ending and self.won_when.holds(hero)

    @model_validator(mode="after")
    def _ends_or_does_not(self) -> Self:
        if self.has_ending != ("won_when" in self.model_fields_set):
            missing = "won_when" if self.has_ending else "ending"
            raise mistake(f"'{missing}' is missing; give both 'won_when' and 'ending', or neither")
        return self


class Goal(goals.Goal):
    """Something that `hint` can help with. Goals are offered by `order`, this region's first."""

    region: RegionId


class SprqPack(StockedPack[Item]):
    FEATS: ClassVar[Mapping[str, str]] = {
        "boss": "bosses",  # The figure is how many levels it has on the hero.
        "bare-handed": "bosses",  # Beaten with no item used in the fight.
        "interrupt": "",  # The foe or boss whose move was stopped.
        "ride": "lines",
        "thank": "lines",
        "secret": "rooms",  # Entered by a hidden exit.
        "dig": "rooms",  # Each end of a hole.
        "flag": "",
        "win": "modes",
    }

    story: Story
    figures: Figures
    modes: Annotated[Entries[Mode], Field(min_length=1)]
    """The first is the default."""
    attacks: Annotated[Entries[Attack], Field(min_length=1)]
    """The first is what `attack` does."""
    regions: Entries[Region]
    rooms: Entries[Room]
    foes: Entries[Foe] = {}
    bosses: Entries[Boss] = {}
    lines: Entries[TransitLine] = {}
    mazes: Entries[Maze] = {}
    goals: Entries[Goal] = {}
    errands: dict[BossId, Errand] = {}
    gestures: dict[GestureVerb, Gesture] = {}
    surroundings: Entries[Surrounding] = {}
    hosting: Hosting = Hosting()

    @cached_property
    def default_mode(self) -> Mode:
        return next(iter(self.modes.values()))

    def mode_named(self, name: str) -> Mode:
        """One that an edit has taken out gives way to the default."""
        found = (mode for mode in self.modes.values() if name in (mode.name, mode.id, *mode.also))
        return next(found, self.default_mode)

    @cached_property
    def basic_attack(self) -> Attack:
        return next(iter(self.attacks.values()))

    @cached_property
    def bulky_items(self) -> frozenset[str]:
        return frozenset(item.id for item in self.items.values() if not item.is_powerup)

    @cached_property
    def containers(self) -> list[Item]:
        return [item for item in self.items.values() if item.capacity or item.storage]

    @cached_property
    def powerups(self) -> dict[Power, set[str]]:
        """The items that give each power just by being carried."""
        powerups = [item for item in self.items.values() if item.is_powerup]
        return {power: {i.id for i in powerups if i.power == power} for power in get_args(Power)}

    @cached_property
    def lairs(self) -> dict[str, Room]:
        """Each boss's room, from the weakest boss to the strongest."""
        lairs = {room.boss: room for room in self.rooms.values() if room.boss}
        return {boss: lairs[boss] for boss in sorted(lairs, key=lambda id: self.bosses[id].level)}

    @cached_property
    def wanderers(self) -> list[Foe]:
        """The foes of each region, then any that only rooms list."""
        regional = [foe for region in self.regions.values() for foe in region.foes]
        local = {foe: None for room in self.rooms.values() for foe in room.foes}
        return [self.foes[id] for id in (*regional, *(id for id in local if id not in regional))]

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
        """The room where each placed item or keepsake is found."""
        links = (link for errand in self.errands.values() for link in errand.links)
        keepsakes = {link.gives.id: self.rooms[link.room] for link in links}
        return keepsakes | {it.item: room for room in self.rooms.values() for it in room.items}

    @cached_property
    def maps(self) -> dict[str, dict[str, MapRoom]]:
        """Each region's rooms as its finished map shows them. Vehicles are on no map."""
        rooms: dict[str, list[Room]] = {region: [] for region in self.regions}
        for room in self.rooms.values():
            if room.id not in self.vehicles:
                rooms[room.region].append(room)
        return {
            region: {id: self._drawn(self.rooms[id], cell) for id, cell in lay_out(its).items()}
            for region, its in rooms.items()
        }

    @cached_property
    def changeable_rooms(self) -> frozenset[str]:
        """The rooms that don't look the same on every player's map."""
        return frozenset(
            room.id
            for room in self.rooms.values()
            if room.maze or room.boss or any(out.hidden_until for out in room.exits.values())
        )

    def _drawn(self, room: Room, cell: Cell) -> MapRoom:
        away = (way for way, out in room.exits.items() if self.rooms[out.to].region != room.region)
        return MapRoom(
            room.id, room.name, *cell, tuple(room.exits), tuple(away), self.mark_of(room)
        )

    def mark_of(self, room: Room) -> Mark:
        mark: Mark = "stop" if room.id in self.lines_at else "room"
        return "shop" if room.shop else "haven" if room.id in self.havens else mark
