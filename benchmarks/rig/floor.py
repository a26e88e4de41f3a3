"""The least that a server could do: FastAPI, one row committed, and a kilobyte sent back."""

import asyncio
import json
import sqlite3
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI, WebSocket
from websockets.asyncio.client import connect

from rig.load import SocketPlayer
from rig.processes import LOOPBACK, Server, free_port, running
from rig.town import Seat

_Row = tuple[int, str]
_waiting: asyncio.Queue[tuple[_Row, asyncio.Future[None]]] = asyncio.Queue()


class Echo(SocketPlayer):
    def spell(self, line: str) -> str:
        return json.dumps({"line": line})

    def hear(self, message: bytes, line: str) -> bool:
        return True


async def join(server: Server, seat: Seat) -> Echo:
    url = f"ws://{LOOPBACK}:{server.port}/{seat.number}"
    return Echo(await connect(url, proxy=None, compression=None), seat.commands())


@contextmanager
def serving(folder: Path) -> Iterator[Server]:
    port = free_port()
    command = [sys.executable, "-m", __name__, str(port), str(folder / "floor.db")]
    with running(command, port, cwd=Path(__file__).parent.parent) as server:
        yield server


@asynccontextmanager
async def _committing(_: FastAPI) -> AsyncIterator[None]:
    store = sqlite3.connect(sys.argv[2], check_same_thread=False)
    store.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE players (id INTEGER PRIMARY KEY, body TEXT)"
    )

    def commit(rows: list[_Row]) -> None:
        with store:
            store.executemany("INSERT OR REPLACE INTO players VALUES (?, ?)", rows)

    async def commit_in_groups() -> None:
        while True:
            group = [await _waiting.get() for _ in range(max(1, _waiting.qsize()))]
            await asyncio.to_thread(commit, [row for row, _ in group])
            for _, committed in group:
                committed.set_result(None)

    writer = asyncio.create_task(commit_in_groups())
    yield
    writer.cancel()


app = FastAPI(lifespan=_committing)


@app.websocket("/{player}")
async def _answer(socket: WebSocket, player: int) -> None:
    await socket.accept()
    async for message in socket.iter_json():
        committed = asyncio.get_running_loop().create_future()
        _waiting.put_nowait(((player, message["line"].ljust(200)), committed))
        await committed
        await socket.send_json({"text": message["line"].ljust(1000)})


if __name__ == "__main__":
    uvicorn.run(
        app, host=LOOPBACK, port=int(sys.argv[1]), ws="websockets-sansio", log_level="warning"
    )
