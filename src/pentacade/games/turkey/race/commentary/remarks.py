"""From something worth saying to the words that say it."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from pentacade.engine.packs.blanks import BLANK
from pentacade.engine.prose import capitalised, counted
from pentacade.engine.view import Prose, Span, Tone
from pentacade.games.turkey.race.entrant import Entrant
from pentacade.games.turkey.race.updates import INCHES_A_YARD, SECONDS_APART, UPDATES, yards

Filler = str | Sequence[int]
"""Words, or the lanes of birds to be named."""


class Story(Struct, frozen=True):
    """Something that could be said now. `birds` fill {bird} and then {other}."""

    topic: str
    birds: tuple[int, ...] = ()
    fillers: Mapping[str, Filler] = {}


class Remark(Struct, frozen=True):
    """A line of commentary, which begins with its speaker's name."""

    topic: str
    """The kind of event, or else one of the script's other topics, or `colour`."""
    birds: tuple[int, ...]
    """The lanes that it is about, the chief one first."""
    prose: Prose


def worded(line: str, story: Story, entrants: Sequence[Entrant], tone: Tone) -> list[Span]:
    """The line is cut at its blanks before any name goes in, so a name is never read as one."""
    fillers = dict(story.fillers)
    fillers |= {blank: [lane] for blank, lane in zip(("bird", "other"), story.birds, strict=False)}
    spans: list[Span] = []
    pieces = BLANK.split(line)
    for text, blank in zip(pieces[::2], [*pieces[1::2], None], strict=True):
        spans += [Span(text, tone)] if text else []
        if blank is None:
            break
        filler = entrants[story.birds[0]].owner if blank == "owner" else fillers[blank]
        if not isinstance(filler, str):
            spans += _named([entrants[lane] for lane in filler], tone)
        elif blank == "owner" and not entrants[story.birds[0]].house:
            spans.append(Span(filler, "player"))
        else:
            opens_sentence = not spans or text.endswith((". ", "! ", "? "))
            spans.append(Span(capitalised(filler) if opens_sentence else filler, tone))
    return spans


def _named(entrants: Sequence[Entrant], tone: Tone) -> list[Span]:
    spans: list[Span] = []
    for number, entrant in enumerate(entrants, start=1):
        joiner = " and " if number == len(entrants) else ", "
        spans += (Span(joiner, tone), Span(entrant.name, "player"))
    return spans[1:]


def length(inches: int) -> str:
    if inches < INCHES_A_YARD:
        return counted(inches, "inch", "inches") if inches else "nothing at all"
    return "1 yard" if yards(inches) == 1 else f"{yards(inches):,} yards"


def time_left(update: int) -> str:
    seconds = (UPDATES - update) * SECONDS_APART
    if seconds < 100:
        return f"{seconds} seconds"
    return f"{'about ' if seconds % 60 else ''}{(seconds + 30) // 60} minutes"
