"""One rule's window on a race meeting."""

from collections.abc import Iterable, Mapping
from typing import Self

from msgspec.structs import replace

from pentacade.engine.achievements import Trophies
from pentacade.engine.context import Context
from pentacade.engine.errors import Failure
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import Entry
from pentacade.engine.view import Span, Tone
from pentacade.games.turkey.documents import Heat, Meeting, Tip, Tips, Turkey
from pentacade.games.turkey.race.entrant import Entrant
from pentacade.games.turkey.schema.pack import TurkeyPack

FAIRGROUND = "fairground"
"""The only place there is, so everyone hears everyone."""

_GONE = "a former member"


def as_nouns(kind: str, entries: Iterable[Entry]) -> list[Noun]:
    return [Noun(kind, entry.id, entry.name, entry.also) for entry in entries]


class Turn(Context[TurkeyPack]):
    @property
    def turkey(self) -> Turkey:
        turkey = self.find(Turkey, self.player.id)
        assert turkey, "every save has one from its start"
        return turkey

    @property
    def bird(self) -> Span:
        return Span(self.turkey.name, "player")

    @property
    def meeting(self) -> Meeting:
        return self.document(Meeting, "meeting")

    def turkey_of(self, player: str) -> Turkey | None:
        """One that is damaged is passed over like one that is gone, so as to hold up nobody."""
        try:
            return self.find(Turkey, player)
        except Failure:
            return None

    def as_player(self, player: str) -> Self | None:
        """For giving them news or a feat, unless their records are gone or damaged."""
        try:
            self.find(Trophies, player)
        except Failure:
            return None
        return self.on_behalf_of(player) if self.turkey_of(player) else None

    def tips(self, heat: Heat) -> Mapping[str, Tip]:
        tips = self.find(Tips, str(heat.number)) if heat.number else None
        return tips.made if tips else {}

    def heat(self, number: int) -> Heat | None:
        return self.find(Heat, str(number))

    def entrant(self, player: str, turkey: Turkey) -> Entrant:
        perks = tuple(perk.id for perk in self.pack.worn(turkey.worn))
        return Entrant(player, turkey.name, "", turkey.stats, perks, turkey.plumage)

    def with_owners(self, entrants: Iterable[Entrant]) -> tuple[Entrant, ...]:
        """Under the names that their owners have today."""
        entrants = tuple(entrants)
        names = self.names([entrant.id for entrant in entrants if not entrant.house])
        return tuple(
            entrant if entrant.house else replace(entrant, owner=names.get(entrant.id, _GONE))
            for entrant in entrants
        )

    def announce(self, *parts: str | Span, tone: Tone = "plain") -> None:
        self.say(*parts, tone=tone)
        self.tell(FAIRGROUND, *parts, tone=tone)
