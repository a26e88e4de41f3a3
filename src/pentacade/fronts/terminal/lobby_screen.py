"""The lobby's screen: the chosen game's cover, and the list of choices."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter

from pentacade.engine.achievements import EARNED, UNEARNED
from pentacade.engine.packs.look import Art
from pentacade.engine.view import Span
from pentacade.fronts.terminal.canvas import (
    Line,
    centred,
    fit,
    length,
    pieces,
    scrolled,
    spread,
    toned,
    wrap,
)
from pentacade.fronts.terminal.menus import shortcut
from pentacade.fronts.terminal.pictures import draw_art
from pentacade.fronts.text import width
from pentacade.host.lobby import Choice

_COVER_ROWS = 9
"""What the smallest size of a shipped cover takes."""
_MOST_STARS = 16
_TITLE_ROWS = 3
"""With a blank line under it, and another under the list."""
_SHORTEST_WINDOW = 10
"""A long list gives up its rows to the cover only down to this."""


def marquee(arcade: str, player: str, columns: int) -> Line:
    name = " ".join(arcade.upper()) if arcade.isascii() and len(arcade) < 12 else arcade
    return fit(
        spread([("", f" {name}")], [("nobold", f"{player} ")], columns), columns, "class:bar"
    )


def key_line(text: str, columns: int) -> Line:
    return fit(centred([toned("faint", text)], columns), columns, "class:panel")


def in_the_middle(lines: Sequence[Line], columns: int, rows: int) -> list[Line]:
    blank: list[Line] = [[]]
    above = blank * (max(0, rows - len(lines)) // 2)
    return (above + [centred(line, columns) for line in lines] + blank * rows)[:rows]


def sign(art: Art, scale: int = 1) -> Sequence[Line]:
    """A picture that is in every frame of every lobby, and so is drawn only once."""
    return _sign(art.pixels, tuple(art.inks.items()), scale)


@cache
def _sign(pixels: str, inks: tuple[tuple[str, str], ...], scale: int) -> Sequence[Line]:
    """Neighbouring cells of one colour are joined, which makes less to measure and to paint."""
    art = Art.model_construct(pixels=pixels, inks=dict(inks))
    return [
        [(style, "".join(text for _, text in run)) for style, run in groupby(line, itemgetter(0))]
        for line in draw_art(art, scale=scale)
    ]


def menu_lines(labels: Sequence[str], chosen: int, widest: int) -> list[Line]:
    columns = min(widest, max(map(width, labels)) + 8)
    return [
        fit(
            [("", f" {'▸' if index == chosen else ' '} {shortcut(index) or ' '}  {label}")],
            columns,
            "class:chosen" if index == chosen else "class:plain",
        )
        for index, label in enumerate(labels)
    ]


def windowed(menu: Sequence[Line], chosen: int, rows: int) -> list[Line]:
    """The part of a menu that fits, over a line that says how much doesn't."""
    if len(menu) <= rows or rows < 3:
        return [menu[row] for row in scrolled(chosen, len(menu), rows)]
    shown = scrolled(chosen, len(menu), rows - 1)
    beyond = (("↑", shown.start), ("↓", len(menu) - shown.stop))
    more = " · ".join(f"{arrow} {count} more" for arrow, count in beyond if count)
    return [*(menu[row] for row in shown), fit([toned("faint", f"      {more}")], length(menu[0]))]


class LobbyScreen:
    def __init__(
        self, player: str, choices: Sequence[Choice], *, pictures: bool, arcade: str = "Pentacade"
    ) -> None:
        self._arcade = arcade
        self.notice: Sequence[Span] = ()
        self._player = player
        self._pictures = pictures
        self.choices = choices
        self.index = 0

    @property
    def choice(self) -> Choice:
        return self.choices[self.index]

    def draw(self, columns: int, rows: int) -> list[Line]:
        rows -= 1
        said = self.notice or [Span(self.choice.poster.pack.blurb)]
        blurb = [*wrap(pieces(said), columns - 4), self._stars()]
        if len(blurb) + min(len(self.choices), 3) > rows:
            blurb = []
        menu = windowed(self._menu(columns), self.index, self._window(rows - len(blurb)))
        lines = [*blurb, *menu]
        lines = [*self._cover(columns, rows - len(lines) - 1), *lines]
        return [marquee(self._arcade, self._player, columns), *in_the_middle(lines, columns, rows)]

    def _stars(self) -> Line:
        earned, total = self.choice.earned, len(self.choice.poster.achievements)
        if self.notice or not earned:
            return []
        stars = [toned("good", EARNED * earned), toned("faint", UNEARNED * (total - earned) + " ")]
        count = toned("faint", f"{earned} of {total} achievements")
        return [*stars, count] if total <= _MOST_STARS else [count]

    def _window(self, room: int) -> int:
        """How many rows the menu may take, of those that it shares with the cover or the title."""
        if self._pictures and room - _COVER_ROWS >= _SHORTEST_WINDOW:
            return room - _COVER_ROWS
        left = room - _TITLE_ROWS
        return left if left >= min(len(self.choices), _SHORTEST_WINDOW) else room

    def _cover(self, columns: int, rows: int) -> list[Line]:
        poster = self.choice.poster
        if self._pictures and poster.pack.cover:
            for scale in (3, 2, 1):
                drawn = sign(poster.art[poster.pack.cover], scale)
                if len(drawn) <= rows and length(drawn[0]) <= columns:
                    return [*drawn, []]
        return [wrap([toned("title", poster.pack.title)], columns)[0], []] if rows > 0 else []

    def _menu(self, columns: int) -> list[Line]:
        labels = [choice.label for choice in self.choices]
        buttons = menu_lines(labels, self.index, max(columns * 3 // 5, min(columns, 40)))
        lines = [
            [*button, toned("faint", f"  {choice.detail}")]
            for button, choice in zip(buttons, self.choices, strict=True)
        ]
        widest = min(columns, max(map(length, lines)))
        return [fit(line, widest) for line in lines]
