"""A mode: switches and figures on the one set of rules. The shipped modes.toml explains each."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pentacade.engine.conditions import ItemId
from pentacade.engine.packs.fields import (
    Count,
    Entry,
    Line,
    Many,
    Model,
    Percent,
    Positive,
    Text,
    mistake,
)

Bug = Literal["walls", "battle-storage", "fragile-powerups", "none"]
LONGEST_RUN = 24 * 60
"""Minutes."""


class Pressure(Model):
    percent: Positive
    steps: Annotated[Positive, Field(le=20)]
    seconds: Positive


class BossDelay(Model):
    seconds: Positive
    turns: Positive


class PartyRules(Model):
    size: Positive
    foe_hp: Count
    patience: Positive


class RunRules(Model):
    minutes: Annotated[Positive, Field(le=LONGEST_RUN)]
    grace: Positive
    boss_points: Count


class Mode(Entry):
    about: Line
    first_steps: Text | None = None
    texts: dict[ItemId, Text] = {}

    fixed_hp: Count = 0
    foe_hp: Positive = 100
    errands: Count = 0
    prices: Positive = 1
    purses: Positive = 1
    lockers: bool = False
    holes: bool = True
    light_finds_exits: bool = True
    pressure: Pressure | None = None
    boss_delay: BossDelay | None = None
    bugs: Many[Bug] = ()

    party: PartyRules | None = None
    run: RunRules | None = None

    @model_validator(mode="after")
    def _switches_go_together(self) -> Self:
        if self.party and (self.run or self.errands or self.pressure or self.boss_delay):
            raise mistake("'party' can't go with 'run', 'errands', 'pressure' or 'boss_delay'")
        if "battle-storage" in self.bugs and not self.boss_delay:
            raise mistake("the bug 'battle-storage' needs a 'boss_delay'")
        return self


class Hosting(Model):
    """What a host may set. In a shared world prices rise by a percentage of the pack's, daily."""

    price_rise: Percent = 0
    price_rise_limit: Count = 200
