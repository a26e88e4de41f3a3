"""Bots fight at every level and with several builds, and play whole games."""

from collections.abc import Iterator, Sequence
from statistics import mean, median

from pentacade.engine.estimates import unfinished
from pentacade.engine.reports import Claim, Experiment, Report
from pentacade.games.moonchild.bots import trials
from pentacade.games.moonchild.bots.bouts import Bout
from pentacade.games.moonchild.bots.charts import charts
from pentacade.games.moonchild.bots.trials import BUILDS, HOLDING, Results, Tour
from pentacade.games.moonchild.schema.figures import STATS
from pentacade.games.moonchild.schema.pack import MoonchildPack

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


def simulate(experiment: Experiment[MoonchildPack]) -> Report:
    pack, seeds = experiment.pack, experiment.seeds
    fights = trials.pooled(experiment.map("Fighting", trials.fight, list(enumerate(seeds))))
    ordinary, specialists, bosses = fights
    # A map of deaths takes more games than the claim does.
    every = 1 if experiment.charted else _RUNS_A_TOUR
    played = experiment.map("Playing whole games", trials.explore, seeds[::every])
    tours, journeys = played[:: _RUNS_A_TOUR // every], [tour.journey for tour in played]
    return Report(
        pack.pack.title,
        [_row(*key, bouts) for key, bouts in (ordinary | specialists | bosses).items()],
        [
            *unfinished("games", [tour.journey.snag for tour in tours]),
            *_ordinary_claims(ordinary),
            *_boss_claims(ordinary, bosses),
            *_tour_claims([tour for tour in tours if not tour.journey.snag]),
        ],
        _METHOD,
        list(charts(pack, len(seeds), fights, journeys)) if experiment.charted else (),
    )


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
    if len(names) < len(STATS):
        return  # Too few bosses to test every stat.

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


def _tour_claims(tours: Sequence[Tour]) -> Iterator[Claim]:
    if not tours:
        return
    level = median(it.journey.levels[-1] for it in tours)
    fights = median(it.fights for it in tours)
    yield Claim(
        f"An explorer finishes with no grinding: at level {level:g}, after {fights:g} fights, "
        f"{median(it.defeats for it in tours):g} of them lost (medians of {len(tours)})",
        not any(it.has_jammed for it in tours),
    )
