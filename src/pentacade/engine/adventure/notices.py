"""The labelled lines under a room's description: who and what is there, and the ways out."""

from collections.abc import Mapping, Sequence

from pentacade.engine.view import Prose, Span

Notice = Span | Sequence[Span]


def notices(lists: Mapping[str, Sequence[Notice]]) -> list[Prose]:
    """A line for each label that has anything under it."""
    lines: list[Prose] = []
    for label, entries in lists.items():
        spans: list[Span] = []
        for entry in entries:
            spans.append(Span(", " if spans else f"{label}: ", "faint"))
            spans += [entry] if isinstance(entry, Span) else entry
        if spans:
            lines.append(Prose(tuple(spans), tight=bool(lines)))
    return lines
