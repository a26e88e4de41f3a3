"""A whole pack, and the indexes that the rules use."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Self, TypeVar, get_args

from pydantic import Field, model_validator

from pentacade.engine.packs.fields import Entries, NamedById, did_you_mean, mistakes
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.packs.problems import KeyPath
from pentacade.games.womon.schema.academy import Activity, Event, Style
from pentacade.games.womon.schema.effects import ALWAYS
from pentacade.games.womon.schema.figures import Figures, Rank
from pentacade.games.womon.schema.ids import FRIENDSHIP, PERIODS, REST, ROMANCE, YOU
from pentacade.games.womon.schema.library import Book, Spell
from pentacade.games.womon.schema.monsters import Kit, Nature, Quirk, Species, Taste, Treat, Wild
from pentacade.games.womon.schema.people import Person
from pentacade.games.womon.schema.story import Ending, Past, Review, Sight, Story
from pentacade.games.womon.schema.talk import Manner, Topic, Urge, Vow

T = TypeVar("T")
Needed = Annotated[Entries[T], Field(min_length=1)]
Fault = tuple[KeyPath, str]


class WomonPack(Pack):
    FEATS: ClassVar[Mapping[str, str]] = {
        "warmth": "people",
        "heart": "people",
        "favour": "people",
        "pact": "people",
        "cheat": "activities",
        "spell": "spells",
        "tame": "species",
        "tame-late": "species",
        "tame-beside": "people",
        "ending": "endings",
    }

    story: Story
    figures: Figures
    faces: Needed[NamedById]
    pasts: Needed[Past]
    endings: Needed[Ending]

    activities: Needed[Activity]
    styles: Needed[Style]
    events: Entries[Event] = {}
    reviews: Entries[Review] = {}
    sights: Entries[Sight] = {}
    spells: Entries[Spell] = {}
    books: Entries[Book] = {}

    people: Needed[Person]
    """In cast order, which settles ties."""
    circles: Needed[NamedById]
    topics: Needed[Topic]
    manners: Needed[Manner]
    urges: dict[str, Urge]
    resolves: Needed[NamedById]
    vows: Needed[Vow]

    wilds: Needed[Wild]
    kits: Needed[Kit]
    species: Needed[Species]
    natures: Needed[Nature]
    quirks: Needed[Quirk]
    flavours: Annotated[Entries[NamedById], Field(min_length=3)]
    treats: Needed[Treat]

    @cached_property
    def places(self) -> dict[str, Activity | Wild]:
        """Whatever a block of the day can be spent on, but for rest."""
        return {**self.activities, **self.wilds}

    @cached_property
    def wildlife(self) -> list[Species]:
        return [species for species in self.species.values() if species.wild]

    def rank_of(self, species: Species) -> Rank:
        return self.figures.ranks[species.rank - 1]

    def picture(self, kind: str, entry_id: str) -> str:
        """Art belongs to an entry by its name, as `person-agnes` does. It may be missing."""
        art = f"{kind}-{entry_id}"
        return art if art in self.art else ""

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        checks = (self._name_faults, self._people_faults, self._monster_faults, self._plot_faults)
        if found := [fault for check in checks for fault in check()]:
            raise mistakes(found)
        return self

    def _name_faults(self) -> Iterator[Fault]:
        taken = {
            "people": {YOU},
            "topics": {FRIENDSHIP, ROMANCE, *self.people},
            "manners": {FRIENDSHIP, ROMANCE, *self.people, *self.topics},
            "activities": {REST},
            "wilds": {REST, *self.activities},
            "species": {YOU, *self.people},
        }
        for table, ids in taken.items():
            for id in sorted(ids & getattr(self, table).keys()):
                yield (table, id), "that id is taken; choose another"

    def _people_faults(self) -> Iterator[Fault]:
        for id, person in self.people.items():
            for table in ("topics", "manners"):
                spoken = getattr(person.voice, table)
                for missing in (it for it in getattr(self, table) if it not in spoken):
                    yield ("people", id, "voice", table), f"'{missing}' is missing"
            if len(person.chapters) > len(self.figures.talk.chapters):
                yield ("people", id, "chapters"), "figures.talk.chapters needs a bond for each"
        for id, urge in self.urges.items():
            for motive in (it for it in urge.motives if it not in self.story.because):
                yield ("urges", id, "motives", motive), "story.because has no line for this"

    def _monster_faults(self) -> Iterator[Fault]:
        for id, species in self.species.items():
            if species.rank > (ranks := len(self.figures.ranks)):
                yield ("species", id, "rank"), f"figures.ranks has only {ranks}"
            if len({species.loves, species.likes, species.hates}) < 3:
                yield ("species", id), "'loves', 'likes' and 'hates' must be three flavours"
        for taste in (it for it in get_args(Taste) if it not in self.figures.field.liking):
            yield ("figures", "field", "liking"), f"'{taste}' is missing"
        for role in ("champion", "beast"):
            if self.species[getattr(self.story.trial, role)].wild:
                yield ("story", "trial", role), "that species lives in a wild; it must have none"

    def _plot_faults(self) -> Iterator[Fault]:
        known = [*self.places, REST]
        for period, id in zip(PERIODS, self.story.first_plan, strict=True):
            if id != REST and period not in getattr(self.activities.get(id), "periods", ()):
                yield ("story", "first_plan"), f"'{id}' is not an activity of the {period}"
        for id, event in self.events.items():
            for place in (it for it in event.at if it not in known):
                yield ("events", id, "at"), f"there is no {place!r}{did_you_mean(place, known)}"
            if all(min(it.then.energy, it.then.groats) < 0 for it in event.choices.values()):
                yield ("events", id, "choices"), "one must cost no energy and no groats"
        if all(kit.price for kit in self.kits.values()):
            yield ("kits",), "one must be free, or a player with no groats could never set off"
        *_, last = self.endings.values()
        if last.passes:
            yield ("endings", last.id, "passes"), "the last ending is for those who tamed nothing"
        if last.when is not ALWAYS:
            yield ("endings", last.id, "when"), "the last ending is for everyone else; remove this"
