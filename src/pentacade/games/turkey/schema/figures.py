"""The numbers that a race runs on. The shipped rules.toml explains each.

An author writes miles an hour and percentages with up to two decimals. They are held as whole
hundredths, so that a race is integer arithmetic and comes out the same on every machine.
"""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from pentacade.engine.packs.fields import Count, Model, Positive, mistake

T = TypeVar("T")

WHOLE = 100_00
"""100%, in hundredths."""
LOWEST_LEVEL = 1
HIGHEST_LEVEL = 10


def _hundredths(least: float, most: float) -> BeforeValidator:
    def convert(value: Any) -> int:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise mistake("expected a number")
        if not least <= value <= most:
            raise mistake(f"expected a number from {least} to {most}")
        return round(value * 100)

    return BeforeValidator(convert)


def _one_for_each_level(figures: tuple[int, ...]) -> tuple[int, ...]:
    if len(figures) != HIGHEST_LEVEL:
        raise mistake(f"give {HIGHEST_LEVEL} figures, one for each level, not {len(figures)}")
    return figures


Mph = Annotated[int, _hundredths(0.1, 200)]
Share = Annotated[int, _hundredths(0, 100)]
Spell = Annotated[int, _hundredths(1, 1000)]
"""An average number of updates."""
Level = Annotated[Positive, Field(le=HIGHEST_LEVEL)]
ByLevel = Annotated[tuple[T, ...], AfterValidator(_one_for_each_level)]


class Levels(Model):
    """What the stats are worth, from level 1 to level 10."""

    acceleration: ByLevel[Mph]
    ground_speed: ByLevel[Mph]
    take_off: ByLevel[Share]
    air_speed: ByLevel[Mph]
    run_updates: ByLevel[Spell]
    flight_updates: ByLevel[Spell]
    landing_speed: ByLevel[Share]
    tumble: ByLevel[Share]
    attack: ByLevel[Share]
    speed_kept: ByLevel[Share]
    dodge: ByLevel[Share]
    distraction: ByLevel[Share]


class Figures(Model):
    levels: Levels
    unevenness: Share
    fall_updates: Positive
    truce_updates: Count
    reach_yards: Count
    bruise: Annotated[int, _hundredths(0, 25)]
    wolf: Share
    chase_updates: Positive
    dodge_speed: Share
    stray_updates: Positive
    stray_speed: Share
    wander: Share
    lull_updates: Count
