"""A real server in a process of its own, which can be killed, and whose clock can be stepped."""

import asyncio
import logging
import multiprocessing
import os
import sys
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from threading import Thread

from pentacade.server.arcade import serving
from pentacade.server.settings import load
from pentacade.store.opening import open_store

PATIENCE = 60
NOON = datetime(2027, 1, 5, 12, tzinfo=UTC)

_FORKS = multiprocessing.get_context("forkserver")


class Node:
    """Settings are those of the config file. Its clock runs, from about NOON."""

    def __init__(self, home, heartbeat, **settings):
        self.port = self._process = None
        self.log = []
        self.clients = ExitStack()
        self._lead = _FORKS.RawValue("d", (NOON - datetime.now(UTC)).total_seconds())
        self._arguments = home, {"port": 0, "ssh": False, **settings}, heartbeat, self._lead

    @property
    def pid(self):
        return self._process.pid

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def now(self):
        return _time_by(self._lead)

    def step(self, seconds):
        self._lead.value += seconds

    def start(self):
        """On a new port each time, since another program may have taken the last."""
        _FORKS.set_forkserver_preload(["tests.support.warm_node"])
        ours, theirs = _FORKS.Pipe()
        self._process = _FORKS.Process(target=_run, args=(theirs, *self._arguments), daemon=True)
        with theirs:
            self._process.start()
        assert ours.poll(PATIENCE), "the node never started"
        self.doors = ours.recv()
        self.port = self.doors.port
        Thread(target=self._read_the_log, args=[ours], daemon=True).start()
        return self

    def kill(self):
        self.port = None
        if self._process:
            self._process.kill()
            self._process.join()

    def close(self):
        self.clients.close()
        self.kill()

    def _read_the_log(self, line):
        with line:
            try:
                while True:
                    self.log.append(line.recv())
            except (EOFError, OSError):
                return


class _Log(logging.Handler):
    """Down a pipe, which still works when the disk is full."""

    def __init__(self, line):
        super().__init__()
        self._line = line

    def emit(self, record):
        self._line.send(self.format(record))


def _time_by(lead):
    return datetime.now(UTC) + timedelta(seconds=lead.value)


def _run(line, home, settings, heartbeat, lead):
    async def serve():
        async with serving(config, store, lambda: _time_by(lead), heartbeat) as doors:
            line.send(doors)
            logging.getLogger().addHandler(_Log(line))
            await asyncio.Event().wait()

    def follow_the_test():
        multiprocessing.parent_process().join()
        os._exit(0)

    sys.dont_write_bytecode = True  # Under a limit on the size of files, it would be cut short.
    Thread(target=follow_the_test, daemon=True).start()
    config = load(home, None, {}, settings)
    with closing(open_store(config.db)) as store:
        asyncio.run(serve())
