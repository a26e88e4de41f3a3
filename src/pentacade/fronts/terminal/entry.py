"""Typing one line, with a limit on what can be pasted into it."""

from collections.abc import Callable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from pentacade.engine.words import MAX_COMMAND

_EDITORS_KEYS = (
    *(("escape", key) for key in "-0123456789#*"),
    *((key,) for key in ("c-r", "c-s", "c-x", "c-q", "c-y", "c-z", "c-@")),
    ("escape", "."),
    ("escape", "_"),
    ("escape", "c-y"),
)
"""Repeat counts, macros, searches and yanks. A few such keys can make a line of any length."""


def entry_keys(buffer: Buffer, submit: Callable[[str], None]) -> KeyBindings:
    keys = KeyBindings()

    @keys.add("enter")
    @keys.add("c-j")
    def enter(event: KeyPressEvent) -> None:
        line = buffer.text
        buffer.reset(append_to_history=len(line) <= MAX_COMMAND)
        submit(line)

    @keys.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        """One line, so that a paste never gives a command by itself."""
        text = " ".join(event.data.split())
        if len(text) > MAX_COMMAND:
            submit(text)
        elif len(buffer.text) <= MAX_COMMAND:
            buffer.insert_text(text)

    @keys.add(Keys.Any, filter=Condition(lambda: len(buffer.text) > MAX_COMMAND))
    def ignore(event: KeyPressEvent) -> None:
        """A line that is too long will be refused anyway, so no more of it is kept."""

    for sequence in _EDITORS_KEYS:
        keys.add(*sequence, eager=True)(ignore)
    return keys
