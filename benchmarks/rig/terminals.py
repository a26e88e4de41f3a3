"""Players at the full screen, over SSH."""

import asyncio
import time
import warnings
from collections.abc import Iterator

import pyte

with warnings.catch_warnings(action="ignore"):  # It warns of DSA as it is imported.
    import asyncssh

from rig.arcade import way_to
from rig.processes import LOOPBACK
from rig.town import Seat

_COLUMNS, _ROWS = 80, 24


class Terminal:
    """It only records while it plays. Working out its screen costs more than drawing it did."""

    def __init__(self, process: asyncssh.SSHClientProcess[bytes], seat: Seat) -> None:
        self._process, self._commands = process, seat.commands()
        self._screen = pyte.Screen(_COLUMNS, _ROWS)
        self._stream = pyte.ByteStream(self._screen)
        self._sent: list[tuple[float, str]] = []
        self._received: list[tuple[float, bytes]] = []

    @classmethod
    async def join(cls, port: int, seat: Seat) -> "Terminal":
        connection = await asyncssh.connect(
            LOOPBACK, port, username="guest", known_hosts=None, client_keys=None, config=None
        )
        process = await connection.create_process(
            term_type="xterm-256color", term_size=(_COLUMNS, _ROWS), encoding=None
        )
        terminal = cls(process, seat)
        for words in ("Play as a guest", "Mob Quest"):
            await terminal._type_after(words, "")
        way = way_to(seat)
        for words, line in zip(["Keeper's Hut", *way], [*way, "help save"], strict=True):
            await terminal._type_after(words, line)
        return terminal

    async def play(self, first: float, every: float, count: int) -> None:
        recording = asyncio.create_task(self._record())
        for number in range(count):
            await asyncio.sleep((due := first + number * every) - time.perf_counter())
            self._sent.append((due, line := next(self._commands)))
            self._process.stdin.write(f"{line}\r".encode())
        await asyncio.sleep(5 * every)
        recording.cancel()

    def waits(self) -> Iterator[float]:
        """For each command, the time until the story on the screen had it, and so its answer."""
        waiting = list(self._sent)
        for at, data in self._received:
            self._stream.feed(data)
            if waiting and at > waiting[0][0]:
                last = self._last_command()
                shown = [n for n, (due, line) in enumerate(waiting) if due < at and line == last]
                for _ in range(shown[0] + 1 if shown else 0):
                    yield at - waiting.pop(0)[0]
        yield from (self._received[-1][0] - due for due, _ in waiting)

    def _last_command(self) -> str:
        story = (line[: _COLUMNS // 2].strip() for line in self._screen.display[-2::-1])
        return next((line[1:].strip() for line in story if line.startswith(("›", ">"))), "")

    async def _record(self) -> None:
        while data := await self._process.stdout.read(2**16):
            self._received.append((time.perf_counter(), data))

    async def _type_after(self, words: str, line: str) -> None:
        try:
            async with asyncio.timeout(30):
                while not any(words in row for row in self._screen.display[:-1]):
                    self._stream.feed(await self._process.stdout.read(2**16))
        except TimeoutError:
            raise TimeoutError("\n".join([f"No {words!r} in:", *self._screen.display])) from None
        self._process.stdin.write(f"{line}\r".encode())
