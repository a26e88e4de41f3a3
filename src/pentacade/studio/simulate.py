"""`simulate`: bots play many games, and their report is printed or made into a page."""

import sys
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from pentacade.engine.errors import Failure
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.reports import Report
from pentacade.studio.progress import tally
from pentacade.studio.report import saving
from pentacade.studio.report.words import NO_ROWS, TARGETS, printable
from pentacade.studio.workers import SharedExperiment

MOST_RUNS = 10_000_000

_VERDICTS = {
    "holds": ("holds  ", "green"),
    "unsure": ("unsure ", "yellow"),
    "missed": ("MISSED ", "bold red"),
}


def simulate(folder: PackFolder, runs: int, first_seed: int, page: Path | None = None) -> Report:
    """The report, whose charts are only on the page."""
    if runs > MOST_RUNS:
        raise Failure(f"That is too many runs. The limit is {MOST_RUNS:,}.")
    if page:
        saving.check_ready(page, [file.path for file in folder.files])
    seeds = range(first_seed, first_seed + runs)
    with tally() as progress:
        with closing(SharedExperiment(folder, seeds, progress, charted=bool(page))) as experiment:
            report = experiment.game.bot().simulate(experiment)
        if page:
            from pentacade.studio.report.page import as_html

            saving.save(page, as_html(report, experiment.pack.pack.title, seeds, progress))
    if page:
        print(f"The page is in {page}.", file=sys.stderr)
    return replace(report, charts=())


def print_report(report: Report) -> None:
    console, title = Console(highlight=False), Text(printable(report.title))
    if report.rows:
        table = Table(title=title, box=box.SIMPLE_HEAD, title_justify="left")
        for name, value in report.rows[0].items():
            heading = Text(printable(name))
            table.add_column(heading, justify="left" if isinstance(value, str) else "right")
        for row in report.rows:
            table.add_row(*(Text(printable(str(value))) for value in row.values()))
        console.print(table)
    else:
        console.print(title, Text(NO_ROWS), sep="\n")
    for claim in report.claims:
        console.print(Text.assemble(_VERDICTS[claim.verdict], printable(claim.statement)))
    if not all(claim.holds for claim in report.claims):
        console.print(Text(f"\n{TARGETS}"))
    console.print(Text(f"\n{printable(report.method)}", "dim"))
