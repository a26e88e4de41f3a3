"""Maps of rooms or of squares, with what happened where."""

from collections.abc import Sequence
from math import sqrt

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure

from pentacade.engine.reports import Area, Landmark, Maps, Place
from pentacade.studio.report.canvas import COLOURS, as_tip

SYMBOLS: dict[Landmark, str] = {
    "start": "@",
    "rest": "♥\ufe0e",
    "shop": "$",
    "gain": "+",
    "foe": "▲",
    "boss": "★",
    "goal": "◆",
}
DEEPEST = 0.8
"""The opacity of the strongest shade, through which a symbol can still be read."""

_CELL = 0.3
"""Inches, if there is room."""
_WIDEST, _TALLEST = 9.6, 9.6
_LEGIBLE = 11
"""Points, of a cell."""


def deepest_shade(plot: Maps) -> float:
    return max((place.shade for area in plot.areas for place in area.places), default=0)


def draw(plot: Maps, area: Area) -> Figure:
    """All of a plot's areas have the same scales, so that they can be compared."""
    xs, ys = zip(*(place.at for place in area.places), strict=True)
    across, down = max(xs) - min(xs) + 1.4, max(ys) - min(ys) + 1.4
    cell = min(_CELL * (1 if area.links is None else 1.15), _WIDEST / across, _TALLEST / down)
    figure = Figure((across * cell, down * cell))
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set(xlim=(min(xs) - 0.7, max(xs) + 0.7), ylim=(max(ys) + 0.7, min(ys) - 0.7))
    axes.set_axis_off()
    _ground(axes, area, deepest_shade(plot) or 1)
    if area.path:
        route = zip(*area.path, strict=True)
        axes.plot(*route, color=COLOURS["path"], linewidth=2, alpha=0.75, solid_joinstyle="round")
    most = max(place.count for each in plot.areas for place in each.places)
    _marks(axes, area.places, 72 * cell, most)
    if area.links is not None:
        names = [as_tip(place.name) for place in area.places]
        axes.add_collection(
            PolyCollection(
                _squares(area.places, 0.5), facecolors=[(0, 0, 0, 0.001)], urls=names, zorder=6
            )
        )
    return figure


def _squares(places: Sequence[Place], reach: float) -> list[list[tuple[float, float]]]:
    corners = ((-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach))
    return [[(it.at[0] + dx, it.at[1] + dy) for dx, dy in corners] for it in places]


def _ground(axes: Axes, area: Area, deepest: float) -> None:
    reach = 0.47 if area.links is None else 0.33
    if area.links:
        links = sorted({tuple(sorted(link)) for link in area.links})
        axes.add_collection(LineCollection(links, colors=COLOURS["wall"], linewidths=1.2, zorder=0))
    axes.add_collection(PolyCollection(_squares(area.places, reach), facecolors=COLOURS["floor"]))
    hot = [place for place in area.places if place.shade > 0]
    shades = [to_rgba(COLOURS["heat"], DEEPEST * place.shade / deepest) for place in hot]
    axes.add_collection(PolyCollection(_squares(hot, reach), facecolors=shades))


def _marks(axes: Axes, places: Sequence[Place], cell: float, most: int) -> None:
    """A count is written on a badge or, on a crowded map, shown by the size of a dot."""
    for place in places:
        x, y = place.at
        if place.landmark and cell >= _LEGIBLE / 2:
            symbol = SYMBOLS[place.landmark]
            axes.text(x, y, symbol, size=0.5 * cell, ha="center", va="center_baseline", zorder=4)
        if place.count and cell >= _LEGIBLE:
            badge = {
                "boxstyle": "round,pad=0.22,rounding_size=0.6",
                "fc": COLOURS["alarm"],
                "ec": COLOURS["card"],
                "lw": 0.7,
            }
            axes.text(
                x + 0.36,
                y - 0.36,
                f"{place.count:,}",
                color=COLOURS["card"],
                size=7.5,
                weight="bold",
                ha="center",
                va="center_baseline",
                bbox=badge,
                zorder=5,
            )
        elif place.count:
            size = 3 + 7 * sqrt(place.count / most)
            axes.plot(x, y, "o", color=COLOURS["alarm"], markersize=size, zorder=5)
