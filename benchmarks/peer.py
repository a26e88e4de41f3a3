"""Runs Evennia, a bare server and `pentacade serve` in turn, with one client and the same work.

Run it from a clone that has been set up for tests: .venv/bin/python benchmarks/peer.py [--json]
The first run installs Evennia in an environment of its own.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from pathlib import Path

import platformdirs
import uvloop
from rig import arcade, floor, rival
from rig.load import Figures, SocketPlayer, flat_out
from rig.processes import Server
from rig.town import Seat

CROWDS = (1, 20, 200)

Join = Callable[[Server, Seat], Awaitable[SocketPlayer]]


@dataclass(frozen=True)
class Result:
    crowds: list[Figures]
    idle_mib: float
    """With one player who has played a lap, so that the game is loaded."""
    busy_mib: float
    mib_per_player: float


async def measure(server: Server, join: Join, seconds: float) -> Result:
    players = [await join(server, Seat(0))]
    await flat_out(server, players, 0.1)
    idle, crowds = server.memory_mib(), []
    for size in CROWDS:
        players += [await join(server, Seat(number)) for number in range(len(players), size)]
        crowds.append(await flat_out(server, players, seconds))
    busy = server.memory_mib()
    await asyncio.gather(*(player.leave() for player in players))
    return Result(crowds, round(idle), round(busy), round((busy - idle) / (len(players) - 1), 3))


def ratios(results: dict[str, Result]) -> dict[str, float]:
    ours, theirs, bare = (results[name] for name in ("pentacade", "evennia", "floor"))
    return {
        "throughput_ratio": ours.crowds[-1].per_second / theirs.crowds[-1].per_second,
        "latency_ratio": ours.crowds[0].p50_ms / theirs.crowds[0].p50_ms,
        "memory_ratio": ours.busy_mib / theirs.busy_mib,
        "floor_fraction": ours.crowds[-1].per_second / bare.crowds[-1].per_second,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one object")
    parser.add_argument("--seconds", type=float, default=15, help="for each crowd (default 15)")
    parser.add_argument("--only", choices=["evennia", "floor", "pentacade"])
    options = parser.parse_args()
    environment = platformdirs.user_cache_path("pentacade") / f"evennia-{rival.VERSION}"
    results: dict[str, Result] = {}

    def run(name: str, serving: AbstractContextManager[Server], join: Join) -> None:
        if options.only not in (None, name):
            return
        print(f"Measuring {name}...", file=sys.stderr)
        with serving as server:
            results[name] = uvloop.run(measure(server, join, options.seconds))

    with tempfile.TemporaryDirectory() as scratch:
        folder, seats = Path(scratch), [Seat(number) for number in range(max(CROWDS))]
        run("evennia", rival.serving(folder, environment, seats), rival.join)
        run("floor", floor.serving(folder), floor.join)
        run("pentacade", arcade.serving(folder), arcade.join)

    summary = {} if options.only else {k: round(it, 3) for k, it in ratios(results).items()}
    if options.json:
        print(json.dumps(summary | {name: asdict(it) for name, it in results.items()}))
        return
    for name, it in results.items():
        print(f"{name}: {it.idle_mib} MiB idle, and {it.mib_per_player} more for each player")
        print("\n".join(f"  {crowd}" for crowd in it.crowds))
    print("\n".join(f"{name}: {ratio}" for name, ratio in summary.items()))


if __name__ == "__main__":
    main()
