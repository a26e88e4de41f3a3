"""Measures how long players wait on a crowded server: in browsers, and over SSH.

Run it from a clone that has been set up for tests: .venv/bin/python benchmarks/crowds.py web|ssh
"""

import argparse
import asyncio
import resource
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random

import uvloop
from rig import arcade
from rig.arcade import Browser
from rig.load import figures, in_batches, paced
from rig.processes import Server, free_port
from rig.terminals import Terminal
from rig.town import Seat

from pentacade import games

BROWSERS, WATCHERS, BROWSERS_PACE = 2000, 500, 5
TERMINALS, TERMINALS_PACE = 100, 2
_A_RACE_AT_ONCE = {
    "PENTACADE_GAMES_TURKEY_WINDOWS": "always",
    "PENTACADE_GAMES_TURKEY_HOUSE_WAIT": "1",
}


def way_to_the_last_stage() -> list[str]:
    referee = games.load("mobquest")
    commands = referee.game.bot().solve(referee.pack, 1)
    last = max(at for at, line in enumerate(commands) if line.startswith("stage "))
    return commands[: last + 1]


async def in_browsers(server: Server, seconds: float) -> None:
    async def watcher(_: int) -> Browser:
        player = await arcade.enter(server, "turkey", cycle(["look", "field"]))
        await player.play("watch")
        return player

    puzzler = await arcade.enter(server, "mobquest", cycle(["hint"]))
    for line in way_to_the_last_stage():
        await puzzler.play(line)
    walkers = await in_batches(lambda n: arcade.join(server, Seat(n)), BROWSERS - WATCHERS)
    racer = await arcade.enter(server, "turkey", cycle(["look"]))
    await racer.play("queue")
    await asyncio.sleep(4)
    watchers = await in_batches(watcher, WATCHERS)

    hints = 0

    async def ask_for_hints() -> None:
        nonlocal hints
        while True:
            await puzzler.move()
            hints += 1

    await puzzler.move()
    asking = asyncio.create_task(ask_for_hints())
    print(await paced(server, [*walkers, *watchers], seconds, BROWSERS_PACE))
    print(f"Meanwhile: {hints} hints. Memory: {server.memory_mib():.0f} MiB")
    asking.cancel()


async def over_ssh(server: Server, port: int, seconds: float, count: int) -> None:
    # One by one, or news of the others would push what each waits for off its screen.
    terminals = [await Terminal.join(port, Seat(number)) for number in range(count)]
    dice, began, cpu = Random(1), time.perf_counter() + 1, server.cpu_seconds()
    pace, turns = TERMINALS_PACE, int(seconds / TERMINALS_PACE)
    await asyncio.gather(*(it.play(began + dice.random() * pace, pace, turns) for it in terminals))
    cpu = server.cpu_seconds() - cpu
    print(figures(count, [wait for it in terminals for wait in it.waits()], seconds, cpu))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("door", choices=["web", "ssh"])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--terminals", type=int, default=TERMINALS)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    port = free_port()
    with (
        tempfile.TemporaryDirectory() as scratch,
        arcade.serving(Path(scratch), 400, "--ssh-port", str(port), **_A_RACE_AT_ONCE) as server,
    ):
        if options.door == "web":
            uvloop.run(in_browsers(server, options.seconds))
        else:
            uvloop.run(over_ssh(server, port, options.seconds, options.terminals))


if __name__ == "__main__":
    main()
