"""What a whole race came to for one bird."""

from collections import Counter
from typing import Self

from msgspec import Struct

from pentacade.games.turkey.race.run import Race
from pentacade.games.turkey.race.updates import HALF_WAY, Kind

_ATTACKS: tuple[Kind, ...] = ("attack", "dive")


class Tally(Struct, frozen=True):
    events: Counter[Kind]
    """Those of which it was the subject."""
    times_felled: int
    """By another bird's beak."""
    updates_led: int
    half_way_place: int

    @classmethod
    def of(cls, race: Race, lane: int) -> Self:
        events = [event for update in race.updates for event in update.events]
        return cls(
            Counter(event.kind for event in events if event.bird == lane),
            sum(event.kind in _ATTACKS and event.other == lane for event in events),
            sum(update.racing[:1] == [lane] for update in race.updates),
            race.at(HALF_WAY).order.index(lane) + 1,
        )

    @property
    def flights(self) -> int:
        return self.events["take-off"] + self.events["gust"]

    @property
    def birds_felled(self) -> int:
        return sum(self.events[kind] for kind in _ATTACKS)
