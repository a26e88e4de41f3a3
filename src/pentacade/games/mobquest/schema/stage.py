"""A stage file: its map, its legend and its goal."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, model_validator

from pentacade.engine.packs.fields import (
    Count,
    Line,
    Many,
    Model,
    Name,
    Positive,
    Some,
    Text,
    did_you_mean,
    mistake,
    mistakes,
)
from pentacade.engine.packs.look import TileId
from pentacade.engine.packs.problems import KeyPath
from pentacade.games.mobquest.schema.catalogue import AbilityId, ItemId, Powers

WALL, GROUND, MOB = "#", ".", "@"
LARGEST_MAP = 40

_FIGURES = {
    "villagers": (),
    "hero": ("hp", "mp", "attack", "speed"),
    "monster": ("hp", "attack", "speed"),
    "terrain": ("loss",),
    "treasure": (),
    "item": (),
    "shop": (),
}
_EXTRAS = {"hero": ("count",), "monster": ("xp", "gold", "abilities")}
_TABLES = {"hero": "classes", "monster": "monsters", "terrain": "terrains"}


def known_id(name: str) -> str:
    """The id under which the game would know a name."""
    return "-".join(name.casefold().split())


def _can_mark_a_square(char: str) -> bool:
    return len(char) == 1 and char.isprintable() and char not in (WALL, GROUND, MOB, " ")


class Piece(Model):
    """One line of a legend. It is exactly one of the first seven things."""

    villagers: Positive | None = None
    hero: Name | None = None
    monster: Name | None = None
    terrain: Name | None = None
    treasure: Positive | None = None
    item: ItemId | None = None
    shop: Some[ItemId] | None = None

    count: Positive = 1
    hp: Count = 0
    mp: Count = 0
    attack: Count = 0
    speed: Count = 0
    loss: Count = 0
    xp: Count | None = None
    gold: Count | None = None
    abilities: Powers | None = None

    @property
    def kind(self) -> str:
        return next(kind for kind in _FIGURES if kind in self.model_fields_set)

    @property
    def has_own_figures(self) -> bool:
        """If so it has those alone, and nothing from whatever the game knows by its name."""
        return not self.model_fields_set.isdisjoint(_FIGURES[self.kind])

    @model_validator(mode="after")
    def _is_one_thing(self, info: ValidationInfo) -> Self:
        if len(self.model_fields_set & _FIGURES.keys()) != 1:
            raise mistake(f"give just one of {', '.join(_FIGURES)}")
        kind = self.kind
        if strays := self.model_fields_set - {kind, *_FIGURES[kind], *_EXTRAS.get(kind, ())}:
            raise mistake(f"'{min(strays)}' means nothing beside '{kind}'")
        if kind in _TABLES and not self.has_own_figures:
            name, known = getattr(self, kind), (info.context or {}).get(_TABLES[kind], ())
            if known_id(name) not in known:
                cause = f"the game knows no {kind} '{name}', so give its {_FIGURES[kind][0]}"
                raise mistake(cause + did_you_mean(name, known))
        elif kind == "monster" and not self.hp:
            raise mistake("a monster that gives its own figures needs an hp of 1 or more")
        return self


class Goal(Model):
    defeat: Name | None = None
    """Every monster of this name."""
    size: Positive | None = None
    reach: Annotated[str, Field(min_length=1, max_length=1)] | None = None

    @model_validator(mode="after")
    def _is_one_goal(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise mistake("give just one of defeat, size, reach")
        return self


class Bonus(Model):
    """An optional goal: all that it names must be true at the win."""

    defeat: Name | None = None
    hero: Name | None = None
    size: Count = 0
    gold: Count = 0
    turns: Positive | None = None
    """At most this many."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not self.model_fields_set:
            raise mistake("give one or more of defeat, hero, size, gold, turns")
        return self


class Mob(Model):
    size: Positive
    recruit: Count
    hp: Positive
    mp: Count = 0
    attack: Count
    speed: Count = 0
    gold: Count = 0


class Stage(Model):
    id: Line
    name: Name
    idea: Line | None = None
    """What the puzzle turns on, for a player who asks."""
    intro: Text = "Roll on."
    outro: Text = "The mob cheers."
    chatter: Many[Line] = ()
    """A remark for each group of villagers, in the order in which they join."""
    goal: Goal
    bonus: Bonus | None = None
    turn_limit: Count | None = None
    desertion: Count = 1
    par: Count | None = None
    teaches: Many[AbilityId] = ()
    """Abilities on sale from the start, with no hero."""
    ground: TileId = "grass"
    wall: TileId = "hedge"
    map: str
    mob: Mob
    legend: dict[str, Piece] = {}

    @cached_property
    def numbered_rows(self) -> dict[int, str]:
        """The map without blank lines and spaces round it, each row by its line in the text."""
        return {n: row.strip() for n, row in enumerate(self.map.split("\n")) if row.strip()}

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if found := [*self._map_mistakes(), *self._name_mistakes()]:
            raise mistakes(found)
        return self

    def _map_mistakes(self) -> list[tuple[KeyPath, str]]:
        rows = self.numbered_rows
        widths = [len(row) for row in rows.values()]
        if max([len(rows), *widths]) > LARGEST_MAP:
            return [(("map",), f"a map is at most {LARGEST_MAP} squares each way")]
        usual = max(widths, key=widths.count, default=0)
        known = {WALL, GROUND, MOB, self.goal.reach, *self.legend}
        found: list[tuple[KeyPath, str]] = []
        mobs = 0
        for number, row in rows.items():
            at = ("map", number)
            if len(row) != usual:
                found.append((at, f"ragged: this row is {len(row)} wide, and the others {usual}"))
            for unknown in sorted(set(row) - known):
                found.append((at, f"the character {unknown!r} is not in the legend"))
            mobs += row.count(MOB)
            if mobs > 1 and MOB in row:
                found.append((at, f"there are two mobs; keep one {MOB}"))
        return (
            found if mobs else [*found, (("map",), f"there is no mob; put {MOB} where it starts")]
        )

    def _name_mistakes(self) -> list[tuple[KeyPath, str]]:
        found: list[tuple[KeyPath, str]] = [
            (
                ("legend", char),
                f"a legend's key is one visible character, not {WALL}, {GROUND} and {MOB}",
            )
            for char in self.legend
            if not _can_mark_a_square(char)
        ]
        on_map = [piece for char, piece in self.legend.items() if char in self.map]
        monsters = [known_id(piece.monster) for piece in on_map if piece.monster]
        heroes = [known_id(piece.hero) for piece in on_map if piece.hero]
        wanted = [(("goal", "defeat"), self.goal.defeat, monsters)]
        if self.bonus:
            wanted += [(("bonus", "defeat"), self.bonus.defeat, monsters)]
            wanted += [(("bonus", "hero"), self.bonus.hero, heroes)]
        for key, name, present in wanted:
            if name and known_id(name) not in present:
                found.append((key, f"there is no '{name}' on the map{did_you_mean(name, present)}"))
        reach = self.goal.reach
        if reach and not (_can_mark_a_square(reach) and reach in self.map):
            found.append((("goal", "reach"), f"{reach!r} must mark a square of its own on the map"))
        if self.goal.size and self.goal.size <= self.mob.size:
            found.append(
                (("goal", "size"), f"the mob starts with {self.mob.size}, so ask for more")
            )
        return found
