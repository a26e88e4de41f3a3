"""What a game's bots tell of its balance."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from msgspec import Struct


class Claim(Struct, frozen=True):
    """Something that should be true of a game's balance, and what was measured."""

    text: str
    holds: bool


class Report(Struct, frozen=True):
    """The outcome of a simulation."""

    title: str
    rows: Sequence[dict[str, str | float]]
    claims: Sequence[Claim]
    method: str


class Simulator(Protocol):
    def simulate(self, pack: Any, seeds: Iterator[int]) -> Report:
        """Play once for each seed."""
