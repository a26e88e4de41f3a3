"""What the races look like, drawn."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pentacade.engine.estimates import share
from pentacade.engine.prose import counted
from pentacade.engine.reports import Bars, Cell, Chart, Estimate, Histogram, Matrix, Panel, Series
from pentacade.games.turkey.bots.fields import EXITS, FALLS, Field
from pentacade.games.turkey.race.updates import LANES, Kind
from pentacade.games.turkey.schema.pack import STAT_IDS, TurkeyPack

STRONGEST = "Strongest"
"""Begins the name of a build that was searched for. Its stats follow, too long for a chart."""

_FAIR = 100 / LANES
_LEVELS = (range(1, 3), range(3, 5), range(5, 7), range(7, 9), range(9, 11))
_BINS = 25


def win_rates(rates: Sequence[tuple[str, Estimate]], runs: int) -> Chart:
    won = Series("", [rate for _, rate in rates])
    return Chart(
        "Win rate by build",
        Bars(
            "Build",
            [name.partition(": ")[0] if name.startswith(STRONGEST) else name for name, _ in rates],
            [Panel("Races won", [won], "percent", par=_FAIR)],
        ),
        "One bird against four even ones: with one stat raised, with one perk, or the strongest "
        "build that a search found. The dashed line is a fair share, one race in five. A stat or "
        "perk is shown to help only when its whole whisker is past that line.",
        f"{counted(runs, 'race')} for each bar. Whiskers are 95% intervals, and take about 2,000 "
        "runs to come within two points.",
    )


def stats(pack: TurkeyPack, fields: Sequence[Field]) -> Chart:
    birds = [
        (build.stats.levels, lane == field.winner)
        for field in fields
        for lane, build in enumerate(field.builds)
    ]

    def cell(stat: str, band: range) -> Cell | None:
        wins = [won for levels, won in birds if levels[stat] in band]
        return Cell.of_wins(share(wins), par=_FAIR) if wins else None

    return Chart(
        "Win rate by stat",
        Matrix(
            "Stat",
            [f"Level {band[0]}–{band[-1]}" for band in _LEVELS],
            [(pack.stats[id].name, [cell(id, band) for band in _LEVELS]) for id in STAT_IDS],
        ),
        "Random builds race each other, all on the same budget, so a point in one stat is a point "
        "less in the rest. Colour shows how far a win rate falls short of one in five. Colour on "
        "the left is a stat that can't be skipped; on the right, one that isn't worth its points.",
        f"{len(birds):,} birds in {len(fields):,} races. The small figures are 95% intervals.",
    )


def mishaps(fields: Sequence[Field]) -> Chart:
    width = max(1, -(-max(field.distance for field in fields) // _BINS))
    edges = range(0, width * _BINS + 1, width)
    counts = Counter(
        (kind, min(yards // width, _BINS - 1)) for field in fields for kind, yards in field.mishaps
    )

    def panel(title: str, kinds: Mapping[Kind, str]) -> Panel:
        series = [
            Series(name, [Estimate.exactly(counts[kind, n]) for n in range(_BINS)])
            for kind, name in kinds.items()
        ]
        return Panel(title, series, stacked=True, along=edges)

    return Chart(
        "Where on the track birds fall",
        Histogram("Yards from the start", [panel("Falls", FALLS), panel("Out of the race", EXITS)]),
        "How many birds go down, and how many go out for good, along the track. A race ends on the "
        "clock, so both thin out where few birds get to. A heap near the start means that races "
        "are settled before anyone has had time to hope.",
        f"{counts.total():,} mishaps in {len(fields):,} races among random builds.",
    )
