"""The numbers of the rules. The shipped rules.toml explains each."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from pentacade.engine.packs.fields import Count, Model, Percent, Positive, Times, folded

Stat = Literal["atk", "def", "mojo", "luk", "acc"]
STATS: tuple[Stat, ...] = get_args(Stat)

ByStat = Annotated[dict[Stat, Count], BeforeValidator(folded)]


class Level(Model):
    xp: Count
    """The total that reaches it."""
    hp: Positive
    mp: Count
    stat_points: Times


class Rating(Model):
    xp: Count
    floyds: tuple[Count, Count]
    stats: tuple[Count, Count, Count, Count, Count]
    """In the order of `STATS`."""
    hp: Positive
    power: Count
    """A foe's own `hp`, and each of its moves' `power`, are percentages of these two."""


class Figures(Model):
    levels: Annotated[tuple[Level, ...], Field(min_length=1)]
    """From level 1."""
    ratings: Annotated[tuple[Rating, ...], Field(min_length=1)]
    """From rating 0."""
    crit: Count
    crit_per_luk: Count
    acc_for_even_odds: Positive
    attack_mp: Count
    block: Percent
    escape: Percent
    escape_per_luk: Count
    drop: Percent
    drop_per_luk: Count
    breather: Percent
    defeat_costs: Percent
    snacks_carried: Positive
    calm_steps: Count
    retune: Count = 0
