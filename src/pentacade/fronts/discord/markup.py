"""Text as Discord's Markdown. Nothing that a player or a pack wrote is ever read as markup."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from pentacade.engine.view import Span, Tone

LONGEST_LINE = 1000
"""A little less than an embed's field holds."""

_SPECIAL = re.compile(r"[\\`*_~|\[\]<>:@#/]|^\s*[-+]|^\s*\d+\.")
_PIECE = re.compile(r".{1,400}(?:\s|$)|.{400}", re.DOTALL)
_MARKS: dict[Tone, str] = {"title": "**", "thing": "**", "command": "`"}


def size(text: str) -> int:
    """As Discord counts, at its strictest: an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def escaped(text: str) -> str:
    """It can't be a mention, a link, an emoji, a heading or a list either."""
    return _SPECIAL.sub(
        lambda found: f"{found[0][:-1]}\\{found[0][-1]}", " ".join(text.split("\n"))
    )


def _as_code(text: str) -> str:
    """Nothing can be escaped in code, so the one character that would end it is replaced."""
    return text.replace("`", "'")


def code_block(lines: Iterable[str]) -> str:
    """As many of the lines as fit."""
    return "```\n" + next(packed(map(_as_code, lines), LONGEST_LINE - 8), "") + "\n```"


def _marked(text: str, mark: str) -> str:
    if not (mark and (core := text.strip())):
        return escaped(text)
    before, _, after = text.partition(core)
    return f"{before}{mark}{_as_code(core) if mark == '`' else escaped(core)}{mark}{after}"


def lines_of(spans: Iterable[Span]) -> list[str]:
    """One line, unless it would be too long. No piece of markup is ever cut in two."""
    runs = groupby(spans, key=lambda span: _MARKS.get(span.tone, ""))
    texts = ((mark, "".join(span.text for span in run)) for mark, run in runs)
    pieces = (_marked(piece, mark) for mark, text in texts for piece in _PIECE.findall(text))
    return list(packed(pieces, LONGEST_LINE, between=""))


def packed(parts: Iterable[str], most: int, between: str = "\n") -> Iterator[str]:
    """The parts, joined into as few texts of at most that length as their order allows."""
    text: str | None = None
    for part in parts:
        if text is not None and size(text) + len(between) + size(part) > most:
            yield text
            text = None
        text = part if text is None else text + between + part
    if text is not None:
        yield text


def clipped(text: str, most: int) -> str:
    """For a label, in which there is no markup."""
    if size(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def heading(text: str) -> str:
    """Short enough for an embed's title or a field's name, however much of it needs escaping."""
    return escaped(clipped(text, 120))
