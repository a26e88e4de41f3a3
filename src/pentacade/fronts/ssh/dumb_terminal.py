"""Plain mode on a PTY. The client's terminal is raw, so the echo and Ctrl-C are ours to do."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from pentacade.fronts.lines import LineSplitter
from pentacade.fronts.plain import Teletype
from pentacade.fronts.text import width

_CTRL_C, _CTRL_D = 0x03, 0x04
_RUB_OUT = "\b \b"


class DumbTerminal(Teletype):
    def __init__(self, read: Callable[[], Awaitable[bytes]], write: Callable[[str], None]) -> None:
        super().__init__(self._typed_lines(read), write)
        self._splitter = LineSplitter(cr_ends_line=True)
        self._is_secret = False

    async def line(self, *, secret: bool = False) -> str | None:
        self._is_secret = secret
        return await super().line(secret=secret)

    async def _typed_lines(self, read: Callable[[], Awaitable[bytes]]) -> AsyncIterator[str]:
        """Byte by byte, so that a password typed ahead is not echoed before it is asked for."""
        while data := await read():
            for byte in data:
                if byte == _CTRL_C or (byte == _CTRL_D and not self._splitter.typed):
                    return
                for line in self._press(byte):
                    yield line
                await asyncio.sleep(0)

    def _press(self, byte: int) -> list[str]:
        typed = self._splitter.typed
        length, last = len(typed), typed[-1:]
        if lines := self._splitter.feed(bytes([byte])):
            self.write("\n")
        elif len(typed) < length:
            self.write(_RUB_OUT * width(self._shown(last)))
        else:
            self.write(self._shown(typed[length:]))
        return lines

    def _shown(self, typed: list[str]) -> str:
        return "" if self._is_secret else "".join(filter(str.isprintable, typed))
