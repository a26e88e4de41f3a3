"""A remote terminal's keys, parsed in memory.

prompt_toolkit's own SSH input goes through a pipe, where one long paste blocks the whole process.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from prompt_toolkit.input import Input
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress

from pentacade.engine.words import MAX_COMMAND

_END_OF_PASTE = "\x1b[201~"
_LONGEST_PASTE = 8 * MAX_COMMAND
_MOST_TYPED_AT_ONCE = 32
_MOST_WAITING = 8 * MAX_COMMAND


class Keyboard(Input):
    def __init__(self) -> None:
        self._keys: list[KeyPress] = []
        self._parser = Vt100Parser(self._pressed)
        self._on_keys: Callable[[], None] | None = None
        self._unfinished = 0
        """Characters fed since the last whole key. The parser holds a paste until it ends."""
        self._tail = ""
        self._pasted = 0
        """The length of a line that is being pasted by a terminal that doesn't bracket it."""

    def feed(self, text: str) -> int:
        """Returns how many keys that made. Of a paste that will be refused, few are kept."""
        is_pasted = len(text) > _MOST_TYPED_AT_ONCE and text.isprintable()
        self._pasted = self._pasted + len(text) if is_pasted else 0
        if self._pasted - len(text) > MAX_COMMAND:
            return 0
        if self._unfinished > _LONGEST_PASTE:
            text, self._tail = self._tail + text, (self._tail + text)[-len(_END_OF_PASTE) :]
            text = "".join(text.partition(_END_OF_PASTE)[1:])
        self._unfinished += len(text)
        before = len(self._keys)
        self._parser.feed(text)
        made = len(self._keys) - before
        if self._on_keys and self._keys:
            self._on_keys()
        return made

    def read_keys(self) -> list[KeyPress]:
        keys, self._keys = self._keys, []
        return keys

    def flush_keys(self) -> list[KeyPress]:
        self._parser.flush()
        return self.read_keys()

    @contextmanager
    def attach(self, input_ready_callback: Callable[[], None]) -> Iterator[None]:
        self._on_keys = input_ready_callback
        waiting = asyncio.get_running_loop().call_soon(self.feed, "")  # What was typed ahead.
        try:
            yield
        finally:
            waiting.cancel()
            self._on_keys = None

    def detach(self) -> AbstractContextManager[None]:
        return nullcontext()

    raw_mode = cooked_mode = detach

    def fileno(self) -> int:
        raise NotImplementedError

    def typeahead_hash(self) -> str:
        return f"ssh-{id(self)}"

    @property
    def closed(self) -> bool:
        return False

    def _pressed(self, key: KeyPress) -> None:
        self._unfinished, self._tail = 0, ""
        if len(self._keys) < _MOST_WAITING:
            self._keys.append(key)
