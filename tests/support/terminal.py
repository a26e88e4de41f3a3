"""The real program in a real pseudo-terminal, read through a terminal emulator."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time
from contextlib import suppress

import pyte

from tests.support import warm
from tests.support.program import PENTACADE

PATIENCE = 60


class Terminal:
    def __init__(self, *arguments, program=PENTACADE, size=(80, 24), **environment):
        self.screen = pyte.Screen(80, 24)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._master, slave = pty.openpty()
        os.set_blocking(self._master, False)
        self._set_size(*size)
        base = {"PENTACADE_HOME": os.environ["PENTACADE_HOME"], "TERM": "xterm-256color"}
        words, variables = [*map(str, arguments)], base | {"LANG": "C.UTF-8"} | environment
        if program is PENTACADE and warm.can_honour(environment):
            self.process = warm.Process(words, [slave] * 3, variables)
        else:
            streams = dict.fromkeys(("stdin", "stdout", "stderr"), slave)
            self.process = subprocess.Popen(
                [*program, *words], env=variables, start_new_session=True, **streams
            )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            os.close(self._master)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def type(self, keys):
        data = keys if isinstance(keys, bytes) else keys.encode()
        while data:
            self._read(0)
            if select.select([], [self._master], [], 0.05)[1]:
                with suppress(BlockingIOError):
                    data = data[os.write(self._master, data[:1024]) :]

    def resize(self, columns, rows):
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, at:\n{self.text}"
            self._read(0.05)

    def shows(self, *texts):
        self.until(lambda: all(text in self.text for text in texts))

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None)
        while self._read(0):
            pass
        return self.process.returncode

    def hang_up(self):
        os.close(self._master)
        self._master = -1

    def _set_size(self, columns, rows):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.screen.resize(rows or 24, columns or 80)

    def _read(self, seconds):
        if select.select([self._master], [], [], seconds)[0]:
            with suppress(OSError):
                data = os.read(self._master, 2**16)
                self.output += data
                self._stream.feed(data)
                return data
        return b""
