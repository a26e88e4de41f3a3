"""A stage made ready for play: squares by number, and every name resolved to its figures."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.packs.fields import Model
from pentacade.games.mobquest.rules.state import Lot, State, Stats
from pentacade.games.mobquest.schema.catalogue import NO_POWERS, Boon, HeroClass, Monster, Terrain
from pentacade.games.mobquest.schema.pack import MobQuestPack
from pentacade.games.mobquest.schema.stage import MOB, WALL, Piece, Stage, known_id

_NOT_FIGURES = {
    *("name", "also", "text", "idea", "intro", "outro", "chatter", "par", "tile", "ground", "wall"),
    *("map", "legend"),  # These two are in the digest as the board has resolved them.
}
_NEVER = 2**62
_HP_PER_XP = 5
"""What a monster is worth, if it gives its own figures but no xp."""


class Group(Struct, frozen=True):
    count: int
    hero: HeroClass | None = None


class Loot(Struct, frozen=True):
    gold: int = 0
    item: str | None = None


Occupant = Group | Loot | Monster


class Board:
    """Never changes once made. With no art or campaign, it is small enough to send to a job."""

    def __init__(self, pack: MobQuestPack, stage: Stage) -> None:
        self.stage = stage
        self.figures, self.classes = pack.figures, pack.classes
        self.abilities, self.items = pack.abilities, pack.items
        rows = list(stage.numbered_rows.values())
        self.width, self.height = len(rows[0]), len(rows)
        self.squares = "".join(rows)

        self.occupants: dict[int, Occupant] = {}
        self.terrain: dict[int, Terrain] = {}
        self.shops: dict[int, tuple[str, ...]] = {}
        for square, char in enumerate(self.squares):
            if piece := stage.legend.get(char):
                self._place(pack, square, piece)
        self.bits = {square: 1 << index for index, square in enumerate(self.occupants)}
        self.monsters = {at: it for at, it in self.occupants.items() if isinstance(it, Monster)}
        self.heroes = [
            it.hero for it in self.occupants.values() if isinstance(it, Group) and it.hero
        ]
        self.loss = [
            self.terrain[at].loss if at in self.terrain else 0 for at in range(len(self.squares))
        ]
        self.lines = [
            {direction: tuple(self._line(square, direction)) for direction in STEPS}
            for square in range(len(self.squares))
        ]
        """From each square, the squares in each direction, up to a wall."""
        self.exits = [{way: line[0] for way, line in lines.items() if line} for lines in self.lines]
        self.watched: dict[int, list[int]] = {}
        """For each square in a sentry's line, the sentries' squares."""
        for post in (at for at, monster in self.monsters.items() if monster.abilities.sentry):
            for square in (square for line in self.lines[post].values() for square in line):
                self.watched.setdefault(square, []).append(post)

        self.near = [sum(self.bits.get(to, 0) for to in exits.values()) for exits in self.exits]
        """For each square, the bits of the pieces beside it."""

        self.leaders = [at for at, monster in self.monsters.items() if monster.abilities.leader]

        self._turn_limit = _NEVER if stage.turn_limit is None else stage.turn_limit
        self.desertion = stage.desertion
        self.wanted_size = stage.goal.size or _NEVER
        self.quarry = self.bits_of(stage.goal.defeat)
        self.destinations = {at for at, char in enumerate(self.squares) if char == stage.goal.reach}
        mob = stage.mob
        lot = Lot(Stats(mob.hp, mob.mp, mob.attack, mob.speed), gold=mob.gold)
        self.start = State(self.squares.index(MOB), 0, mob.size, lot)

    @property
    def boons(self) -> list[Boon]:
        """Every ability and item that this stage has to offer."""
        abilities = [*self.stage.teaches, *(id for hero in self.heroes for id in hero.abilities)]
        items = [item for stock in self.shops.values() for item in stock]
        items += [it.item for it in self.occupants.values() if isinstance(it, Loot) and it.item]
        return [*(self.abilities[id] for id in abilities), *(self.items[id] for id in items)]

    def last_turn(self, lot: Lot) -> int:
        """The turn limit, with any turns that have been bought."""
        return self._turn_limit + lot.extra_turns

    def occupant(self, square: int, lot: Lot) -> Occupant | None:
        return None if lot.cleared & self.bits.get(square, 0) else self.occupants.get(square)

    def standing(self, lot: Lot) -> list[int]:
        """The squares of the monsters that are left."""
        return [square for square in self.monsters if not lot.cleared & self.bits[square]]

    def joined(self, lot: Lot) -> list[Group]:
        gone = (it for at, it in self.occupants.items() if lot.cleared & self.bits[at])
        return [it for it in gone if isinstance(it, Group)]

    def bits_of(self, monster: str | None) -> int:
        named = (at for at, it in self.monsters.items() if monster and it.id == known_id(monster))
        return sum(self.bits[square] for square in named)

    def beyond(self, square: int, direction: str, distance: int = 1) -> int | None:
        """The square that far away, unless it is a wall or off the map."""
        east, south = STEPS[direction]
        x, y = square % self.width + east * distance, square // self.width + south * distance
        if (
            0 <= x < self.width
            and 0 <= y < self.height
            and self.squares[y * self.width + x] != WALL
        ):
            return y * self.width + x
        return None

    def digest(self) -> str:
        """Changes with anything that could change an attempt, and not with the prose."""
        tables = (self.occupants, self.terrain, self.shops)
        facts = (self.width, self.squares, self.stage, self.figures, self.boons, tables)
        return sha256(msgspec.json.encode(facts, enc_hook=_figures_of)).hexdigest()[:16]

    def _line(self, square: int, direction: str) -> Iterator[int]:
        while (ahead := self.beyond(square, direction)) is not None:
            yield (square := ahead)

    def _place(self, pack: MobQuestPack, square: int, piece: Piece) -> None:
        if piece.villagers:
            self.occupants[square] = Group(piece.villagers)
        elif piece.hero:
            self.occupants[square] = Group(piece.count, _hero(pack, piece, piece.hero))
        elif piece.monster:
            self.occupants[square] = _monster(pack, piece, piece.monster)
        elif piece.terrain:
            known = pack.terrains.get(known_id(piece.terrain))
            terrain = known or Terrain.model_construct(
                id=known_id(piece.terrain), name=piece.terrain
            )
            own = {"loss": piece.loss} if piece.has_own_figures else {}
            self.terrain[square] = terrain.model_copy(update=own)
        elif piece.shop:
            self.shops[square] = piece.shop
        else:
            self.occupants[square] = Loot(piece.treasure or 0, piece.item)


def _hero(pack: MobQuestPack, piece: Piece, name: str) -> HeroClass:
    hero = pack.classes.get(known_id(name)) or HeroClass.model_construct(
        id=known_id(name), name=name
    )
    figures = piece.model_dump(include={"hp", "mp", "attack", "speed"})
    return hero.model_copy(update=figures) if piece.has_own_figures else hero


def _monster(pack: MobQuestPack, piece: Piece, name: str) -> Monster:
    known = pack.monsters.get(known_id(name))
    changes = {}
    if piece.has_own_figures:
        changes = piece.model_dump(include={"hp", "attack", "speed"})
        changes |= {"xp": piece.hp // _HP_PER_XP, "gold": 0, "abilities": NO_POWERS}
    named = {
        key: getattr(piece, key) for key in piece.model_fields_set & {"xp", "gold", "abilities"}
    }
    monster = known or Monster.model_construct(id=known_id(name), name=name)
    return monster.model_copy(update=changes | named)


def _figures_of(model: Model) -> dict[str, Any]:
    """Defaults are left out, so that a later release's new keys change nothing."""
    return model.model_dump(exclude=_NOT_FIGURES, exclude_defaults=True)
