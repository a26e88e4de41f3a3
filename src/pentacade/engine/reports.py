"""What a game's bots tell of its balance: figures, claims, and charts as plain data."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from msgspec import Struct

from pentacade.engine.context import P

Unit = TypeVar("Unit")
Result = TypeVar("Result")

UNDECIDED = " (undecided: it needs more runs)"
"""Ends the text of a claim that the runs neither bear out nor rule out."""


class Claim(Struct, frozen=True):
    """Something that should be true of a game's balance, and what was measured."""

    text: str
    holds: bool

    @property
    def verdict(self) -> Literal["holds", "unsure", "missed"]:
        return "holds" if self.holds else "unsure" if self.text.endswith(UNDECIDED) else "missed"

    @property
    def statement(self) -> str:
        """The text, to stand beside its verdict."""
        return self.text.removesuffix(UNDECIDED)


class Estimate(Struct, frozen=True):
    """A figure, and the range round it. As text, it is a percentage."""

    value: float
    low: float
    high: float

    @classmethod
    def exactly(cls, value: float) -> Self:
        return cls(value, value, value)

    def __str__(self) -> str:
        return f"{self.value:.1f}% ({self.low:.1f} to {self.high:.1f})"


class Series(Struct, frozen=True):
    """In one chart, series of the same name have the same colour."""

    name: str
    values: Sequence[Estimate | None]
    """None where nothing was measured."""


class Panel(Struct, frozen=True):
    """Series that share an axis."""

    title: str
    series: Sequence[Series]
    scale: Literal["plain", "percent"] = "plain"
    stacked: bool = False
    par: float | None = None
    """A value to compare with, which is marked by a line."""
    along: Sequence[float] = ()
    """For `Lines`, where each value stands. For a `Histogram`, the edges of its bins."""


class Bars(Struct, frozen=True):
    """A row for each label, through panels that stand side by side."""

    heading: str
    labels: Sequence[str]
    panels: Sequence[Panel]


class Lines(Struct, frozen=True):
    axis: str
    panels: Sequence[Panel]


class Histogram(Struct, frozen=True):
    axis: str
    panels: Sequence[Panel]


class Cell(Struct, frozen=True):
    text: str
    shade: float
    """From 0 to 1."""
    detail: str = ""

    @classmethod
    def of_wins(cls, rate: Estimate, par: float = 100) -> Self:
        """Shaded by how far it falls short."""
        shortfall = max(0, 1 - rate.value / par)
        return cls(f"{rate.value:.0f}%", shortfall, f"{rate.low:.0f}–{rate.high:.0f}")


class Matrix(Struct, frozen=True):
    """A table whose cells are shaded."""

    heading: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Cell | None]]]
    warns: bool = True
    """Whether a strong shade is bad news."""


Landmark = Literal["start", "rest", "shop", "gain", "foe", "boss", "goal"]
Point = tuple[int, int]
"""East and south."""


class Place(Struct, frozen=True):
    name: str
    at: Point
    shade: float = 0
    """In percent."""
    count: int = 0
    landmark: Landmark | None = None


class Area(Struct, frozen=True):
    """Rooms that are joined by `links` or, if that is None, squares that touch."""

    title: str
    note: str
    places: Sequence[Place]
    links: Sequence[tuple[Point, Point]] | None = None
    path: Sequence[Point] = ()


class Maps(Struct, frozen=True):
    """Its words say what a place's shade and count, and an area's path, stand for."""

    areas: Sequence[Area]
    shade: str
    count: str
    path: str = ""


Plot = Bars | Lines | Histogram | Matrix | Maps


class Chart(Struct, frozen=True):
    title: str
    plot: Plot
    caption: str
    """How to read it."""
    sample: str
    """How much play it rests on."""


class Report(Struct, frozen=True, omit_defaults=True):
    """The outcome of a simulation. Without its charts, it is what `simulate --json` prints."""

    title: str
    rows: Sequence[dict[str, str | float]]
    claims: Sequence[Claim]
    method: str
    charts: Sequence[Chart] = ()


class Experiment(Generic[P]):
    """What is asked of a game's bots. This one does its work in turn; the studio's shares it out.

    A `charted` one may play more for the charts' sake, but its rows and claims are the same.
    """

    def __init__(self, pack: P, seeds: Sequence[int], *, charted: bool = False) -> None:
        self.pack, self.seeds, self.charted = pack, seeds, charted

    def map(
        self, doing: str, work: Callable[[P, Unit], Result], units: Sequence[Unit]
    ) -> list[Result]:
        """Each unit's result, in order. `work` is pure, and it, a unit and a result all pickle."""
        return [work(self.pack, unit) for unit in units]


class Simulator(Protocol):
    def simulate(self, experiment: Experiment[Any]) -> Report:
        """Play once for each seed, of which there is at least one."""
