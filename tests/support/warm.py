"""Runs the program in a fork of a process that has done its imports, which is most of a start."""

import gc
import json
import os
import select
import signal
import socket
import struct
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile

_NUMBER = struct.Struct("i")
_PRELOADED = (
    "pentacade.fronts.terminal.keys",
    "pentacade.fronts.terminal.lobby",
    "pentacade.cli.commands",
    "pentacade.cli.local",
    "pentacade.host.admin",
    "pentacade.server.settings",
    "pentacade.store.migrations",
    "confusable_homoglyphs.confusables",
    "sqlalchemy.dialects.sqlite",
)


def can_honour(variables):
    """Not those that Python reads as it starts, since it has done so already."""
    return not any(name.startswith(("PYTHON", "LC_", "LANG")) for name in variables)


class Process:
    """As much of a `Popen` as the tests use. It leads a session of its own."""

    def __init__(self, arguments, streams, environment):
        self.returncode = None
        self._line, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(_line_to_the_parent()[0], [b"!"], [*streams, theirs.fileno()])
        self._line.sendall(json.dumps([arguments, environment, str(Path.cwd())]).encode())
        self._line.shutdown(socket.SHUT_WR)
        self.pid = self._receive()

    def poll(self):
        if self.returncode is None and select.select([self._line], [], [], 0)[0]:
            self.wait()
        return self.returncode

    def wait(self, timeout=None):
        if self.returncode is None:
            self._line.settimeout(timeout)
            self.returncode = self._receive()
            self._line.close()
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def _receive(self):
        return _NUMBER.unpack(self._line.recv(_NUMBER.size))[0]


def run(arguments, typed, environment, timeout):
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(typed)
        stdin.seek(0)
        process = Process(arguments, [it.fileno() for it in (stdin, stdout, stderr)], environment)
        try:
            status = process.wait(timeout)
        finally:
            process.kill()
        stdout.seek(0), stderr.seek(0)
        return subprocess.CompletedProcess(arguments, status, stdout.read(), stderr.read())


@cache
def _line_to_the_parent():
    """And the parent, which ends when the line does."""
    ours, theirs = socket.socketpair()
    with theirs:
        parent = subprocess.Popen(
            [sys.executable, "-P", __file__, str(theirs.fileno())],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
            env=os.environ | {"LC_ALL": "C.UTF-8"},
        )
    return ours, parent


def _warm_up():
    from pentacade import games

    for module in _PRELOADED:
        import_module(module)
    games.load = cache(games.load)
    for game in games.GAME_IDS:
        games.load(game, None)
    gc.freeze()


def _await_a_request(line):
    """Returns only in a fork, with the request's files."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while files := socket.recv_fds(line, 1, 4)[1]:
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return files
        for file in files:
            os.close(file)
    sys.exit()


def _become_the_program(*files):
    """In one more fork, so that this process can report how that one ended."""
    *streams, caller = files
    with socket.socket(fileno=caller) as line:
        arguments, environment, folder = json.load(line.makefile())
        if program := os.fork():
            for stream in streams:
                os.close(stream)
            line.sendall(_NUMBER.pack(program))
            line.sendall(_NUMBER.pack(os.waitstatus_to_exitcode(os.waitpid(program, 0)[1])))
            os._exit(0)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
    sys.stdin, sys.stdout, sys.stderr = map(os.fdopen, range(3), "rww")
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    import_module("pentacade.cli").main()


if __name__ == "__main__":
    _warm_up()
    _become_the_program(*_await_a_request(socket.socket(fileno=int(sys.argv[1]))))
