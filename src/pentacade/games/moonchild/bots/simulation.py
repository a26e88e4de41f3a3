"""Bots fight at every level and with several builds, and play whole games."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean, median

from pentacade.engine.referee import Referee
from pentacade.engine.reports import Claim, Report
from pentacade.games.moonchild.bots.bouts import EVEN, Bout, Build, boss_level, bout, planet_at
from pentacade.games.moonchild.bots.solver import tour
from pentacade.games.moonchild.bots.tactics import hold_attack, read_the_foe
from pentacade.games.moonchild.bots.traveller import Traveller
from pentacade.games.moonchild.game import GAME
from pentacade.games.moonchild.schema.figures import STATS
from pentacade.games.moonchild.schema.pack import MoonchildPack

BUILDS: dict[str, Build] = {
    "even": EVEN,
    **{f"no {s.upper()}": tuple(other for other in STATS if other != s) for s in STATS},
    **{f"all {s.upper()}": (s,) for s in STATS},
}
HOLDING = "even, only attacking"

_USUAL_ROUNDS = range(3, 9)
_RUNS_A_TOUR = 20
_PUNISHMENT = 25
"""The points of win rate that neglecting a stat must cost, for a boss to be said to punish it."""

_METHOD = (
    "Each run is one fight for each row of a level or a boss. Ted has the best gear on "
    "sale by then, the crew so far and the moves of his level, but no snack and no taught move. "
    "The bot sees only the view: it blocks or interrupts what is announced, heals when hurt, and "
    f"otherwise hits hard. Every {_RUNS_A_TOUR}th run also plays a whole game, doing all there is."
)

Results = dict[tuple[str, str], list[Bout]]
"""By fight and build."""


def simulate(pack: MoonchildPack, seeds: Iterator[int]) -> Report:
    referee = Referee(GAME, pack)
    ordinary: Results = defaultdict(list)
    builds: Results = defaultdict(list)
    bosses: Results = defaultdict(list)
    tours = []
    for run, seed in enumerate(seeds):
        specialist = list(BUILDS)[1 + run % (len(BUILDS) - 1)]
        for level in range(1, len(pack.figures.levels) + 1):
            if foes := planet_at(pack, level).foes:
                foe, dice = pack.foes[foes[run % len(foes)]], seed * 100 + level
                ordinary[f"Level {level}", "even"].append(
                    bout(referee, dice, level, EVEN, foe, read_the_foe)
                )
                builds["All levels", specialist].append(
                    bout(referee, dice, level, BUILDS[specialist], foe, read_the_foe)
                )
        for boss_id, lair in pack.lairs.items():
            boss, level = pack.bosses[boss_id], boss_level(pack, pack.planets[lair.planet or ""])
            name = f"{boss.name}, level {level}"
            for label, build in BUILDS.items():
                bosses[name, label].append(bout(referee, seed, level, build, boss, read_the_foe))
            bosses[name, HOLDING].append(bout(referee, seed, level, EVEN, boss, hold_attack))
        if run % _RUNS_A_TOUR == 0:
            tours.append(tour(pack, seed, explores=True))

    rows = [_row(*key, bouts) for key, bouts in (ordinary | builds | bosses).items()]
    claims = [*_ordinary_claims(ordinary), *_boss_claims(ordinary, bosses)]
    claims.append(_tour_claim(tours))
    return Report(pack.pack.title, rows, claims, _METHOD)


def won(bouts: Sequence[Bout]) -> float:
    return 100 * mean(bout.won for bout in bouts)


def usual(bouts: Sequence[Bout]) -> float:
    return 100 * mean(bout.rounds in _USUAL_ROUNDS for bout in bouts)


def _rounds(bouts: Sequence[Bout]) -> float:
    return mean(bout.rounds for bout in bouts)


def _row(fight: str, build: str, bouts: Sequence[Bout]) -> dict[str, str | float]:
    return {
        "Fight": fight,
        "Build": build,
        "Won %": round(won(bouts)),
        "Rounds": round(_rounds(bouts), 1),
        "3 to 8 rounds %": round(usual(bouts)),
    }


def _ordinary_claims(ordinary: Results) -> Iterator[Claim]:
    if ordinary:
        (level, _), bouts = min(ordinary.items(), key=lambda item: usual(item[1]))
        yield Claim(
            "At every level, nine ordinary fights in ten take 3 to 8 rounds "
            f"(least: {usual(bouts):.0f}%, at {level.lower()})",
            usual(bouts) >= 90,
        )


def _boss_claims(ordinary: Results, bosses: Results) -> Iterator[Claim]:
    if not (names := list(dict.fromkeys(name for name, _ in bosses))):
        return
    rate = {key: won(bouts) for key, bouts in bosses.items()}
    shortest = min(_rounds(bosses[name, "even"]) for name in names)
    yield Claim(
        f"Bosses take longer (the shortest: {shortest:.1f} rounds)",
        shortest > max(map(_rounds, ordinary.values()), default=0),
    )
    held = max(rate[name, HOLDING] for name in names)
    yield Claim(f"Holding down attack loses to every boss (at best it wins {held:.0f}%)", held < 5)

    neglected = [f"no {stat.upper()}" for stat in STATS]
    punished = []
    for name in names:
        worst = min(neglected, key=lambda build: rate[name, build])
        punished.append(worst if rate[name, "even"] - rate[name, worst] >= _PUNISHMENT else None)
    first = punished[: len(STATS)]
    yield Claim(
        "Each boss punishes a neglected stat, and the first five a different one each "
        f"({', '.join(build or 'none' for build in punished)})",
        None not in punished and len(set(first)) == len(first),
    )
    yield Claim(
        "No single-stat build is the best against them all",
        not any(
            all(rate[name, single] >= max(rate[name, it] for it in BUILDS) for name in names)
            for single in (f"all {stat.upper()}" for stat in STATS)
        ),
    )


def _tour_claim(tours: Sequence[Traveller]) -> Claim:
    level, fights = median(it.turn.level for it in tours), median(it.fights for it in tours)
    return Claim(
        f"An explorer finishes with no grinding: at level {level:g}, after {fights:g} fights, "
        f"{median(it.defeats for it in tours):g} of them lost (medians of {len(tours)})",
        all("jam" not in it.commands for it in tours),
    )
