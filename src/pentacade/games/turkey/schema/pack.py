"""A whole Turkey Races pack."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from pentacade.engine.packs.fields import (
    Count,
    Entries,
    Entry,
    Line,
    Many,
    Model,
    Name,
    Positive,
    Some,
    Text,
    mistakes,
    refers_to,
)
from pentacade.engine.packs.look import Colour
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.packs.problems import KeyPath
from pentacade.engine.words import MAX_NAME
from pentacade.games.turkey.schema.fair import Cheer, Occasion, Sight, ToABird
from pentacade.games.turkey.schema.figures import WHOLE, Figures, Level
from pentacade.games.turkey.schema.hosting import Hosting
from pentacade.games.turkey.schema.lines import AboutOneBird
from pentacade.games.turkey.schema.perks import Perk, PerkId
from pentacade.games.turkey.schema.pictures import NEEDED, TURF, TURKEYS, plumed
from pentacade.games.turkey.schema.script import Script

STAT_IDS = (
    "acceleration",
    "speed",
    "flight",
    "wing-speed",
    "endurance",
    "grace",
    "intelligence",
    "reflexes",
    "focus",
)
STARTING_LEVEL = 5

Fault = tuple[KeyPath, str]


class Stat(Entry):
    text: Line
    high: Many[AboutOneBird] = ()
    """What the commentators may say of a bird with a great deal of it."""
    low: Many[AboutOneBird] = ()


class Stable(Model):
    budget: Annotated[Positive, Field(ge=STARTING_LEVEL * len(STAT_IDS))]
    perks_worn: Count
    welcome: Text
    names: Some[Annotated[Name, Field(max_length=MAX_NAME)]]
    petting: Some[ToABird] = ("{bird} puts up with it.",)
    feeding: Some[ToABird] = ("{bird} eats it all, and looks for more.",)


class Plumage(Entry):
    inks: dict[str, Colour] = {}
    """These replace the same letters' inks in every picture of a turkey."""


class HouseBird(Entry):
    owner: Name
    text: Line
    stats: dict[Annotated[str, refers_to("stats", "stat")], Level] = {}
    """Any that is left out is at the starting level."""
    perks: Many[PerkId] = ()
    plumage: Annotated[str, refers_to("plumages", "plumage")]
    colour: Many[AboutOneBird] = ()


class TurkeyPack(Pack):
    FEATS: ClassVar[Mapping[str, str]] = {
        "buy": "perks",
        "cheer": "",
        "tip": "",
        "incident": "",
        "fell": "",
        "beat": "house",
        "win": "",
        "comeback": "",
        "streak": "",
        "win-wearing": "perks",
        "win-without": "stats",
    }

    figures: Figures
    stable: Stable
    stats: Entries[Stat]
    perks: Entries[Perk] = {}
    plumages: Annotated[Entries[Plumage], Field(min_length=1)]
    house: Entries[HouseBird]
    script: Script
    cheers: dict[Occasion, Cheer] = {}
    sights: Entries[Sight] = {}
    hosting: Hosting = Hosting()

    def perks_named(self, perk_ids: Iterable[str]) -> list[Perk]:
        """The perks that these ids name today. One that the pack has lost does nothing."""
        current = (self.current_id("perks", perk_id) for perk_id in perk_ids)
        return [self.perks[perk_id] for perk_id in current if perk_id in self.perks]

    def worn(self, perk_ids: Iterable[str]) -> list[Perk]:
        """As many of them as a bird may wear."""
        return self.perks_named(perk_ids)[: self.stable.perks_worn]

    def plumage(self, plumage_id: str) -> Plumage:
        first = next(iter(self.plumages.values()))
        return self.plumages.get(self.current_id("plumages", plumage_id), first)

    @model_validator(mode="after")
    def _can_be_raced(self) -> Self:
        found = [*self._stat_faults(), *self._speed_faults(), *self._house_faults()]
        found += [(("art",), f"'{id}' is missing") for id in NEEDED if id not in self.art]
        if TURF not in self.tiles:
            found.append((("tiles",), f"'{TURF}' is missing"))
        if found:
            raise mistakes(found)
        self._dye_the_turkeys()
        return self

    def _dye_the_turkeys(self) -> None:
        for art_id in TURKEYS:
            art = self.art[art_id]
            for plumage in self.plumages.values():
                dyed = art.model_copy(update={"inks": art.inks | plumage.inks})
                self.art[plumed(art_id, plumage.id)] = dyed

    def _stat_faults(self) -> Iterator[Fault]:
        for stat in STAT_IDS:
            if stat not in self.stats:
                yield ("stats",), f"the stat '{stat}' is missing"
        for stat in self.stats:
            if stat not in STAT_IDS:
                yield ("stats", stat), f"a race knows only these stats: {', '.join(STAT_IDS)}"

    def _speed_faults(self) -> Iterator[Fault]:
        levels = self.figures.levels
        gains = [perk.does.plump.gain for perk in self.perks.values() if perk.does.plump]
        fastest = max(levels.ground_speed) * (WHOLE + max(gains, default=0)) // WHOLE
        if min(levels.air_speed) <= fastest:
            cause = f"a bird must fly faster than it runs, and one can run at {fastest / 100} mph"
            yield ("figures", "levels", "air_speed"), cause

    def _house_faults(self) -> Iterator[Fault]:
        if len(self.house) < 4:
            yield ("house",), "it takes at least four house birds to fill a race"
        for bird in self.house.values():
            spent = sum(bird.stats.get(stat, STARTING_LEVEL) for stat in STAT_IDS)
            if spent > self.stable.budget:
                cause = f"these come to {spent}, and the budget is {self.stable.budget}"
                yield ("house", bird.id, "stats"), cause
            if len(bird.perks) > self.stable.perks_worn:
                cause = f"a bird can wear at most {self.stable.perks_worn} perks"
                yield ("house", bird.id, "perks"), cause
