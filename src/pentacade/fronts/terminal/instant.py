"""Keys that give a command at once. They work while the command line is empty."""

import string
from collections.abc import Callable
from typing import NamedTuple

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from pentacade.engine.view import Reply
from pentacade.host.visit import Visit


class Keystroke(NamedTuple):
    name: str


def instant_keys(reply: Reply) -> dict[str, str]:
    keyed = {
        action.key: action.command for action in reply.actions if action.key and not action.secret
    }
    return dict(reply.view.keys) | keyed


def bind_instant_keys(
    keys: KeyBindings, buffer: Buffer, visit: Visit, press: Callable[[Keystroke], None]
) -> None:
    """Capitals count too, for Caps Lock. A leading space lets any command be typed."""

    def bind(key: str) -> None:
        name = key.lower()

        @keys.add(
            key, filter=Condition(lambda: not buffer.text and name in instant_keys(visit.latest))
        )
        def pressed(event: KeyPressEvent) -> None:
            press(Keystroke(name))

    for key in ("up", "down", "left", "right", *string.ascii_letters, *string.digits):
        bind(key)
