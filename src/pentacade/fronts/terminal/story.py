"""The story pane: what has been said so far, and which part of it is in view."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from pentacade.engine.view import Block
from pentacade.fronts.terminal.blocks import Painter
from pentacade.fronts.terminal.canvas import Line, spread, toned, wrap

SCROLLBACK = 300
"""How many replies can be scrolled back to."""
_LONGEST_EXCHANGE = 50


@dataclass
class Exchange:
    command: str
    blocks: Sequence[Block]
    starts_a_page: bool = False
    drawn: dict[int, list[Line]] = field(default_factory=dict)
    """By width. Only the latest is kept."""


class Story:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._exchanges: deque[Exchange] = deque(maxlen=SCROLLBACK)
        self._below: int | None = None
        """Lines hidden under the pane. None starts at the top of the newest reply."""
        self._shown_below = 0
        self._page = 1
        self.changes = 0
        """Goes up whenever it would be drawn differently."""

    def add(self, command: str, blocks: Sequence[Block], *, is_news: bool = False) -> None:
        """News joins the last reply, and doesn't move the reader's place."""
        self.changes += 1
        if not is_news:
            if not command and self._exchanges and self._exchanges[-1].blocks == blocks:
                self._exchanges.pop()  # A key held against a wall needn't say so twenty times.
            self._exchanges.append(Exchange(command, blocks))
            self._below = None
        else:
            has_room = len(self._exchanges[-1].blocks) < _LONGEST_EXCHANGE
            last = self._exchanges.pop() if has_room else Exchange("", ())
            self._exchanges.append(
                Exchange(last.command, [*last.blocks, *blocks], last.starts_a_page)
            )
            self._below = self._below if self._shown_below else 0

    def clear_page(self) -> None:
        """What came before the newest reply is out of sight, until it is scrolled back to."""
        self._exchanges[-1].starts_a_page = True
        self.changes += 1

    def scroll(self, lines: int) -> None:
        self._below = self._shown_below = max(0, self._shown_below - lines)
        self.changes += 1

    def turn_page(self, pages: int) -> None:
        self.scroll(pages * self._page)

    @property
    def has_more(self) -> bool:
        return self._shown_below > 0

    def newest_height(self, columns: int) -> int:
        return len(self._draw(self._exchanges[-1], columns))

    def window(self, columns: int, rows: int) -> list[Line]:
        below = self._below
        if below is None:
            below = max(0, self.newest_height(columns) - rows)
        lines: list[Line] = []
        for exchange in reversed(self._exchanges):
            lines = [*self._draw(exchange, columns), *([[]] if lines else []), *lines]
            if len(lines) >= rows + below or (exchange.starts_a_page and not below):
                break
        below = self._shown_below = min(below, max(0, len(lines) - rows))
        self._page = max(1, rows - 2)
        shown = lines[max(0, len(lines) - below - rows) : len(lines) - below]
        if below:
            shown[-1] = spread([], [toned("chosen", " ↓ more: Enter or PgDn ")], columns)
        return shown

    def _draw(self, exchange: Exchange, columns: int) -> list[Line]:
        if columns not in exchange.drawn:
            echo = [toned("title", "› "), toned("player", exchange.command)]
            lines = wrap(echo, columns) if exchange.command else []
            exchange.drawn = {columns: lines + self._painter.paragraphs(exchange.blocks, columns)}
        return exchange.drawn[columns]
