"""Draws the hand: side by side as cards where they fit, and otherwise as a list."""

from collections.abc import Mapping, Sequence

from pentacade.engine.view import Card, Cards
from pentacade.fronts.terminal.canvas import Line, beside, fit, length, toned, wrap
from pentacade.fronts.text import width

_WIDEST_CARD = 32
_MOST_LINES_ON_A_CARD = 3
_GAUGE = 5
_GUTTER = 2

Keys = Mapping[str, str]
"""By command."""


def draw_hand(hand: Cards, keys: Keys, columns: int, rows: int) -> list[Line]:
    """In at most so many rows."""
    title = [toned("faint", hand.title)]
    caption = fit([*title, toned("rule", " " + "─" * (columns - length(title) - 1))], columns)
    drawn = _side_by_side(hand.cards, keys, columns)
    if not drawn or len(drawn) >= rows:
        drawn = _listed(hand.cards, keys, columns, max(1, rows - 1))
    return [caption, *drawn][-rows:]


def _name(card: Card, keys: Keys) -> Line:
    tone = "title" if card.chosen else "command nobold" if card.command else "faint"
    key = keys.get(card.command, " " if card.command else "-")
    return [toned("title", key), toned(tone, f"{'•' if card.chosen else ' '}{card.title}")]


def _note(card: Card) -> Line:
    note = [toned(card.tone if card.command else "faint", card.note)] if card.note else []
    if card.gauge is None:
        return note
    full = round(_GAUGE * card.gauge / 100)
    return [toned("warning", "▆" * full), toned("rule", "▁" * (_GAUGE - full) + " "), *note]


def _side_by_side(cards: Sequence[Card], keys: Keys, columns: int) -> list[Line]:
    """Nothing, if they won't fit or have nothing on them but a name."""
    if not any(card.text for card in cards):
        return []
    inside = min(_WIDEST_CARD, columns // len(cards)) - 2
    if any(max(length(_name(card, keys)), length(_note(card))) > inside for card in cards):
        return []
    texts = [wrap([toned("plain" if it.command else "faint", it.text)], inside - 1) for it in cards]
    height = max(map(len, texts))
    if height > _MOST_LINES_ON_A_CARD:
        return []
    drawn: list[Line] = [[]] * (height + 2)
    for card, text in zip(cards, texts, strict=True):
        name, note, side = _name(card, keys), _note(card), toned("rule", "│")
        top = [toned("rule", "╭"), *name, toned("rule", "─" * (inside - length(name)) + "╮")]
        foot = [toned("rule", "╰" + "─" * (inside - length(note))), *note, toned("rule", "╯")]
        lines = [*text, *[[]] * (height - len(text))]
        drawn = beside(
            drawn, [top, *([side, ("", " "), *fit(it, inside - 1), side] for it in lines), foot]
        )
    return drawn


def _listed(cards: Sequence[Card], keys: Keys, columns: int, rows: int) -> list[Line]:
    """A line each, in as many columns as keep them whole, or as it takes to keep them all."""
    if not cards:
        return []
    names = max(length(_name(card, keys)) for card in cards) + 1
    notes = max(length(_note(card)) for card in cards)
    whole = names + notes + max(width(card.text) for card in cards) + _GUTTER
    across = min(len(cards), max(columns // whole, -(-len(cards) // rows), 1))
    room, down = (columns + _GUTTER) // across - _GUTTER, -(-len(cards) // across)
    entries = []
    for card in cards:
        start = fit(_name(card, keys), min(names, max(room // 2, room - notes - 1)))
        middle = max(0, min(room, whole) - names - notes - 1)
        line = [*start, *fit([toned("faint", card.text)], middle), ("", " "), *_note(card)]
        entries.append([("", " " * _GUTTER), *fit(line, room)])
    lines = ([piece for entry in entries[row::down] for piece in entry] for row in range(down))
    return [fit(line[1:], columns) for line in lines]
