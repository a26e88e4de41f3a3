"""The keys that every menu has."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from prompt_toolkit.key_binding import KeyBindings

from pentacade.fronts.terminal.controls import bind

QUIT = "q Q c-c c-d <sigint>"
BACK = f"{QUIT} escape"

_PAGE = 10


class Cursor(Protocol):
    index: int


def shortcut(index: int) -> str:
    """A digit chooses at once, so only the first nine have one."""
    return str(index + 1) if index < 9 else ""


def menu_keys(cursor: Cursor, count: int, choose: Callable[[int], None]) -> KeyBindings:
    def move(by: int) -> None:
        cursor.index = (cursor.index + by) % count

    def leap(by: int) -> None:
        cursor.index = max(0, min(cursor.index + by, count - 1))

    keys = KeyBindings()
    for name, by in {"pageup": -_PAGE, "pagedown": _PAGE, "home": -count, "end": count}.items():
        bind(keys, name, partial(leap, by))
    bind(keys, "up k s-tab", partial(move, -1))
    bind(keys, "down j tab", partial(move, 1))
    bind(keys, "enter c-j space", lambda: choose(cursor.index))
    for index in range(count):
        bind(keys, shortcut(index), partial(choose, index))
    return keys
