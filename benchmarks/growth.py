"""Measures what a command costs with ten times the rooms, the accounts or the length of play.

Run it from a clone that has been set up for tests: .venv/bin/python benchmarks/growth.py
"""

import asyncio
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

import uvloop
from rig import arcade
from rig.arcade import Browser
from rig.load import flat_out, in_batches
from rig.processes import Server
from rig.town import ROOMS, Seat

PLAYERS = 24
ROUNDS, SECONDS = 7, 1


@dataclass(frozen=True)
class Size:
    rooms: int = ROOMS
    accounts: int = 200
    """Each with a save in the same world."""
    commands: int = 300
    """That each of the players has given already."""


BASE = Size()
SIZES = {
    "The base": BASE,
    "Ten times the rooms": replace(BASE, rooms=BASE.rooms * 10),
    "Ten times the accounts": replace(BASE, accounts=BASE.accounts * 10),
    "Ten times the play": replace(BASE, commands=BASE.commands * 10),
}


async def grown(server: Server, size: Size) -> list[Browser]:
    async def come_and_go(_: int) -> None:
        visitor = await arcade.enter(server, "sprq", iter(["look"]))
        await visitor.move()
        await visitor.leave()

    await in_batches(come_and_go, size.accounts - PLAYERS)
    players = [await arcade.join(server, Seat(number)) for number in range(PLAYERS)]
    for _ in range(size.commands):
        await asyncio.gather(*(player.move() for player in players))
    return players


async def compare(servers: dict[str, Server]) -> None:
    """They take turns, so that a change in the machine's speed falls on all alike."""
    players = {name: await grown(server, SIZES[name]) for name, server in servers.items()}
    costs: dict[str, list[float]] = {name: [] for name in servers}
    for _ in range(ROUNDS):
        for name, server in servers.items():
            costs[name].append((await flat_out(server, players[name], SECONDS)).cpu_ms)
    base = median(costs["The base"])
    for name, cost in ((name, median(each)) for name, each in costs.items()):
        print(f"{name}: {cost:.2f} ms of CPU, {cost / base:.2f} times the base")


def main() -> None:
    with ExitStack() as stack:
        servers = {}
        for name, size in SIZES.items():
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            servers[name] = stack.enter_context(arcade.serving(folder, size.rooms))
        uvloop.run(compare(servers))


if __name__ == "__main__":
    main()
