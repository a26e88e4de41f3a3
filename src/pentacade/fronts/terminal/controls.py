"""Where drawn screens meet prompt_toolkit."""

import asyncio
from collections.abc import Callable
from typing import Any

from prompt_toolkit.application import Application, get_app
from prompt_toolkit.key_binding import KeyBindings, KeyBindingsBase, KeyPressEvent
from prompt_toolkit.layout import Container, Layout, UIContent, UIControl
from prompt_toolkit.styles import BaseStyle

from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.canvas import Line, toned, wrap

SMALLEST = (40, 12)

_REMOTE_FRAME_SECONDS = 1 / 30
_ANIMATION_SECONDS, _REMOTE_ANIMATION_SECONDS = 1 / 12, 1 / 4
"""Between frames. A server draws for everyone who watches, so it draws fewer."""
_ESCAPE_SECONDS = 0.15
"""How long Esc waits to see whether it is the start of an arrow key."""


class Drawing(UIControl):
    """Shows whatever a function draws at the window's size, or says that it is too small."""

    def __init__(
        self,
        draw: Callable[[int, int], list[Line]],
        abilities: Abilities,
        rows_elsewhere: int = 0,
        stays_fresh_for: Callable[[], float | None] = lambda: None,
    ) -> None:
        self._draw = draw
        self._abilities = abilities
        self._rows_elsewhere = rows_elsewhere
        self._stays_fresh_for = stays_fresh_for
        self._next_frame: asyncio.TimerHandle | None = None

    def lines(self, width: int, height: int) -> list[Line]:
        columns, rows = SMALLEST
        if width >= columns and height + self._rows_elsewhere >= rows:
            self._await_next_frame()
            return self._draw(width, height)
        return wrap([toned("warning", f"Window too small. It needs {columns}×{rows}.")], width)

    def create_content(self, width: int, height: int) -> UIContent:
        lines, spell = self.lines(width, height), self._abilities.spell
        return UIContent(
            lambda row: [(style, spell(text.replace("\xa0", " "))) for style, text in lines[row]],
            len(lines),
            show_cursor=False,
        )

    def _await_next_frame(self) -> None:
        if self._next_frame:
            self._next_frame.cancel()
        if (seconds := self._stays_fresh_for()) is not None:
            least = _REMOTE_ANIMATION_SECONDS if self._abilities.remote else _ANIMATION_SECONDS
            loop = asyncio.get_running_loop()
            self._next_frame = loop.call_later(max(seconds, least), get_app().invalidate)


def application(
    root: Container, keys: KeyBindingsBase, style: BaseStyle, abilities: Abilities
) -> Application[Any]:
    app: Application[Any] = Application(
        Layout(root),
        style,
        key_bindings=keys,
        full_screen=True,
        color_depth=abilities.depth,
        terminal_size_polling_interval=None if abilities.remote else 0.5,
        min_redraw_interval=_REMOTE_FRAME_SECONDS if abilities.remote else None,
    )
    app.ttimeoutlen = app.timeoutlen = _ESCAPE_SECONDS
    return app


async def run(app: Application[Any], abilities: Abilities) -> Any:
    is_local = not abilities.remote
    return await app.run_async(set_exception_handler=is_local, handle_sigint=is_local)


def leave(app: Application[Any], result: object = None) -> None:
    """A key and a reply may both ask to, and only the first counts."""
    if app.is_running and not app.is_done:
        app.exit(result=result)


def bind(keys: KeyBindings, names: str, act: Callable[[], object]) -> None:
    """`names` are prompt_toolkit's, with spaces between them."""

    def pressed(event: KeyPressEvent) -> None:
        act()

    for name in names.split():
        keys.add(name)(pressed)
