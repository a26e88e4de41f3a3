"""A monster's history of a treat, and the pull that it gives."""

from math import exp

PEAK = 2.0
_PEAK_AT = 5
_FLOOR, _DECAY = 0.25, 3


def history_after(history: float, turns: int, fading: float, *, rich: bool) -> float:
    """The history once the treat is given again, so many turns after the last time."""
    carried = 2 * history - 1 if rich else history
    return float(fading**turns * (carried / fading) + 1)


def pull(history: float) -> float:
    """It rises from 1 to its peak, and then decays."""
    if history <= _PEAK_AT:
        t = (history - 1) / (_PEAK_AT - 1)
        return 1 + t * t * (3 - 2 * t)
    return _FLOOR + (PEAK - _FLOOR) * exp(-(history - _PEAK_AT) / _DECAY)


def is_past_its_peak(history: float) -> bool:
    return history > _PEAK_AT
