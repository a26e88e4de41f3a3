"""A server's processes: starting them on loopback, and reading what they use."""

import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import Any

import psutil

LOOPBACK = "127.0.0.1"
_STARTING_SECONDS = 120


@dataclass(frozen=True)
class Server:
    port: int
    pids: Sequence[int]

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._processes())

    def memory_mib(self) -> float:
        return sum(process.memory_info().rss for process in self._processes()) / 2**20

    def open_files(self) -> int:
        return sum(process.num_fds() for process in self._processes())

    def _processes(self) -> list[psutil.Process]:
        parents = [psutil.Process(pid) for pid in self.pids]
        return [*parents, *(child for it in parents for child in it.children(recursive=True))]


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


def wait_for(port: int, is_starting: Callable[[], bool] = lambda: True) -> None:
    deadline = time.monotonic() + _STARTING_SECONDS
    while time.monotonic() < deadline and is_starting():
        with suppress(OSError), socket.create_connection((LOOPBACK, port)):
            return
        time.sleep(0.1)
    raise TimeoutError(f"Nothing came to listen on port {port}.")


@contextmanager
def running(command: Sequence[str], port: int, **options: Any) -> Iterator[Server]:
    """What it prints is shown only if the run fails."""
    with (
        TemporaryFile("w+") as log,
        subprocess.Popen(command, stdout=log, stderr=log, **options) as process,
    ):
        try:
            wait_for(port, lambda: process.poll() is None)
            yield Server(port, [process.pid])
        except Exception:
            log.seek(0)
            sys.stderr.writelines(log.readlines()[-30:])
            raise
        finally:
            process.terminate()
