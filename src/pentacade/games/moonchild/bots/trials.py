"""What is played for one seed: a fight at every level, each boss with each build, a whole game."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from pentacade.engine.errors import Failure
from pentacade.engine.journeys import Journey
from pentacade.engine.referee import Referee
from pentacade.games.moonchild.bots.bouts import EVEN, Bout, Build, boss_level, bout, planet_at
from pentacade.games.moonchild.bots.solver import tour
from pentacade.games.moonchild.bots.tactics import hold_attack, read_the_foe
from pentacade.games.moonchild.bots.traveller import Stuck
from pentacade.games.moonchild.game import GAME
from pentacade.games.moonchild.schema.figures import STATS
from pentacade.games.moonchild.schema.pack import MoonchildPack

BUILDS: dict[str, Build] = {
    "even": EVEN,
    **{f"no {s.upper()}": tuple(other for other in STATS if other != s) for s in STATS},
    **{f"all {s.upper()}": (s,) for s in STATS},
}
HOLDING = "even, only attacking"

Results = dict[tuple[str, str], list[Bout]]
"""By fight and build."""


class Fights(NamedTuple):
    ordinary: Results
    specialists: Results
    bosses: Results


class Tour(Struct, frozen=True):
    journey: Journey
    fights: int = 0
    defeats: int = 0
    has_jammed: bool = False


def fight(pack: MoonchildPack, numbered_seed: tuple[int, int]) -> Fights:
    """The run's number picks the ordinary foes and the specialist, so that each has its turn."""
    (run, seed), referee, fights = numbered_seed, Referee(GAME, pack), Fights({}, {}, {})
    specialist = list(BUILDS)[1 + run % (len(BUILDS) - 1)]
    for level in range(1, len(pack.figures.levels) + 1):
        if foes := planet_at(pack, level).foes:
            foe, dice = pack.foes[foes[run % len(foes)]], seed * 100 + level
            fights.ordinary[f"Level {level}", "even"] = [
                bout(referee, dice, level, EVEN, foe, read_the_foe)
            ]
            fights.specialists.setdefault(("All levels", specialist), []).append(
                bout(referee, dice, level, BUILDS[specialist], foe, read_the_foe)
            )
    ways = {label: (build, read_the_foe) for label, build in BUILDS.items()}
    for boss_id, lair in pack.lairs.items():
        boss, level = pack.bosses[boss_id], boss_level(pack, pack.planets[lair.planet or ""])
        for label, (build, tactic) in (ways | {HOLDING: (EVEN, hold_attack)}).items():
            fights.bosses.setdefault((f"{boss.name}, level {level}", label), []).append(
                bout(referee, seed, level, build, boss, tactic)
            )
    return fights


def pooled(runs: Sequence[Fights]) -> Fights:
    total = Fights(defaultdict(list), defaultdict(list), defaultdict(list))
    for run in runs:
        for so_far, results in zip(total, run, strict=True):
            for key, bouts in results.items():
                so_far[key] += bouts
    return total


def explore(pack: MoonchildPack, seed: int) -> Tour:
    try:
        bot = tour(pack, seed, explores=True)
    except Stuck as stuck:
        return Tour(stuck.journey)
    except Failure as failure:
        return Tour(Journey(snag=str(failure)))
    return Tour(bot.journey, bot.fights, bot.defeats, "jam" in bot.commands)
