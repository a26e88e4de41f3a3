"""From the characters that a terminal sends to the keys that were pressed.

prompt_toolkit's table of keys is used, but not its parser. That one follows an escape sequence
to any length, remembers every beginning that it has seen, and takes a malformed mouse report for
a real one, which then crashes the screen.
"""

import re
from typing import TextIO

from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.input.vt100 import Vt100Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from pentacade.engine.words import MAX_COMMAND

_ESCAPE = "\x1b"
_START_OF_PASTE, _END_OF_PASTE = "\x1b[200~", "\x1b[201~"
_LONGEST_SEQUENCE = 32
_LONGEST_PASTE = 8 * MAX_COMMAND
"""Enough of one for it to be refused."""
_MOST_TYPED_AT_ONCE = 32

_ONE_KEY = re.compile(
    r"""
      \x1b \[M ...                # An old mouse report.
    | \x1b \[\[ .                 # A function key on the Linux console.
    | \x1b \[ [0-?]* [ -/@-~]?    # Figures, and the letter that ends them.
    | \x1b O [ -~]
    | \x1b \t
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
_UNFINISHED = re.compile(r"\x1b (\[M .{0,2} | \[\[ | \[ [0-?]* | O)?", re.VERBOSE | re.DOTALL)


class KeyParser:
    """A sequence that is no known key is dropped whole."""

    def __init__(self) -> None:
        self.held = ""
        """The beginning of a sequence whose end is still to come."""
        self._paste: str | None = None
        self._poured = 0
        """The length of a line that is being pasted by a terminal that doesn't bracket it."""

    def feed(self, text: str) -> list[KeyPress]:
        text, self.held = self.held + text, ""
        if self._paste is not None or len(text) <= _MOST_TYPED_AT_ONCE or not text.isprintable():
            self._poured = 0
        elif self._poured <= MAX_COMMAND:
            self._poured += len(text)
        else:
            return []  # The line will be refused anyway, and each key is slow to handle.
        keys: list[KeyPress] = []
        while text:
            pressed, text = self._take_key(text) if self._paste is None else self._take_paste(text)
            keys += pressed
        return keys

    def flush(self) -> list[KeyPress]:
        """After a pause, a lone escape is the Esc key, and what else is held will never end."""
        if self._paste is not None:
            return []
        held, self.held = self.held, ""
        return _presses(held) if held == _ESCAPE else []

    def _take_key(self, text: str) -> tuple[list[KeyPress], str]:
        if _UNFINISHED.fullmatch(text) or not (key := _ONE_KEY.match(text)):
            self.held = text[:_LONGEST_SEQUENCE]
            return [], ""
        if key[0] == _START_OF_PASTE:
            self._paste = ""
            return [], text[key.end() :]
        return _presses(key[0]), text[key.end() :]

    def _take_paste(self, text: str) -> tuple[list[KeyPress], str]:
        pasted, has_ended, rest = text.partition(_END_OF_PASTE)
        if not has_ended:  # The last few characters may be the first of the end mark.
            pasted, self.held = text[: -len(_END_OF_PASTE)], text[-len(_END_OF_PASTE) :]
        paste = f"{self._paste}{pasted}"[:_LONGEST_PASTE]
        self._paste = None if has_ended else paste
        return [KeyPress(Keys.BracketedPaste, paste)] if has_ended else [], rest


class LocalKeyboard(Vt100Input):
    def __init__(self, stdin: TextIO) -> None:
        super().__init__(stdin)
        self._parser = KeyParser()

    def read_keys(self) -> list[KeyPress]:
        return self._parser.feed(self.stdin_reader.read())

    def flush_keys(self) -> list[KeyPress]:
        return self._parser.flush()


def _presses(sequence: str) -> list[KeyPress]:
    """With Alt held, one sequence is two keys."""
    match ANSI_SEQUENCES.get(sequence):
        case None:
            return [KeyPress(sequence)] if len(sequence) == 1 else []
        case tuple(keys):
            return [KeyPress(key, "") for key in keys]
        case key:
            return [KeyPress(key, sequence)]
