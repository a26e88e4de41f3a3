"""Measured shares with their 95% confidence intervals, and the claims that they can bear."""

from collections.abc import Iterable, Sequence
from math import inf, sqrt
from statistics import fmean, variance

from msgspec import Struct

from pentacade.engine.reports import Claim

_Z = 1.96


class Estimate(Struct, frozen=True):
    """In percent, or in percentage points."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1f}% ({self.low:.1f} to {self.high:.1f})"


def share(outcomes: Sequence[float]) -> Estimate:
    """Wilson's interval, with each race as one trial.

    An outcome may be a fraction, such as the share of a field that dropped out. The interval is
    then wider than it need be, and holds however those birds' fates are linked.
    """
    count, mean = len(outcomes), fmean(outcomes)
    centre = mean + _Z**2 / (2 * count)
    reach = _Z * sqrt(mean * (1 - mean) / count + _Z**2 / (4 * count**2))
    scale = 100 / (1 + _Z**2 / count)
    return Estimate(100 * mean, scale * max(0, centre - reach), scale * (centre + reach))


def gain(outcomes: Sequence[bool], baseline: Sequence[bool]) -> Estimate:
    """The difference, seed by seed. One made-up race each way keeps a few seeds from convincing."""
    differences = [new - old for new, old in zip(outcomes, baseline, strict=True)]
    padded = [*differences, 1, -1]
    centre, reach = fmean(padded), _Z * sqrt(variance(padded) / len(padded))
    return Estimate(100 * fmean(differences), 100 * (centre - reach), 100 * (centre + reach))


def claim(
    text: str, estimates: Iterable[Estimate], above: float = -inf, below: float = inf
) -> Claim:
    """It holds only if every interval lies wholly between the bounds."""
    doubtful = [each for each in estimates if not (above < each.low and each.high < below)]
    if doubtful and all(above < each.high and each.low < below for each in doubtful):
        text += " (undecided: it needs more runs)"
    return Claim(text, not doubtful)
