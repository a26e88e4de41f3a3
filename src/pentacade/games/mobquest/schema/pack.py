"""A whole Mob Quest pack. With no `campaign`, it is one stage on its own."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from pentacade.engine.packs.fields import (
    Count,
    Entries,
    Entry,
    Many,
    Model,
    Some,
    Text,
    mistakes,
    refers_to,
)
from pentacade.engine.packs.look import TileId
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.packs.problems import KeyPath
from pentacade.games.mobquest.schema.catalogue import (
    Ability,
    Figures,
    HeroClass,
    Item,
    Monster,
    Picture,
    Reward,
    Terrain,
)
from pentacade.games.mobquest.schema.stage import Stage

StageId = Annotated[str, refers_to("stages", "stage")]


class Region(Entry):
    welcome: Text
    ground: TileId


class Lore(Entry):
    """Someone or something of the story, which can be examined anywhere."""

    text: Text


class Stop(Model):
    """A stage's place on the world map. With neither `after` nor `secret_of`, it starts open."""

    region: Annotated[str, refers_to("regions", "region")]
    x: Annotated[Count, Field(le=99)]
    y: Annotated[Count, Field(le=99)]
    after: Many[StageId] = ()
    """Winning any one of these opens it."""
    secret_of: StageId | None = None
    """It is hidden until this stage's optional goal has been met."""


class Campaign(Model):
    opening: Text
    ending: Text
    final: StageId
    lessons: Count = 0
    """How many of the first stages only teach, and so may be easy."""


class MobQuestPack(Pack):
    FEATS: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("win", "bonus", "par", "intact", "alone", "sacrifice"), "stages"),
        "recruit": "classes",
        "defeat": "monsters",
        "blast": "",
    }

    figures: Figures
    pictures: Some[Picture]
    classes: Entries[HeroClass] = {}
    monsters: Entries[Monster] = {}
    terrains: Entries[Terrain] = {}
    abilities: Entries[Ability] = {}
    items: Entries[Item] = {}
    stages: Annotated[Entries[Stage], Field(min_length=1)]
    campaign: Campaign | None = None
    regions: Entries[Region] = {}
    route: dict[StageId, Stop] = {}
    """In the order in which the stages are numbered."""
    rewards: Entries[Reward] = {}
    lore: Entries[Lore] = {}

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {stage: number for number, stage in enumerate(self.route or self.stages, start=1)}

    @model_validator(mode="after")
    def _has_a_way_into_every_stage(self) -> Self:
        found: list[tuple[KeyPath, str]] = []
        if self.campaign is None and (len(self.stages) > 1 or self.route):
            found.append((("pack",), "a pack of several stages needs a [campaign] and a [route]"))
        for stage in self.stages if self.campaign else ():
            if stage not in self.route:
                found.append((("stages", stage, "name"), f"'{stage}' has no place in the [route]"))
        for stage, stop in self.route.items():
            if stop.secret_of and not self.stages[stop.secret_of].bonus:
                found.append((("route", stage), f"'{stop.secret_of}' has no bonus to open this"))
        if self.route and all(stop.after or stop.secret_of for stop in self.route.values()):
            found.append((("route",), "no stage is open at the start"))
        if found:
            raise mistakes(found)
        return self

    def picture(self, size: int) -> Picture:
        fitting = [picture for picture in self.pictures if picture.size <= size]
        return max(fitting, key=lambda picture: picture.size, default=self.pictures[0])
