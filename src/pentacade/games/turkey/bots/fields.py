"""Races among five random builds, as a league might field them."""

from collections.abc import Sequence

from msgspec import Struct

from pentacade.engine.dice import Dice
from pentacade.games.turkey.bots.trials import Build, some_perks, some_stats
from pentacade.games.turkey.race.run import run_race
from pentacade.games.turkey.race.updates import HALF_WAY, LANES, UPDATES, Kind
from pentacade.games.turkey.schema.pack import TurkeyPack

FALLS: dict[Kind, str] = {"tumble": "Bad landing", "attack": "Attacked", "startled": "Startled"}
EXITS: dict[Kind, str] = {"eaten": "Eaten", "wandered": "Wandered off"}


class Field(Struct, frozen=True):
    builds: Sequence[Build]
    winner: int
    distance: int
    """The winner's, in yards."""
    out: float
    """The share that failed to finish."""
    held_on: bool
    """Whether the leader at half-way won."""
    mishaps: Sequence[tuple[Kind, int]]
    """Each fall or exit, and how many yards that bird had gone."""


def mixed_field(pack: TurkeyPack, seed: int) -> Field:
    dice = Dice(seed)
    worn = [dice.roll(0, pack.stable.perks_worn) for _ in range(LANES)]
    builds = [Build(some_stats(pack, dice), some_perks(pack, count, dice)) for count in worn]
    race = run_race(pack, seed, [build.entrant() for build in builds])
    winner, finish, mishaps = race.order[0], race.at(UPDATES), []
    for update in race.updates:
        for event in (it for it in update.events if it.kind in FALLS or it.kind in EXITS):
            victim = event.other if event.kind == "attack" else event.bird
            mishaps.append((event.kind, update.birds[victim or 0].yards))
    return Field(
        builds,
        winner,
        finish.birds[winner].yards,
        1 - len(finish.racing) / LANES,
        winner in race.at(HALF_WAY).racing[:1],
        mishaps,
    )
