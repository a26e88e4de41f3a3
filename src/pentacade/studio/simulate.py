"""`simulate`: bots play many games, and their report is printed."""

from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from pentacade import games
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.reports import Report


def simulate(folder: PackFolder, runs: int, first_seed: int, page: Path | None = None) -> Report:
    referee = games.referee_for(folder)
    progress = Console(stderr=True)
    seeds = track(
        range(first_seed, first_seed + runs),
        "Playing",
        console=progress,
        transient=True,
        disable=not progress.is_terminal,
    )
    return referee.game.bot().simulate(referee.pack, iter(seeds))


def print_report(report: Report) -> None:
    table = Table(title=Text(report.title), box=box.SIMPLE_HEAD, title_justify="left")
    for name, value in report.rows[0].items() if report.rows else ():
        table.add_column(name, justify="left" if isinstance(value, str) else "right")
    for row in report.rows:
        table.add_row(*(Text(str(value)) for value in row.values()))
    console = Console(highlight=False)
    console.print(table)
    for claim in report.claims:
        verdict = ("holds  ", "green") if claim.holds else ("MISSED ", "bold red")
        console.print(Text.assemble(verdict, claim.text))
    console.print(Text(f"\n{report.method}", "dim"))
