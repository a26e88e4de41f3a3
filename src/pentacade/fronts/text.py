"""Blocks as plain text, for pipes and screen readers: words and columns, never a drawing."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from wcwidth import wcswidth

from pentacade.engine.adventure.layout import beyond
from pentacade.engine.adventure.rooms import STAIRS
from pentacade.engine.prose import listed, prose
from pentacade.engine.view import (
    Block,
    Cards,
    Countdown,
    Dials,
    Link,
    Mark,
    Meters,
    Picture,
    Prose,
    RoomMap,
    Span,
    Table,
    Ties,
    TileGrid,
    Track,
    WorldMap,
)

_LONGEST_ECHO = 100

MARK_NAMES: dict[Mark, str] = {
    "room": "",
    "shop": "shop",
    "stop": "transit",
    "haven": "rest",
    "danger": "boss",
    "pile": "your things",
}

STANCES = {2: "close to", 1: "likes", -1: "dislikes", -2: "can't stand"}


def plain_text(blocks: Iterable[Block]) -> str:
    text = ""
    for block in blocks:
        if lines := "\n".join(_lines(block)):
            gap = "\n" if isinstance(block, Prose) and block.tight else "\n\n"
            text += gap + lines if text else lines
    return text


@lru_cache(maxsize=4096)
def width(text: str) -> int:
    """How many columns a text takes in a terminal."""
    return len(text) if text.isascii() else max(0, wcswidth(text))


def echoed(line: str) -> str:
    """A command, made short and harmless enough to show back."""
    shown = "".join(char if char.isprintable() else "?" for char in line.strip()[:_LONGEST_ECHO])
    return f"{shown}..." if len(line) > _LONGEST_ECHO else shown


def is_labelled(spans: Sequence[Span]) -> bool:
    """Whether a paragraph starts with a label of its own, as "Exits: " is."""
    label = spans[0] if spans else Span("")
    return (
        label.tone in ("faint", "title") and label.text.endswith(": ") and label.text.count(" ") < 5
    )


def column_widths(rows: Sequence[Sequence[Span]]) -> list[int]:
    return [max(width(cell.text) for cell in column) for column in zip(*rows, strict=True)]


def places(room_map: RoomMap) -> Table:
    """A map in words: each room, what it has, and where it leads that hasn't been seen."""
    cells = {(room.x, room.y) for room in room_map.rooms}
    rows = []
    for room in room_map.rooms:
        unseen = [way for way in room.exits if beyond((room.x, room.y), way) not in cells]
        unexplored = listed(
            STAIRS[way] if way in room.stairs else way for way in unseen if way not in room.away
        )
        notes = (
            room.id == room_map.here and "you are here",
            MARK_NAMES[room.mark],
            unexplored and f"unexplored {unexplored}",
            room.away and f"way out {listed(room.away)}",
        )
        rows.append((Span(room.name, "place"), Span(", ".join(n for n in notes if n), "faint")))
    return Table(room_map.title, rows)


def stances(ties: Ties) -> Table:
    """A chart in words: whom each person is close to, likes, dislikes and can't stand."""
    rows = []
    for figure, row in zip(ties.figures, ties.stances, strict=True):
        named = list(zip(ties.figures, row, strict=True))
        groups = {words: [f.name for f, it in named if it == n] for n, words in STANCES.items()}
        said = "; ".join(f"{words} {listed(names)}" for words, names in groups.items() if names)
        if any(stance is not None for stance in row):
            rows.append((Span(figure.name, "thing"), Span(said or "no strong feelings")))
    return Table(ties.title, rows, "Nobody yet.")


def simplified(block: Dials | Cards | Countdown | Link) -> Table | Prose:
    """What a block comes to where nothing can be pressed."""
    match block:
        case Dials(title, dials):
            settings = [
                (Span(d.label, "thing"), Span(str(d.value)), Span(d.reading)) for d in dials
            ]
            return Table(title, settings)
        case Cards(title, cards):
            offers = [
                (
                    Span(c.title, "thing"),
                    Span(c.note, "good" if c.chosen else c.tone),
                    Span(c.text),
                )
                for c in cards
            ]
            return Table(title, offers)
        case Countdown(label, _, when):
            return prose(Span(f"{label} at {when}."))
        case Link(label, command):
            return prose(
                Span(f"{label} with ", "faint"), Span(command, "command"), Span(".", "faint")
            )


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Prose(spans):
            yield _sentence(spans).replace("\xa0", " ").rstrip()
        case Meters(meters):
            yield ", ".join(f"{meter.label} {meter.value}/{meter.maximum}" for meter in meters)
        case Table(title, rows, empty):
            heading = title if title.endswith("?") else f"{title}:"
            yield heading if rows else f"{heading} {empty}"
            widths = column_widths(rows)
            for row in rows:
                cells = (
                    c.text + " " * (w - width(c.text)) for c, w in zip(row, widths, strict=True)
                )
                yield f"  {'  '.join(cells)}".rstrip()
        case RoomMap():
            yield from _lines(places(block))
        case Ties():
            yield from _lines(stances(block))
        case Dials() | Cards() | Countdown() | Link():
            yield from _lines(simplified(block))
        case Picture() | TileGrid() | WorldMap() | Track():
            pass


def _sentence(spans: Sequence[Span]) -> str:
    """With no colour to set it off, a command needs quotes, unless it is in a labelled list."""
    quote = "" if is_labelled(spans) else "'"
    return "".join(f"{quote}{s.text}{quote}" if s.tone == "command" else s.text for s in spans)
