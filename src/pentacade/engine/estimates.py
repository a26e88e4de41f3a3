"""Figures from samples, each with a range that says how far to trust it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, median

from pentacade.engine.reports import Claim, Estimate

Z = 1.96
"""Standard errors either side, for a 95% interval."""


def share(outcomes: Sequence[float]) -> Estimate:
    """In percent, with Wilson's 95% interval.

    An outcome may be a fraction, such as the share of a field that dropped out. The interval is
    then wider than it need be, and holds however those fates are linked.
    """
    count, mean = len(outcomes), fmean(outcomes)
    centre = mean + Z**2 / (2 * count)
    reach = Z * sqrt(mean * (1 - mean) / count + Z**2 / (4 * count**2))
    scale = 100 / (1 + Z**2 / count)
    return Estimate(100 * mean, scale * max(0, centre - reach), scale * (centre + reach))


def spread(values: Sequence[float]) -> Estimate:
    """The median, and the range that is left without the lowest and the highest tenth."""
    ordered, tenth = sorted(values), len(values) // 10
    return Estimate(median(ordered), ordered[tenth], ordered[-1 - tenth])


def course(histories: Sequence[Sequence[float]], times: Sequence[int]) -> list[Estimate | None]:
    """The spread at each time, until half of the histories have ended.

    One that has ended keeps its last value, or the line would jump as each dropped out.
    """
    end = median(map(len, histories))
    return [
        spread([each[min(time, len(each) - 1)] for each in histories]) if time < end else None
        for time in times
    ]


def unfinished(games: str, snags: Sequence[str]) -> Iterator[Claim]:
    """A missed claim, if any game has a snag: the reason why a bot gave it up."""
    if reasons := Counter(filter(None, snags)):
        [(commonest, _)] = reasons.most_common(1)
        yield Claim(
            f"Bots play their {games} to the end: they gave up {reasons.total()} of {len(snags)}, "
            f"and the figures go only as far as they got. {commonest}",
            holds=False,
        )
