"""Each kind of plot as HTML: its key, and its figures with their titles."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from matplotlib.figure import Figure

from pentacade.engine.reports import Bars, Chart, Histogram, Lines, Maps, Matrix, Panel
from pentacade.studio.report import graphs, maps, tables, words
from pentacade.studio.report.canvas import SERIES_COLOURS, as_svg
from pentacade.studio.report.words import escaped

_MOST_LARGE_PANELS = 4


def drawn(chart: Chart, name: str) -> str:
    """The name is unique on the page."""
    numbers = count(1)

    def svg(figure: Figure, description: str) -> str:
        return as_svg(figure, f"{name}-{next(numbers)}", description)

    match plot := chart.plot:
        case Matrix():
            return tables.shaded(chart.title, plot)
        case Maps():
            tiles = (
                _tile(it.title, svg(maps.draw(plot, it), tables.describe_area(plot, it)), it.note)
                for it in plot.areas
            )
            return _key(_map_key(plot)) + _tiled("maps", tiles)
    inks = _inks(plot.panels)
    key = _key(_swatch(ink, series) for series, ink in inks.items() if series and len(inks) > 1)
    match plot:
        case Bars():
            figure = svg(graphs.bars(plot, inks), tables.describe_bars(plot))
            return key + tables.scrolling(chart.title, figure)
        case Histogram():
            tiles = (
                _tile(
                    it.title,
                    svg(graphs.histogram(it, plot.axis, inks), tables.describe_histogram(it)),
                )
                for it in plot.panels
            )
            return key + _tiled("large", tiles)
        case Lines():
            is_small = len(plot.panels) > _MOST_LARGE_PANELS
            tiles = (
                _tile(
                    it.title,
                    svg(
                        graphs.lines(it, plot.axis, inks, is_small=is_small),
                        tables.describe_lines(it),
                    ),
                )
                for it in plot.panels
            )
            return key + _tiled("small" if is_small else "large", tiles)


def _inks(panels: Sequence[Panel]) -> graphs.Inks:
    """A series with no name is grey, if it stands among others."""
    names = list(dict.fromkeys(series.name for panel in panels for series in panel.series))
    inks = {name: f"series-{number % SERIES_COLOURS}" for number, name in enumerate(names)}
    return inks | {"": "wall"} if "" in inks and len(inks) > 1 else inks


def _tile(title: str, svg: str, note: str = "") -> str:
    footer = f"<p>{escaped(note)}</p>" if note else ""
    return f"<div><h3>{escaped(title)}</h3>{svg}{footer}</div>"


def _tiled(kind: str, tiles: Iterable[str]) -> str:
    return f'<div class="tiles {kind}">{"".join(tiles)}</div>'


def _key(entries: Iterable[str]) -> str:
    items = "".join(f"<li>{entry}</li>" for entry in entries)
    return f'<ul class="key" aria-label="Key">{items}</ul>' if items else ""


def _swatch(ink: str, meaning: str, shape: str = "box") -> str:
    return f'<i class="{shape}" style="--colour: var(--{ink})"></i>{escaped(meaning)}'


def _map_key(plot: Maps) -> Iterator[str]:
    yield _swatch("heat", f"0 to {words.number(maps.deepest_shade(plot))}{plot.shade}", "ramp")
    yield _swatch("alarm", plot.count, "dot")
    if plot.path:
        yield _swatch("path", plot.path, "stroke")
    shown = {place.landmark for area in plot.areas for place in area.places}
    for landmark, symbol in maps.SYMBOLS.items():
        if landmark in shown:
            yield f"<b>{symbol}</b>{landmark}"
    if any(area.links is not None for area in plot.areas):
        yield "<em>Point at a room for its name.</em>"
