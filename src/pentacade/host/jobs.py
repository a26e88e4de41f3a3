"""Jobs run in other processes, so that one player's search holds up nobody's move."""

import asyncio
import atexit
import gc
import logging
import os
import signal
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import cache
from threading import Thread

from pentacade.engine.context import Job
from pentacade.engine.errors import Failure
from pentacade.engine.view import Block

_NICENESS = 10
"""Where cores are few, a search gives way to everyone's moves."""


class Jobs:
    """One at a time for each account, however many connections it has."""

    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[Sequence[Block]]] = {}

    def __len__(self) -> int:
        return len(self._running)

    async def run(self, account: str, job: Job) -> Sequence[Block]:
        while earlier := self._running.get(account):
            await asyncio.wait([earlier])
        task = self._running[account] = asyncio.create_task(_in_the_pool(job))
        task.add_done_callback(lambda _: self._running.pop(account))
        return await asyncio.shield(task)  # A worker goes on even if its player hangs up.


async def _in_the_pool(job: Job) -> Sequence[Block]:
    try:
        return await asyncio.wrap_future(_pool().submit(job))
    except Exception as error:
        logging.getLogger(__name__).exception("A job failed")
        _pool().shutdown(wait=False)
        _pool.cache_clear()  # A pool that has lost a worker takes no more work.
        raise Failure("Sorry: that didn't work, and nothing was changed. Try again.") from error


@cache
def _pool() -> Executor:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Spawned, since a fork would copy the store's thread and locks in mid-use.
    pool = ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=_serve_parent)
    atexit.register(pool.shutdown)
    return pool


def _serve_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and doesn't outlive even a parent that was killed."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    gc.set_threshold(250_000)  # A search makes many objects and no garbage.
    os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow, daemon=True).start()
