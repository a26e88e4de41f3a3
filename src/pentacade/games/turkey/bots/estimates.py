"""What a change gains, with its 95% interval, and the claims that intervals can bear."""

from collections.abc import Iterable, Sequence
from math import inf, sqrt
from statistics import fmean, variance

from pentacade.engine.estimates import Z
from pentacade.engine.reports import UNDECIDED, Claim, Estimate


def gain(outcomes: Sequence[bool], baseline: Sequence[bool]) -> Estimate:
    """The difference, seed by seed. One made-up race each way keeps a few seeds from convincing."""
    differences = [new - old for new, old in zip(outcomes, baseline, strict=True)]
    padded = [*differences, 1, -1]
    centre, reach = fmean(padded), Z * sqrt(variance(padded) / len(padded))
    return Estimate(100 * fmean(differences), 100 * (centre - reach), 100 * (centre + reach))


def claim(
    text: str, estimates: Iterable[Estimate], above: float = -inf, below: float = inf
) -> Claim:
    """It holds only if every interval lies wholly between the bounds."""
    doubtful = [each for each in estimates if not (above < each.low and each.high < below)]
    if doubtful and all(above < each.high and each.low < below for each in doubtful):
        text += UNDECIDED
    return Claim(text, not doubtful)
