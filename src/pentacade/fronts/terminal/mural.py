"""A drawing at the top of the screen that sends whole rows to the terminal by itself.

prompt_toolkit copies, styles and compares every cell of every frame, which would be most of what a
server does for a crowd over SSH.
"""

from functools import cache
from itertools import groupby
from typing import Any

from prompt_toolkit.application import Application, get_app
from prompt_toolkit.filters import has_completions
from prompt_toolkit.layout import Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.canvas import Line, fit
from pentacade.fronts.terminal.controls import Drawing

_VISIBLE = str.maketrans(Char.display_mappings)
"""A control character is shown, as a window would show it, and never obeyed."""


class Mural(Window):
    """While a menu floats over it, it is an ordinary window."""

    def __init__(self, drawing: Drawing, abilities: Abilities) -> None:
        super().__init__(drawing)
        self._drawing, self._abilities = drawing, abilities
        self._shown: list[Line] = []
        self._wanted: list[Line] = []
        self._ground, self._columns = "", 0

    def hang_in(self, app: Application[Any]) -> None:
        self._attributes = cache(app.renderer.style.get_attrs_for_style_str)
        app.after_render += self._paint

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        app, columns, rows = get_app(), write_position.width, write_position.height
        if app.renderer.last_rendered_screen is None:  # It is about to be erased.
            self._shown = []
        if has_completions():
            self._wanted = [[] for _ in self._shown]
            self._paint(app)
            self._shown = self._wanted = []
            super().write_to_screen(
                screen, mouse_handlers, write_position, parent_style, erase_bg, z_index
            )
        else:
            lines = self._drawing.lines(columns, rows)[:rows]
            self._wanted = lines + [[]] * (rows - len(lines))
            self._ground, self._columns = parent_style, columns

    def _paint(self, app: Application[Any]) -> None:
        screen, output = app.renderer.last_rendered_screen, app.output
        if screen is None or self._wanted == self._shown:
            return
        output.hide_cursor()
        for row, line in enumerate(self._wanted):
            if self._shown[row : row + 1] != [line]:
                output.cursor_goto(row + 1, 1)
                self._write(app, line)
        self._shown = self._wanted
        cursor = screen.get_cursor_position(app.layout.current_window)
        output.reset_attributes()
        output.cursor_goto(cursor.y + 1, cursor.x + 1)
        output.show_cursor()
        output.flush()

    def _write(self, app: Application[Any], line: Line) -> None:
        pieces = (piece for piece in fit(line, self._columns) if piece[1])
        for attributes, run in groupby(
            pieces, lambda it: self._attributes(f"{self._ground} {it[0]}")
        ):
            text = "".join([text for _, text in run])
            text = text if text.isprintable() else text.translate(_VISIBLE)
            app.output.set_attributes(attributes, self._abilities.depth)
            app.output.write(self._abilities.spell(text))
