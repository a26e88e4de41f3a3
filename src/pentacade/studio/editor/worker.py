"""A process for searches, which is stopped soon after its answer is no longer wanted."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, TypeVar

from pentacade.engine.errors import Failure

T = TypeVar("T")

GRACE_SECONDS = 1.0
"""About what a new process costs. An unwanted search that ends within it keeps its process."""


class Worker:
    """A pool's work can't be stopped once it has begun, and a search may take minutes."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._turn = asyncio.Lock()
        self._winding_up: asyncio.Task[None] | None = None

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        async with self._turn:
            if self._winding_up:
                await asyncio.wait([self._winding_up])
            _, pipe = self._running = self._running or _start()
            try:
                pipe.send((work, arguments))
                await _readable(pipe)
                answer: T | Failure = pipe.recv()
            except (EOFError, OSError) as error:
                self._stop()
                raise Failure("The search stopped before it had an answer.") from error
            except asyncio.CancelledError:
                self._winding_up = asyncio.create_task(self._wind_up(pipe))
                raise
        if isinstance(answer, Failure):
            raise answer
        return answer

    async def close(self) -> None:
        if self._winding_up:
            self._winding_up.cancel()
            await asyncio.wait([self._winding_up])
        self._stop()

    async def _wind_up(self, pipe: Connection) -> None:
        try:
            await asyncio.wait_for(_readable(pipe), GRACE_SECONDS)
            pipe.recv()
        except (TimeoutError, EOFError, OSError):
            self._stop()

    def _stop(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()


async def _readable(pipe: Connection) -> None:
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(pipe, ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(pipe)


def _start() -> tuple[BaseProcess, Connection]:
    spawning = get_context("spawn")  # A fork would copy the store's thread and locks in mid-use.
    ours, theirs = spawning.Pipe()
    process = spawning.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection) -> None:
    """It leaves Ctrl-C and the terminal to its parent, and ends when the pipe does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with Path(os.devnull).open("w") as sys.stderr:
        while True:
            work, arguments = pipe.recv()
            try:
                pipe.send(work(*arguments))
            except Failure as failure:
                pipe.send(Failure(str(failure)))
            except Exception as bug:
                pipe.send(Failure(f"The search ran into a bug ({type(bug).__name__}: {bug})."))
