"""Lines of styled text, measured in columns: wrapping, fitting and putting side by side."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from pentacade.engine.view import Span
from pentacade.fronts.text import width

Piece = tuple[str, str]
"""A prompt_toolkit style, and text."""
Line = list[Piece]

_WORD_OR_GAP = re.compile(r" +|\([^()]{1,20}\)|[^ ]+")
"""A short aside, such as (-3 HP), is kept whole like a word."""


def toned(tone: str, text: str) -> Piece:
    return f"class:{tone}", text


def pieces(spans: Iterable[Span]) -> Line:
    return [toned(span.tone, span.text) for span in spans]


def length(line: Line) -> int:
    return sum([len(text) if text.isascii() else width(text) for _, text in line])


def fit(line: Line, columns: int, ground: str = "") -> Line:
    """Exactly so many columns: padded, or cut with an ellipsis. `ground` styles all of it."""
    if (spare := columns - length(line)) < 0:
        line = [*_split(line, columns - 1)[0], toned("faint", "…")] if columns > 0 else []
        spare = columns - length(line)
    padded = [*line, ("", " " * spare)] if spare > 0 else [*line]
    return [(f"{ground} {style}", text) for style, text in padded] if ground else padded


def centred(line: Line, columns: int) -> Line:
    return [("", " " * ((columns - length(line)) // 2)), *line]


def spread(left: Line, right: Line, columns: int) -> Line:
    """One part at each end, or only the first if both won't fit."""
    gap = columns - length(left) - length(right)
    return [*left, ("", " " * gap), *right] if gap > 0 else left


def box(lines: Sequence[Line], columns: int, rows: int, ground: str = "") -> list[Line]:
    """A block of exactly this size, with a margin of one column on each side."""
    padded = [*lines[:rows], *([] for _ in range(rows - len(lines)))]
    return [fit([("", " "), *fit(line, columns - 2)], columns, ground) for line in padded]


def beside(left: Sequence[Line], right: Sequence[Line], gap: int = 0) -> list[Line]:
    columns = max(map(length, left), default=0) + gap
    blank: Line = []
    return [fit(a, columns) + b for a, b in zip_longest(left, right, fillvalue=blank)]


def scrolled(focus: int, total: int, room: int) -> range:
    """As many of `total` positions as there is room for, keeping the focus near the middle."""
    first = max(0, min(focus - room // 2, total - room))
    return range(first, min(total, first + room))


def wrap(line: Line, columns: int, hang: int = 0) -> list[Line]:
    """Break at spaces, or inside a word that is too long. Later lines are indented by `hang`."""
    columns = max(columns, hang + 2)
    lines: list[Line] = [[]]
    used = 0
    for gap, word in _words(line):
        if used and used + length(gap) + length(word) > columns:
            lines.append([("", " " * hang)])
            used, gap = hang, []
        word = gap + word
        while used + length(word) > columns:
            head, word = _split(word, columns - used)
            lines[-1] += head
            lines.append([("", " " * hang)])
            used = hang
        lines[-1] += word
        used += length(word)
    return lines


def _words(line: Line) -> Iterator[tuple[Line, Line]]:
    """Each word, which may span several styles, with the spaces before it."""
    gap: Line = []
    word: Line = []
    for style, text in line:
        for part in _WORD_OR_GAP.findall(text):
            if part[0] != " ":
                word.append((style, part))
                continue
            if word:
                yield gap, word
                gap, word = [], []
            gap.append((style, part))
    if word:
        yield gap, word


def _split(line: Line, columns: int) -> tuple[Line, Line]:
    """As much as fits in so many columns, and the rest."""
    for index, (style, text) in enumerate(line):
        for cut, char in enumerate(text):
            columns -= width(char)
            if columns < 0:
                return [*line[:index], (style, text[:cut])], [
                    (style, text[cut:]),
                    *line[index + 1 :],
                ]
    return line, []
