"""Has guests come, play and go for a long time, and prints what the server holds each minute.

Run it from a clone that has been set up for tests: .venv/bin/python benchmarks/soak.py [MINUTES]
The server's clock runs at two days a minute, so that there is something to prune.
"""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

import uvloop
from rig import arcade
from rig.processes import Server
from rig.town import ROOMS, Seat

PLACES = 40
CLOCK_SPEED = 2 * 24 * 60
GUEST_DAYS = 7
_ELSEWHERE = ("mobquest", "moonchild", "turkey", "womon")


async def keep_a_place(server: Server, number: int, tally: Counter[str]) -> None:
    """One guest after another. Every fifth place is in another game."""
    dice = Random(number)
    while True:
        if number % 5:
            player = await arcade.join(server, Seat(number))
        else:
            player = await arcade.enter(server, dice.choice(_ELSEWHERE), cycle(["help"]))
        for _ in range(4 * dice.randint(2, 12)):
            await player.move()
            tally["commands"] += 1
            await asyncio.sleep(dice.random())
        if number % 5:  # Each brought one, and the floor would fill.
            await player.play(f"get {Seat(number).thing}")
        await player.leave()
        tally["guests"] += 1


async def soak(server: Server, folder: Path, minutes: int) -> None:
    tally: Counter[str] = Counter()
    began = time.monotonic()
    async with asyncio.TaskGroup() as group:
        places = [group.create_task(keep_a_place(server, n, tally)) for n in range(PLACES)]
        print("minute  guests  commands  memory MiB  open files  store MiB")
        for minute in range(1, minutes + 1):
            await asyncio.sleep(began + 60 * minute - time.monotonic())
            store = sum(file.stat().st_size for file in folder.glob("pentacade.db*")) / 2**20
            print(
                f"{minute:6}  {tally['guests']:6}  {tally['commands']:8}  "
                f"{server.memory_mib():10.1f}  {server.open_files():10}  {store:9.1f}",
                flush=True,
            )
        for place in places:
            place.cancel()


def main(minutes: int) -> None:
    variables = {"CLOCK_SPEED": str(CLOCK_SPEED), "PENTACADE_LIMITS_GUEST_DAYS": str(GUEST_DAYS)}
    with (
        tempfile.TemporaryDirectory() as scratch,
        arcade.serving(Path(scratch), ROOMS, module="rig.hurried", **variables) as server,
    ):
        uvloop.run(soak(server, Path(scratch), minutes))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
