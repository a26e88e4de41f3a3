"""Races that are run only for their outcome: one build against four even ones."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from pentacade.engine.dice import Dice
from pentacade.engine.prose import listed
from pentacade.engine.reports import Experiment
from pentacade.games.turkey.race.entrant import Entrant, Stats
from pentacade.games.turkey.race.run import advance
from pentacade.games.turkey.race.track import Track
from pentacade.games.turkey.race.updates import LANES, UPDATES
from pentacade.games.turkey.schema.figures import HIGHEST_LEVEL, LOWEST_LEVEL
from pentacade.games.turkey.schema.pack import STAT_IDS, TurkeyPack


class Build(Struct, frozen=True):
    stats: Stats = Stats()
    perks: tuple[str, ...] = ()

    def entrant(self) -> Entrant:
        return Entrant("bot", "Bot", "nobody", self.stats, self.perks)

    def described(self, pack: TurkeyPack) -> str:
        levels = "-".join(map(str, self.stats.levels.values()))
        names = listed(perk.name for perk in pack.perks_named(self.perks))
        return f"{levels} with {names}" if names else levels


class Outcome(Struct, frozen=True):
    won: bool
    lead: float
    """Over the best of the others, as a share of the winning distance. A loser's is negative."""


class Entry(NamedTuple):
    seed: int
    build: Build
    rivals_perks: int = 0


def trials(
    experiment: Experiment[TurkeyPack], doing: str, entries: Sequence[Entry]
) -> list[Outcome]:
    return experiment.map(doing, _enter, entries)


def _enter(pack: TurkeyPack, entry: Entry) -> Outcome:
    return trial(pack, *entry)


def trial(pack: TurkeyPack, seed: int, build: Build, rivals_perks: int = 0) -> Outcome:
    """The rivals have even stats, and each wears so many perks, drawn by the seed."""
    dice = Dice(seed)
    field = [Build(perks=some_perks(pack, rivals_perks, dice)) for _ in range(LANES - 1)]
    track = Track(pack, seed, [each.entrant() for each in (build, *field)])
    for _ in range(UPDATES):
        advance(track)
    own, *others = (bird.distance for bird in track.birds)
    return Outcome(track.order()[0] == 0, (own - max(others)) / max(1, own, *others))


def some_perks(pack: TurkeyPack, count: int, dice: Dice) -> tuple[str, ...]:
    return tuple(sorted(sample(list(pack.perks), count, dice)))


def sample(options: Sequence[str], count: int, dice: Dice) -> list[str]:
    left = list(options)
    return [left.pop(dice.roll(0, len(left) - 1)) for _ in range(min(count, len(left)))]


def some_stats(pack: TurkeyPack, dice: Dice) -> Stats:
    """A random build that spends the budget. Each has its favourite stats, so many are extreme."""
    levels = dict.fromkeys(STAT_IDS, LOWEST_LEVEL)
    appetites = {stat: dice.roll(1, 6) ** 2 for stat in STAT_IDS}
    while appetites and sum(levels.values()) < pack.stable.budget:
        stat = dice.weighted(appetites)
        levels[stat] += 1
        if levels[stat] == HIGHEST_LEVEL:
            del appetites[stat]
    return Stats().changed(levels)
