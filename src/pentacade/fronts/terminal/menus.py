"""The keys that every menu has."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from prompt_toolkit.key_binding import KeyBindings

from pentacade.fronts.terminal.controls import bind

QUIT = "q Q c-c c-d <sigint>"
BACK = f"{QUIT} escape"


class Cursor(Protocol):
    index: int


def menu_keys(cursor: Cursor, count: int, choose: Callable[[int], None]) -> KeyBindings:
    def move(by: int) -> None:
        cursor.index = (cursor.index + by) % count

    keys = KeyBindings()
    bind(keys, "up k s-tab", partial(move, -1))
    bind(keys, "down j tab", partial(move, 1))
    bind(keys, "enter c-j space", lambda: choose(cursor.index))
    for index in range(min(count, 9)):
        bind(keys, str(index + 1), partial(choose, index))
    return keys
