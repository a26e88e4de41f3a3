"""The one client. Every command has a time limit, and one that is refused stops the run."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import quantiles
from typing import TypeVar

from websockets.asyncio.client import ClientConnection

from rig.processes import Server

T = TypeVar("T")

PATIENCE_SECONDS = 60


class Player(ABC):
    def __init__(self, commands: Iterator[str]) -> None:
        self.commands = commands
        self.sightings = 0
        """How many times it has been told what another player did."""

    @abstractmethod
    async def play(self, line: str) -> None:
        """Returns once it is answered."""

    async def move(self) -> float:
        """How long its next command took."""
        began = time.perf_counter()
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.play(next(self.commands))
        return time.perf_counter() - began


class SocketPlayer(Player):
    """It reads all the time, as a browser does."""

    def __init__(self, socket: ClientConnection, commands: Iterator[str]) -> None:
        super().__init__(commands)
        self._socket = socket
        self._line = ""
        self._answered: asyncio.Future[None] | None = None
        self._reading = asyncio.create_task(self._read())

    @abstractmethod
    def spell(self, line: str) -> str: ...

    @abstractmethod
    def hear(self, message: bytes, line: str) -> bool:
        """Whether it answers that line."""

    async def play(self, line: str) -> None:
        self._line, self._answered = line, asyncio.get_running_loop().create_future()
        await self._socket.send(self.spell(line))
        await self._answered

    async def leave(self) -> None:
        self._reading.cancel()
        await self._socket.close()

    async def _read(self) -> None:
        try:
            while True:
                message = await self._socket.recv(decode=False)
                if self.hear(message, self._line) and self._answered and not self._answered.done():
                    self._answered.set_result(None)
        except Exception as error:
            if self._answered and not self._answered.done():
                self._answered.set_exception(error)


@dataclass(frozen=True)
class Figures:
    players: int
    commands: int
    per_second: float
    p50_ms: float
    p99_ms: float
    cpu_ms: float
    """The server's, for each command."""
    sightings: float
    """For each command."""


async def in_batches(make: Callable[[int], Awaitable[T]], count: int) -> list[T]:
    batches = (range(count)[at : at + 20] for at in range(0, count, 20))
    return [it for batch in batches for it in await asyncio.gather(*map(make, batch))]


async def flat_out(
    server: Server, players: Sequence[Player], seconds: float, laps: int = 1
) -> Figures:
    """Each player sends a command as soon as its last is answered, after some laps to warm up."""
    for _ in range(4 * laps):
        await asyncio.gather(*(player.move() for player in players))
    return await _measured(server, players, seconds, 0)


async def paced(server: Server, players: Sequence[Player], seconds: float, every: float) -> Figures:
    """Each keeps its own beat. A command that is sent late counts from when it was due."""
    return await _measured(server, players, seconds, every)


async def _measured(
    server: Server, players: Sequence[Player], seconds: float, every: float
) -> Figures:
    times: list[float] = []

    async def keep_playing(player: Player, due: float) -> None:
        while due < began + seconds:
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            await player.move()
            times.append((now := time.perf_counter()) - due)
            due = due + every if every else now

    dice, seen = Random(1), sum(player.sightings for player in players)
    began, cpu = time.perf_counter(), server.cpu_seconds()
    await asyncio.gather(*(keep_playing(it, began + dice.random() * every) for it in players))
    took, cpu = time.perf_counter() - began, server.cpu_seconds() - cpu
    seen = sum(player.sightings for player in players) - seen
    return figures(len(players), times, took, cpu, seen)


def figures(players: int, times: list[float], took: float, cpu: float, seen: int = 0) -> Figures:
    percentiles = quantiles(times, n=100, method="inclusive")
    return Figures(
        players,
        len(times),
        round(len(times) / took, 1),
        round(percentiles[49] * 1000, 2),
        round(percentiles[98] * 1000, 2),
        round(cpu / len(times) * 1000, 3),
        round(seen / len(times), 2),
    )
