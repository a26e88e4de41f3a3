"""What can be done to a store. Each fault is a block, at whose end it is put right."""

import asyncio
import subprocess
from contextlib import asynccontextmanager, closing, suppress

import psutil


def _limit_files(pids, size, user=None):
    """Every write to a file beyond that offset fails, as on a full disk, though with EFBIG."""
    for pid in pids:
        command = ["prlimit", f"--pid={pid}", f"--fsize={size}:"]
        done = subprocess.run(command, user=user, capture_output=True, text=True)
        assert done.returncode == 0 or not psutil.pid_exists(pid), done.stderr


@asynccontextmanager
async def sqlite_full(nodes, chance):
    """With room for a little more of its log, so that a write may stop half way."""
    _limit_files([node.pid for node in nodes], chance.randrange(20_000))
    yield
    _limit_files([node.pid for node in nodes], "unlimited")


@asynccontextmanager
async def postgres_full(server):
    """It can't write its log, and so gives up. It is started again once there is room."""
    family = [server.pid, *(it.pid for it in psutil.Process(server.pid).children())]
    try:
        await asyncio.to_thread(_limit_files, family, 0, server.user)
        yield
    finally:
        await asyncio.to_thread(server.stop)
        await asyncio.to_thread(server.start)


@asynccontextmanager
async def postgres_stopped(server, mode):
    try:
        await asyncio.to_thread(server.stop, mode)
        yield
    finally:
        await asyncio.to_thread(server.start)


class Cable:
    """Between a node and PostgreSQL. It can break just as a commit is being confirmed."""

    def __init__(self, server):
        self.breaks_at_a_commit = False
        self._server = server
        self._ends = set()

    def route(self, location):
        return location.replace("port=5432", "port=5433")

    async def lay(self):
        """Beside the server's own socket, where a port is only part of a file's name."""
        return await asyncio.start_unix_server(self._join, f"{self._server.folder}/.s.PGSQL.5433")

    def cut(self):
        for end in self._ends:
            end.transport.abort()

    async def _join(self, from_node, to_node):
        with closing(to_node), suppress(OSError, asyncio.CancelledError):
            socket = f"{self._server.folder}/.s.PGSQL.5432"
            from_store, to_store = await asyncio.open_unix_connection(socket)
            self._ends.add(to_node)
            await asyncio.gather(self._pass(from_node, to_store), self._pass(from_store, to_node))
        self._ends.discard(to_node)

    async def _pass(self, reader, writer):
        """The server confirms each statement with a tag that ends in a zero byte."""
        has_written = False
        with closing(writer), suppress(OSError):
            while (data := await reader.read(65536)) and not writer.is_closing():
                has_written |= b"INSERT 0 1\0" in data
                if b"COMMIT\0" in data:
                    if has_written and self.breaks_at_a_commit:
                        self.breaks_at_a_commit = False
                        return
                    has_written = False
                writer.write(data)
