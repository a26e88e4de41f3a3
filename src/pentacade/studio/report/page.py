"""The page: one file, with no script and nothing to fetch."""

from collections.abc import Sequence
from importlib.resources import files

from pentacade import __version__
from pentacade.engine.estimates import share
from pentacade.engine.prose import counted
from pentacade.engine.reports import Chart, Claim, Matrix, Report
from pentacade.studio.progress import Tally
from pentacade.studio.report import plots, tables
from pentacade.studio.report.canvas import house_style
from pentacade.studio.report.words import NO_ROWS, TARGETS, escaped

_FEW_RUNS = 100


def as_html(report: Report, title: str, seeds: Sequence[int], tally: Tally) -> str:
    sections = []
    with house_style():
        for number, chart in enumerate(report.charts):
            tally("Drawing charts", number, len(report.charts))
            sections.append(_chart(chart, f"chart-{number + 1}"))
    contents = "".join(
        f'<li><a href="#chart-{number}">{escaped(chart.title)}</a></li>'
        for number, chart in enumerate(report.charts, start=1)
    )
    played = f"seed {seeds[0]}" if len(seeds) == 1 else f"seeds {seeds[0]} to {seeds[-1]}"
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escaped(title)}: balance report</title>
<style>
{files(__package__).joinpath("page.css").read_text(encoding="utf-8")}</style>
</head>
<body>
<header>
<p class="kicker">Balance report</p>
<h1>{escaped(title)}</h1>
<p>{counted(len(seeds), "run")} by bots, with {played}. {_caution(len(seeds))}</p>
<nav aria-label="Charts"><ul>{contents}</ul></nav>
</header>
<main>
{_claims(report.claims)}
{"".join(sections)}
<section>
<h2>Method</h2>
<p>{escaped(report.method)}</p>
{_rows(report)}
</section>
</main>
<footer>Made by Pentacade {__version__}. The same pack and seeds give the same page.</footer>
</body>
</html>
"""


def _caution(runs: int) -> str:
    bots = "Bots never slip or get bored, so trust comparisons more than single figures."
    if runs >= _FEW_RUNS:
        return bots
    even = share([0.5] * runs)
    return (
        f"<strong>That is a small sample:</strong> a win rate of 50% could really be "
        f"{even.low:.0f} to {even.high:.0f}%. Raise <code>--runs</code> before tuning. {bots}"
    )


def _claims(claims: Sequence[Claim]) -> str:
    if not claims:
        return ""
    items = "".join(
        f'<li><b class="{it.verdict}">{it.verdict}</b> <span>{escaped(it.statement)}</span></li>'
        for it in claims
    )
    return (
        f'<section><h2>Targets</h2><ul class="claims">{items}</ul>'
        f'<p class="sample">{TARGETS}</p></section>'
    )


def _chart(chart: Chart, name: str) -> str:
    plot = chart.plot
    figures = "" if isinstance(plot, Matrix) else tables.figures_of(f"{chart.title}: figures", plot)
    return f"""<section id="{name}">
<h2>{escaped(chart.title)}</h2>
<figure>
<figcaption>{escaped(chart.caption)}</figcaption>
{plots.drawn(chart, name)}
</figure>
<p class="sample">{escaped(chart.sample)}</p>
{figures and _folded("The figures, as a table", figures)}
</section>
"""


def _rows(report: Report) -> str:
    if not report.rows:
        return f"<p>{NO_ROWS}</p>"
    rows = (list(row.values()) for row in report.rows)
    return _folded(
        "The table that simulate prints", tables.table("Results", [*report.rows[0]], rows)
    )


def _folded(summary: str, html: str) -> str:
    return f"<details><summary>{summary}</summary>{html}</details>"
