"""Measures how many turkey races one core computes in a second, and what a spectator costs.

Run it from a clone that has been set up: .venv/bin/python benchmarks/races.py
"""

import platform
import time
from collections.abc import Callable
from datetime import timedelta
from statistics import median

from pentacade import games
from pentacade.engine.sandbox import Sandbox
from pentacade.engine.view import Track
from pentacade.fronts.web.sockets import encoded
from pentacade.games.turkey.race.commentary import commentary
from pentacade.games.turkey.race.entrant import house_entrant
from pentacade.games.turkey.race.run import Race, run_race
from pentacade.games.turkey.race.updates import LANES, SECONDS_APART, UPDATES
from pentacade.games.turkey.schema.pack import TurkeyPack

ROUNDS = 9
RACES = 240
TARGET = 500


def rates(work: Callable[[int], object]) -> list[float]:
    """For each round, calls in a second of CPU time."""
    measured = []
    for _ in range(ROUNDS):
        started = time.process_time()
        for seed in range(RACES):
            work(seed)
        measured.append(RACES / (time.process_time() - started))
    return measured


def summary(measured: list[float]) -> str:
    return f"{median(measured):.0f} a second ({min(measured):.0f} to {max(measured):.0f})"


def spectate(crowd: int) -> str:
    """A whole race, with every spectator's view made afresh for each update, as a server does."""
    game = Sandbox(games.load("turkey"), seed=crowd)
    game.send("queue")
    encoded.cache_clear()
    tracks: dict[int, Track] = {}
    started = time.process_time()
    for _ in range(UPDATES):
        game.wait(timedelta(seconds=SECONDS_APART))
        for _ in range(crowd):
            (track,) = game.referee.show(game.seat).view.stage
            assert isinstance(track, Track)
            tracks[id(track)] = track
            encoded(track)
    each = (time.process_time() - started) / (UPDATES * crowd) * 1000
    return (
        f"{crowd} watching {UPDATES} updates: {len(tracks)} computed, "
        f"{encoded.cache_info().misses} encoded, {each:.2f} ms a view"
    )


def main() -> None:
    pack = games.load("turkey").pack
    assert isinstance(pack, TurkeyPack)
    birds = [house_entrant(pack, bird) for bird in pack.house]

    def race(seed: int) -> Race:
        field = [birds[(seed + lane) % len(birds)] for lane in range(LANES)]
        return run_race(pack, seed, field)

    def called_race(seed: int) -> object:
        run = race(seed)
        return commentary(pack, seed, run.entrants, run.updates)

    print(f"Python {platform.python_version()} on {platform.machine()}, {ROUNDS} rounds")
    plain = rates(race)
    verdict = "met" if median(plain) >= TARGET else "MISSED"
    print(f"Races, with all their updates: {summary(plain)}; target {TARGET}: {verdict}")
    print(f"With the commentary too: {summary(rates(called_race))}")
    for crowd in (1, 10, 500):
        print(spectate(crowd))


if __name__ == "__main__":
    main()
