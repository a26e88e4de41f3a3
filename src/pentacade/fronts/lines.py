"""Reading lines from a stream of bytes, however they were typed and however long they are."""

import asyncio
import codecs
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future
from threading import Thread

from pentacade.engine.words import MAX_COMMAND

_BACKSPACES = "\x08\x7f"


class LineSplitter:
    """Applies backspaces, and keeps of an overlong line only enough for it to be refused."""

    def __init__(self, *, cr_ends_line: bool) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")("surrogateescape")
        self._cr_ends_line = cr_ends_line
        self.typed: list[str] = []
        """The line so far."""
        self._after_cr = False

    def feed(self, data: bytes) -> list[str]:
        """The lines that this data completes. No data means the end of the input."""
        lines = []
        for char in self._decoder.decode(data, final=not data):
            if char == "\n" and self._after_cr:
                pass
            elif char == "\n" or (char == "\r" and self._cr_ends_line):
                lines.append(self._take())
            elif len(self.typed) > MAX_COMMAND + 1:
                pass
            elif char in _BACKSPACES:
                del self.typed[-1:]
            else:
                self.typed.append(char)
            self._after_cr = char == "\r" and self._cr_ends_line
        return [*lines, self._take()] if self.typed and not data else lines

    def _take(self) -> str:
        line = "".join(self.typed)
        self.typed.clear()
        return line if len(line) > MAX_COMMAND + 1 else line.removesuffix("\r")


def read_lines(descriptor: int, *, cr_ends_line: bool) -> AsyncIterator[str]:
    return split_lines(lambda: _read(descriptor), cr_ends_line=cr_ends_line)


async def split_lines(
    read: Callable[[], Awaitable[bytes]], *, cr_ends_line: bool
) -> AsyncIterator[str]:
    splitter = LineSplitter(cr_ends_line=cr_ends_line)
    while True:
        data = await read()
        for line in splitter.feed(data):
            yield line
            await asyncio.sleep(0)  # A flood of lines that need no work must still let others run.
        if not data:
            return


async def _read(descriptor: int) -> bytes:
    """Reads in a daemon thread: asyncio can't wait on a file, and its own threads delay an exit."""
    result: Future[bytes] = Future()
    result.set_running_or_notify_cancel()

    def read() -> None:
        try:
            result.set_result(os.read(descriptor, 2**16))
        except OSError:  # The terminal has gone.
            result.set_result(b"")

    Thread(target=read, daemon=True).start()
    return await asyncio.wrap_future(result)
