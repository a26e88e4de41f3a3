"""Text that the terminal, the page and the plots share."""

import html
import unicodedata

from wcwidth import wcswidth

from pentacade.engine.reports import Estimate, Panel

TARGETS = (
    "The targets are those that the shipped game is tuned to, and a pack may aim elsewhere. With "
    "too few --runs, a target can be missed by chance, or be left unsure."
)
NO_ROWS = "The bots met no fight to measure."


def printable(text: str) -> str:
    """A pack's text on one line, with nothing that a terminal would obey or XML refuse."""
    return "".join(
        " " if unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff" else char
        for char in text
    )


def escaped(text: object) -> str:
    return html.escape(printable(str(text)))


def shortened(text: str, width: int) -> str:
    text = printable(text)
    if wcswidth(text) <= width:
        return text
    text = text[:width]
    while wcswidth(text) >= width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def number(value: float) -> str:
    """With no more digits than a reader can use."""
    if 0 < abs(value) < 0.05:
        return f"{value:.1g}"
    return f"{value:,.0f}" if abs(value) >= 10 else f"{round(value, 1):g}"


def figure(panel: Panel, value: float) -> str:
    return f"{number(value)}{'%' if panel.scale == 'percent' else ''}"


def with_range(panel: Panel, estimate: Estimate | None) -> str:
    if estimate is None:
        return ""
    low, high = number(estimate.low), number(estimate.high)
    return figure(panel, estimate.value) + ("" if low == high else f" ({low} to {high})")
