"""Draws a chart of who likes whom, as a grid: each row is what one person thinks of the rest."""

from pentacade.engine.view import Ties, Tone
from pentacade.fronts.terminal.canvas import Line, fit, toned, wrap
from pentacade.fronts.text import STANCES, width

_MARKS: dict[int | None, tuple[Tone, str]] = {
    2: ("good", "++"),
    1: ("good", "+"),
    0: ("faint", "·"),
    -1: ("bad", "-"),
    -2: ("bad", "--"),
    None: ("faint", ""),
}
_CELL = 3


def draw_ties(ties: Ties, columns: int) -> list[Line]:
    """Nothing, if it won't fit."""
    names = max(width(figure.name) for figure in ties.figures) + 1
    if names + _CELL * len(ties.figures) > columns:
        return []
    heads = (fit([toned("thing", figure.name[: _CELL - 1])], _CELL) for figure in ties.figures)
    lines = [[("", " " * names), *(piece for head in heads for piece in head)]]
    for figure, row in zip(ties.figures, ties.stances, strict=True):
        if any(stance is not None for stance in row):
            marks = (toned(tone, mark.ljust(_CELL)) for tone, mark in map(_MARKS.__getitem__, row))
            lines.append([*fit([toned("thing", figure.name)], names), *marks])
    key = "  ".join(
        f"{_MARKS[stance][1]} {words}".replace(" ", "\xa0") for stance, words in STANCES.items()
    )
    return [*lines, *wrap([toned("faint", key)], columns)]
