"""Making paragraphs, and the small points of English that every game needs."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pentacade.engine.view import Prose, Span, Tone

_COMMAND = re.compile(r"(?<!`)`([^`\n]+)`(?!`)")


def prose(*parts: str | Span, tone: Tone = "plain", tight: bool = False) -> Prose:
    """A paragraph. The only markup is a `command` in backticks, and a Span is never marked up."""
    spans: list[Span] = []
    for part in parts:
        if isinstance(part, Span):
            spans.append(part)
        elif "`" in part:
            spans.extend(marked(part, _COMMAND, "command", tone))
        else:
            spans.append(Span(part, tone))
    return Prose(tuple(spans), tight)


def marked(text: str, pattern: re.Pattern[str], tone: Tone, rest: Tone) -> Iterator[Span]:
    """The text in spans, with `tone` on whatever the pattern's one group matches."""
    for index, piece in enumerate(pattern.split(text)):
        if piece:
            yield Span(piece, tone if index % 2 else rest)


def typed(text: str, limit: int = 40) -> Span:
    """A player's own words, quoted back to them."""
    return Span(f'"{text}"' if len(text) <= limit else f'"{text[:limit]}..."', "player")


def listed(names: Iterable[str], joiner: str = "and") -> str:
    """As in "soup, salad and a donut"."""
    *others, last = list(names) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def separated(spans: Iterable[Span], separator: str = ", ") -> list[Span]:
    joined: list[Span] = []
    for span in spans:
        joined += (Span(separator, "faint"), span)
    return joined[1:]


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def varied(wordings: Sequence[str], occasion: int) -> str:
    """One of several wordings, chosen without the dice so that prose never changes the game."""
    return wordings[occasion % len(wordings)]
