"""Measures what a command costs PostgreSQL, with players spread over two nodes.

Run it from a clone that has been set up for tests: .venv/bin/python benchmarks/database.py URL
The URL names an empty database on this machine, which it fills, and which nothing else is using.
"""

import asyncio
import sys
import tempfile
from collections.abc import Awaitable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import psutil
import psycopg
import uvloop
from rig import arcade
from rig.load import Figures, flat_out, paced
from rig.processes import Server
from rig.town import ROOMS, Seat

NODES, PLAYERS, SECONDS, PACE = 2, 200, 30, 5
_TALLIES = {
    "transactions": "xact_commit + xact_rollback",
    "of them retried": "xact_rollback",
    "rows read": "tup_fetched",
    "rows written": "tup_inserted + tup_updated + tup_deleted",
    "bytes of log": "pg_current_wal_lsn() - '0/0'",
}


class Meter:
    def __init__(self, database: psycopg.Connection[Any]) -> None:
        self._database = database
        backend = psutil.Process(database.info.backend_pid)
        self._server = Server(database.info.port, [backend.ppid()])

    async def report(self, title: str, run: Awaitable[Figures]) -> None:
        """PostgreSQL's counts lag by up to a second, which a long run makes small."""
        before, figures, after = self._read(), await run, self._read()
        print(f"{title}: {figures}\nFor each command, PostgreSQL had")
        for name in before:
            print(f"  {(after[name] - before[name]) / figures.commands:9.2f} {name}")

    def _read(self) -> dict[str, float]:
        columns = ", ".join(_TALLIES.values())
        query = f"SELECT {columns} FROM pg_stat_database WHERE datname = current_database()"
        (row,) = self._database.execute(query).fetchall()
        tallies = dict(zip(_TALLIES, map(float, row), strict=True))
        return {"ms of CPU": self._server.cpu_seconds() * 1000, **tallies}


async def measure(nodes: list[Server], meter: Meter) -> None:
    """Those who share a room are on different nodes, so that news has to cross."""
    players = [await arcade.join(nodes[n // 2 % NODES], Seat(n)) for n in range(PLAYERS)]
    both = Server(0, [pid for node in nodes for pid in node.pids])
    await meter.report(f"A command every {PACE} s", paced(both, players, SECONDS, PACE))
    await meter.report("Flat out", flat_out(both, players, SECONDS, laps=0))
    await asyncio.gather(*(player.leave() for player in players))


def main(url: str) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        nodes = [
            stack.enter_context(arcade.serving(folder, ROOMS, "--db", url)) for _ in range(NODES)
        ]
        database = stack.enter_context(psycopg.connect(url, autocommit=True))
        uvloop.run(measure(nodes, Meter(database)))


if __name__ == "__main__":
    main(sys.argv[1])
