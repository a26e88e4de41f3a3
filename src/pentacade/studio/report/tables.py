"""Tables and descriptions: a plot's figures, for those who can't see it or want them exactly."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pentacade.engine.prose import capitalised, counted
from pentacade.engine.reports import Area, Bars, Cell, Histogram, Lines, Maps, Matrix, Panel
from pentacade.studio.report import words
from pentacade.studio.report.words import escaped

_MOST_MOMENTS = 15
_MOST_PLACES = 10


def table(name: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = ((first, "".join(f"<td>{escaped(it)}</td>" for it in rest)) for first, *rest in rows)
    return _framed(name, headings, cells)


def shaded(name: str, plot: Matrix) -> str:
    def cell(it: Cell | None) -> str:
        if it is None:
            return "<td></td>"
        detail = f" <small>{escaped(it.detail)}</small>" if it.detail else ""
        return f'<td style="--shade: {it.shade:.2f}">{escaped(it.text)}{detail}</td>'

    rows = ((label, "".join(map(cell, cells))) for label, cells in plot.rows)
    return _framed(name, [plot.heading, *plot.columns], rows, "matrix" + " warns" * plot.warns)


def _framed(
    name: str, headings: Sequence[str], rows: Iterable[tuple[object, str]], kind: str = "plain"
) -> str:
    head = "".join(f'<th scope="col">{escaped(it)}</th>' for it in headings)
    body = "\n".join(f'<tr><th scope="row">{escaped(it)}</th>{rest}</tr>' for it, rest in rows)
    return scrolling(
        name, f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    )


def scrolling(name: str, html: str) -> str:
    """For what may be wider than a phone."""
    return f'<div class="wide" role="group" aria-label="{escaped(name)}" tabindex="0">{html}</div>'


def figures_of(name: str, plot: Bars | Lines | Histogram | Maps) -> str:
    match plot:
        case Bars():
            return _of_panels(name, plot.heading, dict(enumerate(plot.labels)), plot.panels)
        case Maps():
            headings = ["Place", capitalised(plot.count), plot.shade]
            return table(name, headings, (row for area in plot.areas for row in _worst(area)))
    return "".join(
        _of_panels(panel.title, plot.axis, _moments(plot, panel), [panel]) for panel in plot.panels
    )


def _of_panels(name: str, heading: str, labels: dict[int, str], panels: Sequence[Panel]) -> str:
    columns = [(panel, series) for panel in panels for series in panel.series]
    headings = [": ".join(filter(None, [panel.title, series.name])) for panel, series in columns]
    rows = (
        [label, *(words.with_range(panel, series.values[row]) for panel, series in columns)]
        for row, label in labels.items()
    )
    return table(name, [heading, *headings], rows)


def _moments(plot: Lines | Histogram, panel: Panel) -> dict[int, str]:
    """Every bin of a histogram; of a line, enough points to follow it by."""
    along = [words.number(it) for it in panel.along]
    if isinstance(plot, Histogram):
        return {row: f"{start} to {end}" for row, (start, end) in enumerate(pairwise(along))}
    rows = [*range(0, len(along), 1 + len(along) // _MOST_MOMENTS), len(along) - 1]
    return {row: along[row] for row in rows}


def _worst(area: Area) -> list[list[object]]:
    marked = [place for place in area.places if place.count or place.shade]
    worst = sorted(marked, key=lambda place: (-place.count, -place.shade))[:_MOST_PLACES]
    return [[f"{area.title}: {it.name}", f"{it.count:,}", words.number(it.shade)] for it in worst]


def describe_bars(plot: Bars) -> str:
    sentences = []
    for panel in plot.panels:
        for series in panel.series:
            values = zip(series.values, plot.labels, strict=True)
            if known := sorted((it.value, label) for it, label in values if it):
                least, most = (
                    f"{words.figure(panel, v)} ({at})" for v, at in (known[0], known[-1])
                )
                sentences.append(f"{panel.title} {series.name}: from {least} to {most}.")
    return f"Bar chart. {' '.join(sentences)}"


def describe_lines(panel: Panel) -> str:
    sentences = []
    for series in panel.series:
        if values := [it.value for it in series.values if it]:
            first, most, last = (
                words.figure(panel, v) for v in (values[0], max(values), values[-1])
            )
            sentences.append(
                f"{series.name} starts at {first}, peaks at {most} and ends at {last}."
            )
    return f"Line chart of {panel.title}. {' '.join(sentences)}"


def describe_histogram(panel: Panel) -> str:
    totals = (
        f"{series.name}: {words.number(sum(it.value for it in series.values if it))} in all."
        for series in panel.series
    )
    return f"Histogram of {panel.title}. {' '.join(totals)}"


def describe_area(plot: Maps, area: Area) -> str:
    worst = max(area.places, key=lambda place: place.count)
    found = (
        f"Most {plot.count}: {worst.count:,}, at {worst.name}"
        if worst.count
        else f"No {plot.count}"
    )
    return f"Map of {area.title}, with {counted(len(area.places), 'place')}. {found}."
