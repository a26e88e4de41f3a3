"""One SSH session: its channel joined to the terminal front, or to plain mode if it has no PTY."""

import asyncio
import codecs
import logging
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TextIO, cast

from asyncssh import SSHServerChannel, SSHServerSession
from prompt_toolkit.application import create_app_session, get_app, get_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.output.vt100 import Vt100_Output

from pentacade.engine.errors import Failure
from pentacade.fronts import plain
from pentacade.fronts.charset import has_unicode, in_ascii
from pentacade.fronts.lines import split_lines
from pentacade.fronts.plain_lounge import PlainLounge
from pentacade.fronts.reception import Caller, Reception
from pentacade.fronts.ssh.budget import DrawingBudget
from pentacade.fronts.ssh.dumb_terminal import DumbTerminal
from pentacade.fronts.ssh.keyboard import Keyboard
from pentacade.fronts.terminal import lounge
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.dialogue import ScreenDialogue
from pentacade.host.chores import alongside

MOST_UNREAD = 2**20
"""How many bytes may wait for a client. One that lets more pile up is cut off."""

_LARGEST = Size(rows=150, columns=400)
_RESIZE_SECONDS = 0.05
_LINGER_SECONDS = 10
_LAST_WORDS_SECONDS = 600
"""For a slow client to read what is left, which may be the end of an export."""
_SIP = 128
_SECONDS_A_KEY = 0.001
"""Input is taken a little at a time, so that a flood of it delays only its sender."""

_log = logging.getLogger(__name__)


class Session(SSHServerSession[bytes]):
    """It asks for a shell and gets the game. Commands and subsystems are refused by default."""

    def __init__(
        self, reception: Reception, caller: Caller, running: set[asyncio.Task[None]]
    ) -> None:
        self._reception = reception
        self._running = running
        self._caller = caller
        self._received: asyncio.Queue[bytes] = asyncio.Queue()
        self._task: asyncio.Task[None] | None = None
        self._resized = asyncio.Event()
        self._has_room = asyncio.Event()
        self._has_room.set()
        self._hanging_up: asyncio.TimerHandle | None = None
        self._budget = DrawingBudget()
        self._unsent: list[str] = []

    def connection_made(self, chan: SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._connection = chan.get_connection()

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._task = asyncio.create_task(self._run())
        self._running.add(self._task)
        self._task.add_done_callback(self._running.discard)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._received.put_nowait(data)
        self._channel.pause_reading()

    def eof_received(self) -> bool:
        self._received.put_nowait(b"")
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._resized.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self._received.put_nowait(b"")
        if self._task:
            self._task.cancel()
        # A client hangs up by itself, unless it means to keep the connection for later.
        self._hang_up_in(_LINGER_SECONDS)

    def pause_writing(self) -> None:
        self._has_room.clear()

    def resume_writing(self) -> None:
        self._has_room.set()

    def write(self, text: str) -> None:
        """A frame comes in several writes, and a packet costs more than its contents."""
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._send)
        self._unsent.append(text)

    def _send(self) -> None:
        text, self._unsent = "".join(self._unsent), []
        if self._channel.get_write_buffer_size() > MOST_UNREAD:
            _log.warning("A client at %s stopped reading, and was cut off", self._caller.address)
            self._connection.abort()
        elif not self._channel.is_closing():
            self._channel.write(text.encode(errors="replace"))

    def flush(self) -> None:
        """With `write`, this is all of a file that prompt_toolkit needs."""

    async def _run(self) -> None:
        term, status = self._channel.get_terminal_type(), 0
        environ = {**self._channel.get_environment(), "TERM": term or ""}
        farewell = "The arcade is closing for now. Your games are saved."
        try:
            await (self._in_lines if term in (None, "dumb") else self._on_screen)(environ)
            farewell = "Goodbye."
        except EOFError:
            farewell = "Goodbye."
        except Failure as failure:
            farewell, status = str(failure), 1
        except Exception:
            _log.exception("An SSH session ended in a bug")
            farewell, status = "Sorry: Pentacade ran into a bug. Your games are saved.", 1
        finally:
            self._write_lines(f"{farewell}\n", environ)
            self._send()
            self._channel.exit(status)
            if not self._hanging_up:
                self._hang_up_in(_LAST_WORDS_SECONDS)

    def _hang_up_in(self, seconds: float) -> None:
        if self._hanging_up:
            self._hanging_up.cancel()
        self._hanging_up = asyncio.get_running_loop().call_later(seconds, self._connection.abort)

    async def _in_lines(self, environ: Mapping[str, str]) -> None:
        write = partial(self._write_lines, environ=environ)
        if environ["TERM"]:
            teletype: plain.Teletype = DumbTerminal(self._read, write)
        else:
            teletype = plain.Teletype(split_lines(self._read, cr_ends_line=True), write)
        teletype.drain = self._has_room.wait
        name = self._reception.name
        await self._reception.receive(
            self._caller, teletype, lambda account: PlainLounge(name, account, teletype).run()
        )

    async def _on_screen(self, environ: Mapping[str, str]) -> None:
        reception, keyboard = self._reception, Keyboard(lambda: self._budget.govern(get_app()))
        abilities = replace(Abilities.from_environment(environ), remote=True)
        output = Vt100_Output(cast("TextIO", self), self._size, environ["TERM"], enable_cpr=False)
        dialogue = ScreenDialogue(reception.name, reception.gate.host.shelf, abilities)
        try:
            with create_app_session(keyboard, output):
                async with alongside(self._type_on(keyboard), self._redraw_on_resize()):
                    lobby = partial(lounge.enter, dialogue=dialogue)
                    await reception.receive(self._caller, dialogue, lobby)
        finally:
            clear_typeahead(keyboard)  # Or the next keyboard to have its address would get it.

    async def _type_on(self, keyboard: Keyboard) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        while data := await self._read():
            for start in range(0, len(data), _SIP):
                keys = keyboard.feed(decoder.decode(data[start : start + _SIP]))
                await asyncio.sleep(_SECONDS_A_KEY * max(keys, 1) + self._budget.wait)
        raise EOFError

    async def _redraw_on_resize(self) -> None:
        while await self._resized.wait():
            self._resized.clear()
            if app := get_app_session().app:
                app.renderer.erase(leave_alternate_screen=False)
                app.invalidate()
            await asyncio.sleep(_RESIZE_SECONDS + self._budget.wait)

    async def _read(self) -> bytes:
        await asyncio.sleep(0)
        if self._received.empty():
            self._channel.resume_reading()
        return await self._received.get()

    def _size(self) -> Size:
        """A client that doesn't know its size says 0 by 0."""
        columns, rows, *_ = self._channel.get_terminal_size()
        return Size(min(rows or 24, _LARGEST.rows), min(columns or 80, _LARGEST.columns))

    def _write_lines(self, text: str, environ: Mapping[str, str]) -> None:
        text = text if has_unicode(environ) else in_ascii(text)
        self.write(
            text if self._channel.get_terminal_type() is None else text.replace("\n", "\r\n")
        )
