"""Dice that are only a seed and a count, so that a save holds every future roll."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, TypeVar

from pentacade.engine.documents import Document

T = TypeVar("T")

MAX_SEED = 2**63 - 1
_MASK = 2**64 - 1


class Dice(Document):
    """SplitMix64. Python's own generator promises too little from one version to the next."""

    kind: ClassVar[str] = "dice"

    seed: int
    count: int = 0

    def bits(self) -> int:
        """The next 64 random bits."""
        self.count += 1
        value = (self.seed + self.count * 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
        return value ^ (value >> 31)

    def roll(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + (self.bits() * (high - low + 1) >> 64)

    def chance(self, percent: int) -> bool:
        return self.roll(1, 100) <= percent

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(0, len(options) - 1)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.roll(0, len(left) - 1)) for _ in range(len(left))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        """One key, each as likely as its weight."""
        ticket = self.roll(1, sum(weights.values()))
        for option, weight in weights.items():
            ticket -= weight
            if ticket <= 0:
                return option
        raise ValueError("there is nothing to choose from")
