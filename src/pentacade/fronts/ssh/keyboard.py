"""A remote terminal's keys, parsed in memory.

prompt_toolkit's own SSH input goes through a pipe, where one long paste blocks the whole process.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress

from pentacade.engine.words import MAX_COMMAND
from pentacade.fronts.terminal.keys import KeyParser

_MOST_WAITING = 8 * MAX_COMMAND


class Keyboard(Input):
    def __init__(self, on_attach: Callable[[], None]) -> None:
        """`on_attach` is called as each screen takes the keyboard, before it is first drawn."""
        self._keys: list[KeyPress] = []
        self._parser = KeyParser()
        self._on_attach = on_attach
        self._on_keys: Callable[[], None] | None = None

    def feed(self, text: str) -> int:
        """Returns how many keys that made."""
        keys = self._parser.feed(text)
        self._keys += keys[: _MOST_WAITING - len(self._keys)]
        if self._on_keys and (self._keys or self._parser.held):
            self._on_keys()  # It also starts the wait after which what is held is flushed.
        return len(keys)

    def read_keys(self) -> list[KeyPress]:
        keys, self._keys = self._keys, []
        return keys

    def flush_keys(self) -> list[KeyPress]:
        return [*self.read_keys(), *self._parser.flush()]

    @contextmanager
    def attach(self, input_ready_callback: Callable[[], None]) -> Iterator[None]:
        self._on_attach()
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
