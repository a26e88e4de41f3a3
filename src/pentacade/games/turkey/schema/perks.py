"""Perks, and the closed vocabulary of what they can do. The shipped perks.toml explains each."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from pentacade.engine.packs.fields import (
    Count,
    Entry,
    Line,
    Many,
    Model,
    Positive,
    mistake,
    refers_to,
)
from pentacade.games.turkey.schema.figures import Share
from pentacade.games.turkey.schema.lines import AboutOneBird

PerkId = Annotated[str, refers_to("perks", "perk")]


class Caw(Model):
    cooldown_updates: Count
    tumble: Share
    slowing: Share


class Sprint(Model):
    updates: Annotated[Positive, Field(le=120)]
    times: Annotated[Positive, Field(le=10)]


class Redirect(Model):
    pass


class Dive(Model):
    reach_yards: Count


class Draft(Model):
    reach_yards: Count


class Temper(Model):
    gain: Share


class Plump(Model):
    gain: Share
    lure: Annotated[Positive, Field(le=100)]


class Pardon(Model):
    times: Positive


class Effects(Model):
    """What a perk does. It may have more than one effect."""

    caw: Caw | None = None
    sprint: Sprint | None = None
    redirect: Redirect | None = None
    dive: Dive | None = None
    draft: Draft | None = None
    temper: Temper | None = None
    plump: Plump | None = None
    pardon: Pardon | None = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if all(effect is None for _, effect in self):
            raise mistake(f"give the perk an effect: one of {', '.join(Effects.model_fields)}")
        return self


class Perk(Entry):
    text: Line
    price: Count
    """In CluckBucks."""
    does: Effects
    colour: Many[AboutOneBird] = ()
    """What the commentators may say of a bird that wears it."""
