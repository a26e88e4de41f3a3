"""What the bots' terms and trials look like, drawn."""

from collections.abc import Iterator, Mapping, Sequence

from pentacade.engine.estimates import course, share, spread
from pentacade.engine.prose import capitalised, counted
from pentacade.engine.reports import Bars, Cell, Chart, Lines, Matrix, Panel, Series
from pentacade.games.womon.bots.terms import Term
from pentacade.games.womon.bots.trials import FEEDINGS, MOST_MEETINGS, Trials, mean_yields
from pentacade.games.womon.schema.pack import WomonPack

Terms = Mapping[str, Sequence[Term]]
"""By kind of student."""

_DAILY = {
    "groats": "Groats",
    "skills": "Skill levels, added up",
    "closest_bond": "Closest bond",
    "tamed": "Monsters tamed",
}


def charts(pack: WomonPack, terms: Terms, trials: Sequence[Trials]) -> Iterator[Chart]:
    each = f"{counted(len(trials), 'term')} for each kind of student"
    yield _endings(pack, terms, each)
    yield _over_the_term(terms, each)
    if pack.wildlife:
        yield _taming(pack, trials)
    yield _activities(trials)


def _endings(pack: WomonPack, terms: Terms, each: str) -> Chart:
    names: dict[str | None, str] = {
        id: f"{it.name} ({'pass' if it.passes else 'fail'})" for id, it in pack.endings.items()
    }
    if any(term.snag for its in terms.values() for term in its):
        names[None] = "The bot gave up"
    endings = [
        Series(name, [share([term.ending == id for term in its]) for its in terms.values()])
        for id, name in names.items()
    ]
    marks = Series("", [spread([term.marks for term in its]) for its in terms.values()])
    return Chart(
        "Endings by kind of student",
        Bars(
            "Student",
            [capitalised(name) for name in terms],
            [Panel("Endings", endings, "percent", stacked=True), Panel("Marks", [marks])],
        ),
        "Each bot but the all-rounder leaves part of school life out. The further its bar is from "
        "the all-rounder's, the more that part matters. An ending that is in the key but in no bar "
        "may be out of reach.",
        f"{each}. Marks are medians, with whiskers over the middle 80%.",
    )


def _over_the_term(terms: Terms, each: str) -> Chart:
    days = range(max(len(term.days) for its in terms.values() for term in its))

    def panel(figure: str, title: str) -> Panel:
        series = [
            Series(
                capitalised(name),
                course([[getattr(day, figure) for day in term.days] for term in its], days),
            )
            for name, its in terms.items()
        ]
        return Panel(title, series, along=[day + 1 for day in days])

    return Chart(
        "Money and skills over the term",
        Lines("Day", [panel(*it) for it in _DAILY.items()]),
        "What each kind of student has at the end of each day. A line that levels off early leaves "
        "the rest of the term with nothing to gain. If groats only pile up, the shop is too cheap.",
        f"Medians of {each}. Bands hold the middle 80%.",
    )


def _taming(pack: WomonPack, trials: Sequence[Trials]) -> Chart:
    wildlife = sorted(pack.wildlife, key=lambda species: species.rank)

    def panel(title: str, within: int) -> Panel:
        def tamed(feeding: str, species: str) -> list[bool]:
            meetings = (run.tamings[feeding][species].meetings for run in trials)
            return [count is not None and count <= within for count in meetings]

        series = [
            Series(f"{capitalised(way)} treats", [share(tamed(way, it.id)) for it in wildlife])
            for way in FEEDINGS
        ]
        return Panel(title, series, "percent")

    return Chart(
        "Difficulty of taming",
        Bars(
            "Species",
            [f"{capitalised(it.name)}, rank {it.rank}" for it in wildlife],
            [
                panel("Tamed at the first meeting", 1),
                panel(f"Tamed within {MOST_MEETINGS} meetings", MOST_MEETINGS),
            ],
        ),
        "A new student who knows the species and has every treat, and either varies them or "
        "repeats the favourite. Bars should shorten as the rank rises. A species with no bar on "
        "the right may be beyond anyone.",
        f"{counted(len(trials), 'try', 'tries')} for each bar. Whiskers are 95% intervals.",
    )


def _activities(trials: Sequence[Trials]) -> Chart:
    means = mean_yields(trials)
    gains = list(next(iter(means.values())))
    most = {what: max(its[what] for its in means.values()) for what in gains}

    def cell(what: str, gain: float) -> Cell | None:
        return Cell(f"{gain:.1f}", gain / most[what] if gain > 0 else 0) if gain else None

    return Chart(
        "What each activity gives",
        Matrix(
            "Activity",
            [capitalised(what) for what in gains],
            [(name, [cell(what, its[what]) for what in gains]) for name, its in means.items()],
            warns=False,
        ),
        "The gain from one block on the first day. The strongest colour is the best in its column. "
        "An activity that is pale all the way across is one that nobody has a reason to choose.",
        f"Means of {counted(len(trials), 'block')} of each.",
    )
