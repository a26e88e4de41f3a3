"""Shares a simulation's work among the cores."""

import gc
import os
import pickle
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from ctypes import Array, c_char
from functools import cache
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from threading import Lock, Thread
from time import monotonic
from typing import Any

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.reports import Experiment, Result, Unit
from pentacade.studio.progress import Tally

WORTH_A_POOL = 2.0
"""Seconds of work still to do. Starting a worker takes about half of that."""
_LONGEST_ALONE = 8.0
"""Seconds, after which many short pieces of work have shown themselves to be a long one."""
_BATCHES_A_CORE = 50
"""Enough that the cores finish together and progress is smooth, and few enough to be cheap."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class SharedExperiment(Experiment[Any]):
    """Works alone until the pace shows that a pool would be quicker. Close it when done."""

    def __init__(
        self, folder: PackFolder, seeds: Sequence[int], tally: Tally, *, charted: bool = False
    ) -> None:
        self._folder = pickle.dumps(folder)  # As it was read, whatever is edited meanwhile.
        referee = games.referee_for(folder)
        super().__init__(referee.pack, seeds, charted=charted)
        self.game, self._tally, self._cores = referee.game, tally, usable_cores()
        self._pool: _Pool | None = None
        self._began = monotonic()

    def map(
        self, doing: str, work: Callable[[Any, Unit], Result], units: Sequence[Unit]
    ) -> list[Result]:
        results: list[Result] = []
        began = monotonic()
        while (done := len(results)) < len(units):
            self._tally(doing, done, len(units))
            left, pace = len(units) - done, (monotonic() - began) / done if done else 0
            if left > 1 and (self._pool or self._is_worth_sharing(left * pace)):
                self._pool = self._pool or _Pool(self._folder, self._cores)
                for batch in self._pool.batches(work, units[done:]):
                    results += batch
                    self._tally(doing, len(results), len(units))
            else:
                results.append(work(self.pack, units[done]))
        return results

    def close(self) -> None:
        if self._pool:
            self._pool.close()

    def _is_worth_sharing(self, seconds_left: float) -> bool:
        is_long = seconds_left > WORTH_A_POOL or monotonic() - self._began > _LONGEST_ALONE
        return is_long and self._cores > 1


class _Pool:
    """Its workers live while the lifeline is open, so not after a parent that was killed."""

    def __init__(self, folder: bytes, cores: int) -> None:
        context = get_context("spawn")  # A fork would copy the progress bar's thread in mid-use.
        self._cores = cores
        self._their_end, self._lifeline = context.Pipe(duplex=False)
        # Sent down a pipe, it would have each worker wait for the last to finish its imports.
        shared = context.RawArray(c_char, len(folder))
        shared.raw = folder
        self._executor: Executor = ProcessPoolExecutor(
            cores, context, initializer=_begin, initargs=(shared, self._their_end)
        )

    def batches(
        self, work: Callable[[Any, Unit], Result], units: Sequence[Unit]
    ) -> Iterator[list[Result]]:
        size = 1 + len(units) // (self._cores * _BATCHES_A_CORE)
        try:
            with _interrupts_deferred():
                futures = [
                    self._executor.submit(_do, work, units[start : start + size])
                    for start in range(0, len(units), size)
                ]
            for future in futures:
                yield future.result()
        except (BrokenExecutor, OSError) as error:
            raise Failure(
                "A worker process was lost, perhaps for lack of memory. Try again on fewer cores, "
                "as with `taskset -c 0 pentacade simulate ...`."
            ) from error

    def close(self) -> None:
        self._lifeline.close()
        self._executor.shutdown()
        self._their_end.close()


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """A worker that is started in here inherits the mask, and so never hears Ctrl-C."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# The rest runs in a worker.

_folder = b""
_between_batches = Lock()
"""To stop with a result half sent would leave the parent waiting for the rest."""


def _begin(folder: "Array[c_char]", lifeline: Connection) -> None:
    global _folder

    def follow() -> None:
        wait([lifeline])
        _between_batches.acquire(timeout=1)
        os._exit(0)

    _folder = folder.raw
    _between_batches.acquire()
    gc.set_threshold(250_000)  # Bots make many objects and little garbage.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow, daemon=True).start()


@cache
def _pack() -> Any:
    """Loaded anew, since a pickled pack would lose the identity of its defaults."""
    return games.referee_for(pickle.loads(_folder)).pack


def _do(work: Callable[[Any, Unit], Result], units: Sequence[Unit]) -> list[Result]:
    _between_batches.release()
    try:
        return [work(_pack(), unit) for unit in units]
    finally:
        _between_batches.acquire()
