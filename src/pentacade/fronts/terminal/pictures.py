"""Pixel art in half blocks: each character is two pixels, one above the other."""

from itertools import cycle, islice, zip_longest

from pentacade.engine.packs.look import TRANSPARENT, Art
from pentacade.fronts.terminal.canvas import Line, Piece


def draw_art(art: Art, *, across: int | None = None, scale: int = 1) -> list[Line]:
    """With `across`, the picture is repeated or cropped to that many columns."""
    rows = ["".join(pixel * scale for pixel in row) for row in art.rows for _ in range(scale)]
    if across is not None:
        rows = ["".join(islice(cycle(row), across)) for row in rows]
    blank = TRANSPARENT * len(rows[0])
    return [
        [
            cell(art.inks.get(top), art.inks.get(bottom))
            for top, bottom in zip(upper, lower, strict=True)
        ]
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=blank)
    ]


def cell(top: str | None, bottom: str | None) -> Piece:
    if top == bottom:
        return (f"bg:{top}" if top else ""), " "
    if top is None:
        return f"fg:{bottom}", "▄"
    return (f"fg:{top} bg:{bottom}" if bottom else f"fg:{top}"), "▀"


def mixed(colour: str, other: str, share: float) -> str:
    channels = ((int(colour[at : at + 2], 16), int(other[at : at + 2], 16)) for at in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)
