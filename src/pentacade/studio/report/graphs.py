"""Bars, lines and histograms."""

from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from pentacade.engine.reports import Bars, Panel, Series
from pentacade.studio.report import words
from pentacade.studio.report.canvas import COLOURS

Inks = Mapping[str, str]
"""The name of each series' colour."""

_FULL_WIDTH, _GUTTER = 9.6, 0.55
"""Inches."""
_LABEL_WIDTH = 40
_ROOM_FOR_A_FIGURE = 8
"""Percent of a stacked bar."""


def bars(plot: Bars, inks: Inks) -> Figure:
    abreast = max(1 if panel.stacked else len(panel.series) for panel in plot.panels)
    row = 0.36 if any(panel.stacked for panel in plot.panels) else 0.08 + 0.165 * abreast
    figure = Figure((_FULL_WIDTH, 0.6 + row * len(plot.labels)), layout="constrained")
    figure.get_layout_engine().set(wspace=0.05)  # type: ignore[union-attr, call-arg]
    widths = [2 if len(panel.series) > 1 else 1 for panel in plot.panels]
    [columns] = figure.subplots(1, len(plot.panels), squeeze=False, width_ratios=widths)
    for axes, panel in zip(columns, plot.panels, strict=True):
        _scale_bars(
            axes, panel, _FULL_WIDTH * 0.75 * (2 if len(panel.series) > 1 else 1) / sum(widths)
        )
        if panel.stacked:
            _stack(axes, panel, inks)
        else:
            _set_abreast(axes, panel, inks, thickness=0.76 / abreast)
        if panel.par is not None:
            axes.axvline(panel.par, color=COLOURS["ink"], linewidth=1, linestyle=(0, (4, 3)))
        axes.set(ylim=(len(plot.labels) - 0.5, -0.5), yticks=[], title=words.printable(panel.title))
        axes.spines["bottom"].set_visible(False)
        axes.grid(axis="x")
    labels = [words.shortened(label, _LABEL_WIDTH) for label in plot.labels]
    columns[0].set_yticks(range(len(labels)), labels, color=COLOURS["ink"])
    return figure


def _scale_bars(axes: Axes, panel: Panel, inches: float) -> None:
    """From zero, with a gutter before it for the figures."""
    most = max((it.high for series in panel.series for it in series.values if it), default=0)
    end = 100 if panel.scale == "percent" and (most > 50 or panel.par is None) else max(most, 1)
    end = max(end, panel.par or 0)
    gutter = 0 if panel.stacked else min(0.4, _GUTTER / inches)
    axes.set_xlim(-end * gutter / (1 - gutter), end * 1.01)
    locator = MaxNLocator(
        max(1, min(5, round((inches - _GUTTER) / 0.6))), steps=[1, 2, 2.5, 5, 10], integer=True
    )
    ticks = [tick for tick in locator.tick_values(0, end) if 0 <= tick <= end]
    axes.set_xticks(ticks, [words.figure(panel, tick) for tick in ticks])


def _set_abreast(axes: Axes, panel: Panel, inks: Inks, thickness: float) -> None:
    """A figure stands at its bar's foot. At the end of a whisker, it would be misread as that."""
    for number, series in enumerate(panel.series):
        offset = thickness * (number - (len(panel.series) - 1) / 2)
        known = {row + offset: it for row, it in enumerate(series.values) if it}
        values = [it.value for it in known.values()]
        axes.barh(list(known), values, thickness * 0.9, color=COLOURS[inks[series.name]])
        if unsure := [(y, it.low, it.high) for y, it in known.items() if it.low < it.high]:
            ys, lows, highs = zip(*unsure, strict=True)
            axes.hlines(ys, lows, highs, color=COLOURS["ink"], linewidth=0.9, alpha=0.65)
        for y, it in known.items():
            axes.annotate(
                words.figure(panel, it.value),
                (0, y),
                (-4, 0),
                textcoords="offset points",
                ha="right",
                va="center_baseline",
                size=8.5,
                in_layout=False,
            )


def _stack(axes: Axes, panel: Panel, inks: Inks) -> None:
    starts = [0.0] * len(panel.series[0].values)
    for series in panel.series:
        values, colour = _plain(series), COLOURS[inks[series.name]]
        axes.barh(range(len(values)), values, 0.7, starts, color=colour, edgecolor=COLOURS["card"])
        for row, value in enumerate(values):
            if value >= _ROOM_FOR_A_FIGURE:
                text, middle = words.figure(panel, value), starts[row] + value / 2
                axes.text(
                    middle,
                    row,
                    text,
                    color=COLOURS["card"],
                    ha="center",
                    va="center_baseline",
                    weight="bold",
                )
            starts[row] += value


def lines(panel: Panel, axis: str, inks: Inks, *, is_small: bool) -> Figure:
    figure, axes = _framed(panel, axis, is_small=is_small)
    for series in reversed(panel.series):  # The first is on top.
        known = {x: it for x, it in zip(panel.along, series.values, strict=True) if it}
        xs, its, colour = list(known), known.values(), COLOURS[inks[series.name]]
        if any(it.low < it.high for it in its):
            lows, highs = [it.low for it in its], [it.high for it in its]
            axes.fill_between(xs, lows, highs, color=colour, alpha=0.16, linewidth=0)
        values = [it.value for it in its]
        axes.plot(
            xs,
            values,
            ".-",
            markevery=[-1],
            color=colour,
            linewidth=1.8,
            markersize=7,
            clip_on=False,
        )
    axes.set_xlim(panel.along[0], max(panel.along[-1], panel.along[0] + 1))
    _from_zero(axes, panel)
    return figure


def histogram(panel: Panel, axis: str, inks: Inks) -> Figure:
    figure, axes = _framed(panel, axis, is_small=False)
    *edges, end = panel.along
    width, heights = (end - edges[0]) / len(edges), [0.0] * len(edges)
    for series in panel.series:
        values, colour = _plain(series), COLOURS[inks[series.name]]
        axes.bar(edges, values, 0.9 * width, heights, align="edge", color=colour)
        heights = [below + value for below, value in zip(heights, values, strict=True)]
    axes.set(xlim=(edges[0], end), ylim=(0, max(1, *heights) * 1.05))
    return figure


def _framed(panel: Panel, axis: str, *, is_small: bool) -> tuple[Figure, Axes]:
    width, height = (2.3, 1.6) if is_small else (4.7, 2.7)
    left, bottom = (0.36, 0.38) if is_small else (0.55, 0.45)
    figure = Figure((width, height))
    box = left / width, bottom / height, 1 - (left + 0.14) / width, 1 - (bottom + 0.08) / height
    axes = figure.add_axes(box, xlabel=words.printable(axis))
    axes.spines["left"].set_visible(False)
    axes.grid(axis="y")
    _tick(axes.xaxis, 4 if is_small else 6, FuncFormatter(lambda x, _: words.number(x)))
    _tick(axes.yaxis, 3 if is_small else 5, FuncFormatter(lambda y, _: words.figure(panel, y)))
    return figure, axes


def _tick(axis: Axis, most: int, formatter: FuncFormatter) -> None:
    axis.set_major_locator(MaxNLocator(most, steps=[1, 2, 2.5, 5, 10], integer=True))
    axis.set_major_formatter(formatter)


def _from_zero(axes: Axes, panel: Panel) -> None:
    known = [it for series in panel.series for it in series.values if it]
    top = 100 if panel.scale == "percent" else max([1, *(it.high for it in known)])
    axes.set_ylim(min([0, *(it.low for it in known)]), top * 1.05)


def _plain(series: Series) -> list[float]:
    return [it.value if it else 0 for it in series.values]
