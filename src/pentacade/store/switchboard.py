"""What the nodes on one PostgreSQL share besides its tables: signals, and who has a job.

Each has a connection of its own, outside any transaction. A NOTIFY takes a lock on the whole
server until its commit is on disk, so inside commands it would make them commit one by one.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from zlib import crc32

import psycopg

from pentacade.store.base import Unavailable
from pentacade.store.postgres import PostgresStore

LONGEST_SIGNAL = 7999
"""In bytes. It is PostgreSQL's limit."""

_CHANNEL = "pentacade"
_JOBS = int.from_bytes(b"pent")
"""The first half of every job's lock."""


class Line:
    """If it is cut, the block that opened it ends with Unavailable."""

    def __init__(self, connection: psycopg.AsyncConnection[Any]) -> None:
        self._connection = connection

    async def send(self, signal: str) -> None:
        """To every line that is listening now, on this node too."""
        await self._connection.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, signal))

    async def listen(self) -> None:
        await self._connection.execute(f"LISTEN {_CHANNEL}")

    async def signals(self) -> AsyncIterator[str]:
        async for notice in self._connection.notifies():
            yield notice.payload

    async def claim(self, job: str, retry_seconds: float) -> None:
        """Returns once this line alone has the job, which it keeps for as long as it is open.

        It asks again and again, since a statement that waited would hold up every vacuum.
        """
        query, key = "SELECT pg_try_advisory_lock(%s, %s)", (_JOBS, crc32(job.encode()) >> 1)
        while await (await self._connection.execute(query, key)).fetchone() != (True,):
            await asyncio.sleep(retry_seconds)

    async def hold(self) -> None:
        """Until it is cut."""
        async for _ in self.signals():
            pass


@asynccontextmanager
async def line_to(store: PostgresStore) -> AsyncIterator[Line]:
    try:
        connection = await psycopg.AsyncConnection.connect(**store.parameters, autocommit=True)
        try:
            yield Line(connection)
        finally:
            await connection.close()
    except psycopg.Error as error:
        raise Unavailable(str(error).strip().partition("\n")[0]) from error
