"""All of a race's dice, thrown at once.

Each lane has its own die for each purpose and update. So two races with one seed differ only where
their birds do, which makes builds cheap to compare. The dice come from SHAKE, so that no number of
updates seen tells a spectator the seed, or the next roll.
"""

import sys
from array import array
from collections.abc import Sequence
from hashlib import shake_128

from msgspec import Struct

from pentacade.games.turkey.race.updates import UPDATES
from pentacade.games.turkey.schema.figures import WHOLE

BITS = 16
SIDES = 1 << BITS

Rolls = Sequence[int]
"""A roll from 0 to `SIDES - 1` for each update, by its number."""


class BirdLuck(Struct, frozen=True):
    stride: Rolls
    wing: Rolls
    stamina: Rolls
    footing: Rolls
    attack: Rolls
    focus: Rolls
    dodge: Rolls


def throw(seed: int, purpose: str, rows: int, length: int = UPDATES + 1) -> list[Rolls]:
    rolls = array("H", shake_128(f"{purpose} {seed}".encode()).digest(2 * rows * length))
    if sys.byteorder == "big":
        rolls.byteswap()
    return [rolls[row * length : (row + 1) * length] for row in range(rows)]


def bird_luck(seed: int, lane: int) -> BirdLuck:
    return BirdLuck(*throw(seed, f"lane {lane}", len(BirdLuck.__struct_fields__)))


def odds(chance: int) -> int:
    """The number that a roll is below, this often."""
    return chance * SIDES // WHOLE


def shuffled(seed: int, purpose: str, count: int) -> list[int]:
    """The numbers below `count`, in an order that the seed decides."""
    high, low = throw(seed, purpose, 2, count)
    return sorted(range(count), key=lambda index: (high[index], low[index]))
