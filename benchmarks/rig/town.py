"""The work that every server is given: rooms in pairs, and players who carry a thing to and fro."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

ROOMS = 300
THINGS = ("apple", "bell", "candle", "drum", "egg", "flute", "glove", "hat")
"""One for each player in a pair of rooms, which makes four to a room."""
ROOM_TEXT = "A paved yard, with a bench along one wall and a gate to the next."
SIDES = ("west", "east")


@dataclass(frozen=True)
class Seat:
    number: int

    @property
    def pair(self) -> int:
        return self.number // len(THINGS)

    @property
    def thing(self) -> str:
        return THINGS[self.number % len(THINGS)]

    @property
    def side(self) -> str:
        """Where it starts, with its thing on the ground."""
        return SIDES[self.number % 2]

    def commands(self) -> Iterator[str]:
        for way in cycle(SIDES if self.side == "east" else SIDES[::-1]):
            yield from ("look", f"get {self.thing}", way, f"drop {self.thing}")
