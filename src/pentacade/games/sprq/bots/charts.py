"""What the bots' games look like, drawn."""

from collections.abc import Iterator, Sequence

from pentacade.engine.estimates import share, spread
from pentacade.engine.journeys import dangers, growth
from pentacade.engine.prose import capitalised, counted
from pentacade.engine.reports import Bars, Cell, Chart, Landmark, Matrix, Panel, Series
from pentacade.games.sprq.bots.trials import BUILDS, Run, Trial, by_boss
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.pack import SprqPack

Trials = Sequence[tuple[Boss, Sequence[Trial]]]


def charts(pack: SprqPack, runs: Sequence[Run]) -> Iterator[Chart]:
    if trials := by_boss(pack, runs):
        yield _difficulty(trials)
    if any(run.journey.fights or run.tries for run in runs):
        yield _deaths(pack, runs)
    yield _growth(runs)
    if grown := [(boss, its) for boss, its in trials if any(trial.level > 1 for trial in its)]:
        yield _builds(grown)


def _difficulty(trials: Trials) -> Chart:
    brawler = Series("Brawler", [share([it.brawler_won for it in its]) for _, its in trials])
    clue = Series("With the clue", [share([it.follower_won for it in its]) for _, its in trials])
    rounds = Series(clue.name, [spread([it.rounds for it in its]) for _, its in trials])
    return Chart(
        "Difficulty",
        Bars(
            "Boss",
            [capitalised(boss.name) for boss, _ in trials],
            [Panel("Fights won", [brawler, clue], "percent"), Panel("Rounds", [rounds])],
        ),
        "Each boss, from the weakest down, against a brawler who only attacks and heals, and a bot "
        "that buys what the clue names, and blocks. The gap between their bars is what the clue is "
        "worth. If both are short, the boss is a wall.",
        f"{_tries(trials)} Whiskers are 95% intervals; for rounds, the middle 80% of fights.",
    )


def _deaths(pack: SprqPack, runs: Sequence[Run]) -> Chart:
    regions = [
        (region.name, [room for room in pack.rooms.values() if room.region == id])
        for id, region in pack.regions.items()
    ]
    landmarks: dict[str, Landmark] = dict.fromkeys(pack.havens, "rest")
    landmarks |= {room.id: "shop" for room in pack.rooms.values() if room.shop}
    landmarks |= {room.id: "boss" for room in pack.lairs.values()}
    fights = [fight for run in runs for fight in (*run.journey.fights, *run.tries)]
    return Chart(
        "Deaths on the map",
        dangers(regions, landmarks, fights),
        "Each region that saw a fight, with north at the top. The stronger a room's colour, the "
        "more HP a fight there costs. Deaths belong in lairs: the bots run from other fights when "
        "hurt, so a death anywhere else marks a foe that kills without warning.",
        f"{counted(len(fights), 'fight')} in {counted(len(runs), 'game')}, with those of the two "
        "bots that try each boss.",
    )


def _growth(runs: Sequence[Run]) -> Chart:
    straight = [run.journey for run in runs if not run.explores]
    exploring = [run.journey for run in runs if run.explores]
    return Chart(
        "Level and money over time",
        growth({"Goes straight": straight, "Sees every room": exploring}, "Money ($)"),
        "From the first command to the last. Where the level is flat, play earns nothing. Money "
        "should rise with each boss and fall at the shops; if it only climbs, prices have stopped "
        "mattering.",
        f"Medians of {counted(len(straight), 'straight game')} and {len(exploring)} that explore. "
        "Bands hold the middle 80%.",
    )


def _builds(trials: Trials) -> Chart:
    def cells(its: Sequence[Trial]) -> list[Cell]:
        columns = [[it.follower_won for it in its]]
        columns += [[it.specialists_won[build] for it in its] for build in BUILDS]
        return [Cell.of_wins(share(wins)) for wins in columns]

    return Chart(
        "Win rate by build",
        Matrix(
            "Boss", ["Mixed", *BUILDS], [(capitalised(b.name), cells(its)) for b, its in trials]
        ),
        "The bot with the clue tries each boss again, with all its level points in one stat. The "
        "stronger the colour, the more it loses. A coloured column is a trap for players; a row "
        "with no colour is a boss against which points hardly matter.",
        f"{_tries(trials)} The small figures are 95% intervals.",
    )


def _tries(trials: Trials) -> str:
    counts = [len(its) for _, its in trials]
    fewest = f"{min(counts)} to " if min(counts) < max(counts) else ""
    return f"Each bot had {fewest}{counted(max(counts), 'try', 'tries')} at each boss."
