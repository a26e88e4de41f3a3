"""Where drawn screens meet prompt_toolkit."""

from collections.abc import Callable
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import Container, Layout, UIContent, UIControl
from prompt_toolkit.styles import BaseStyle

from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.canvas import Line, toned, wrap

SMALLEST = (40, 12)


class Drawing(UIControl):
    """Shows whatever a function draws at the window's size, or says that it is too small."""

    def __init__(
        self, draw: Callable[[int, int], list[Line]], abilities: Abilities, rows_below: int = 0
    ) -> None:
        self._draw = draw
        self._abilities = abilities
        self._rows_below = rows_below

    def create_content(self, width: int, height: int) -> UIContent:
        columns, rows = SMALLEST
        if width >= columns and height + self._rows_below >= rows:
            lines = self._draw(width, height)
        else:
            lines = wrap([toned("warning", f"Window too small. It needs {columns}×{rows}.")], width)
        spell = self._abilities.spell
        return UIContent(
            lambda row: [(style, spell(text.replace("\xa0", " "))) for style, text in lines[row]],
            len(lines),
            show_cursor=False,
        )


def application(
    root: Container, keys: KeyBindings, style: BaseStyle, abilities: Abilities
) -> Application[Any]:
    return Application(
        Layout(root), style, key_bindings=keys, full_screen=True, color_depth=abilities.depth
    )
