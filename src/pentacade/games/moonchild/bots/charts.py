"""What the bots' fights and games look like, drawn."""

from collections.abc import Iterator, Sequence

from pentacade.engine.estimates import share, spread
from pentacade.engine.journeys import Journey, dangers, growth
from pentacade.engine.prose import capitalised, counted
from pentacade.engine.reports import Bars, Cell, Chart, Landmark, Lines, Matrix, Panel, Series
from pentacade.games.moonchild.bots.trials import BUILDS, HOLDING, Fights, Results
from pentacade.games.moonchild.schema.pack import MoonchildPack


def charts(
    pack: MoonchildPack, runs: int, fights: Fights, journeys: Sequence[Journey]
) -> Iterator[Chart]:
    bosses = list(dict.fromkeys(name for name, _ in fights.bosses))
    if bosses:
        yield _bosses(bosses, fights.bosses, runs)
    if fights.ordinary:
        yield _ordinary(fights.ordinary, runs)
    if any(journey.fights for journey in journeys):
        yield _deaths(pack, journeys)
    if begun := [journey for journey in journeys if journey.levels]:
        yield _growth(begun)
    if bosses:
        yield _builds(bosses, fights.bosses, runs)


def _bosses(names: Sequence[str], results: Results, runs: int) -> Chart:
    won = [
        Series(label, [share([bout.won for bout in results[name, way]]) for name in names])
        for label, way in (("Only attacks", HOLDING), ("Reads the foe", "even"))
    ]
    rounds = [spread([bout.rounds for bout in results[name, "even"]]) for name in names]
    return Chart(
        "Difficulty: bosses",
        Bars(
            "Boss",
            [capitalised(name) for name in names],
            [Panel("Fights won", won, "percent"), Panel("Rounds", [Series(won[1].name, rounds)])],
        ),
        "An even build against each boss, played two ways. The gap between the bars is what paying "
        "attention is worth. If both are short, the boss is a wall.",
        f"{counted(runs, 'fight')} for each bar. Whiskers are 95% intervals; for rounds, the "
        "middle 80% of fights.",
    )


def _ordinary(results: Results, runs: int) -> Chart:
    levels = [int(fight.removeprefix("Level ")) for fight, _ in results]
    won = Series("Even build", [share([it.won for it in its]) for its in results.values()])
    rounds = Series(won.name, [spread([it.rounds for it in its]) for its in results.values()])
    return Chart(
        "Difficulty: ordinary fights",
        Lines(
            "Ted's level",
            [
                Panel("Rounds", [rounds], along=levels),
                Panel("Fights won", [won], "percent", along=levels),
            ],
        ),
        "An even build against the foes of the planet that is meant for its level. Both lines "
        "should be flat. Where rounds climb, the gear on sale has fallen behind the foes.",
        f"{counted(runs, 'fight')} at each level. The bands hold the middle 80% of fights, and the "
        "95% interval of the win rate.",
    )


def _deaths(pack: MoonchildPack, journeys: Sequence[Journey]) -> Chart:
    planets = [(planet.name, pack.rooms_on[id]) for id, planet in pack.planets.items()]
    landmarks: dict[str, Landmark] = {planet.landing: "start" for planet in pack.planets.values()}
    landmarks |= {room.id: "shop" for room in pack.rooms.values() if room.shop}
    landmarks |= {room.id: "boss" for room in pack.lairs.values()}
    fights = [fight for journey in journeys for fight in journey.fights]
    return Chart(
        "Deaths on the map",
        dangers(planets, landmarks, fights),
        "Each planet that saw a fight, with north at the top. The stronger a room's colour, the "
        "more HP a fight there costs. A death is a defeat that sends Ted back to the van. Outside "
        "a lair, it marks a long walk with no rest.",
        f"{counted(len(fights), 'fight')} in {counted(len(journeys), 'whole game')}.",
    )


def _growth(journeys: Sequence[Journey]) -> Chart:
    return Chart(
        "Level and money over time",
        growth({"Explorer": journeys}, "Floyds"),
        "A bot that does all there is to do. Where the level is flat, play is all puzzles. Floyds "
        "should fall at each planet's shops; if they only climb, prices have stopped mattering.",
        f"Medians of {counted(len(journeys), 'whole game')}. Bands hold the middle 80%.",
    )


def _builds(names: Sequence[str], results: Results, runs: int) -> Chart:
    def cells(build: str) -> list[Cell]:
        return [Cell.of_wins(share([it.won for it in results[name, build]])) for name in names]

    return Chart(
        "Win rate by build",
        Matrix(
            "Build",
            [capitalised(name) for name in names],
            [(capitalised(build), cells(build)) for build in BUILDS],
        ),
        "Ted's points shared evenly, shared among all stats but one, or all in one. The stronger "
        "the colour, the more that build loses. A row with no colour is a build that needs no "
        "thought; a column with none is a boss that asks for nothing.",
        f"{counted(runs, 'fight')} in each cell. The small figures are 95% intervals.",
    )
