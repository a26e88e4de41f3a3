"""A turkey as it stands on the starting line. With the seed, five of these make a race."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct, structs

from pentacade.games.turkey.schema.figures import HIGHEST_LEVEL, LOWEST_LEVEL
from pentacade.games.turkey.schema.pack import STARTING_LEVEL, STAT_IDS, TurkeyPack

_HOUSE_PREFIX = "house:"


class Stats(Struct, frozen=True):
    """The nine stats, in the order of `STAT_IDS`. `Stats()` is a new turkey's even build."""

    acceleration: int = STARTING_LEVEL
    speed: int = STARTING_LEVEL
    flight: int = STARTING_LEVEL
    wing_speed: int = STARTING_LEVEL
    endurance: int = STARTING_LEVEL
    grace: int = STARTING_LEVEL
    intelligence: int = STARTING_LEVEL
    reflexes: int = STARTING_LEVEL
    focus: int = STARTING_LEVEL

    def __post_init__(self) -> None:
        for stat, level in self.levels.items():
            if not LOWEST_LEVEL <= level <= HIGHEST_LEVEL:
                raise ValueError(f"{stat} must be {LOWEST_LEVEL} to {HIGHEST_LEVEL}, not {level}")

    @property
    def levels(self) -> dict[str, int]:
        """By the ids of the pack's `stats`."""
        return dict(zip(STAT_IDS, structs.astuple(self), strict=True))

    @property
    def spent(self) -> int:
        return sum(self.levels.values())

    def changed(self, levels: Mapping[str, int]) -> Self:
        """A copy with these stats, named by id, at new levels. The budget is not checked."""
        return type(self)(*(self.levels | dict(levels)).values())


class Entrant(Struct, frozen=True):
    id: str
    name: str
    owner: str
    stats: Stats = Stats()
    perks: tuple[str, ...] = ()
    plumage: str = ""
    house: bool = False

    @property
    def house_id(self) -> str:
        """A house bird's id in the pack."""
        return self.id.removeprefix(_HOUSE_PREFIX)


def house_entrant(pack: TurkeyPack, bird_id: str) -> Entrant:
    bird = pack.house[bird_id]
    stats = Stats().changed(bird.stats)
    return Entrant(
        _HOUSE_PREFIX + bird.id, bird.name, bird.owner, stats, bird.perks, bird.plumage, house=True
    )
