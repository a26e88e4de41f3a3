"""Measures how loading and checking a pack grow with its rooms.

Run it from a clone that has been set up: .venv/bin/python benchmarks/studio.py [ROOMS]
"""

import platform
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import tomlkit

from pentacade.studio.check import check_path
from pentacade.studio.new import make

RUNS = 3
WIDTH = 10
"""A town is a grid of streets this wide. It is cut into wards, each with a gate and its key."""


@dataclass(frozen=True)
class Town:
    title: str
    game: str
    is_one_area: bool = False
    """If so it has ten wards. If not, each 100 rooms are a ward, and a region or a planet."""
    has_slips: bool = False
    """Whether every tenth room misspells a neighbour, so that the pack doesn't load."""


TOWNS = (
    Town("SPRQ: a region and a lock to every 100 rooms", "sprq"),
    Town("Ted Moonchild: a planet and a lock to every 100 rooms", "moonchild"),
    Town("SPRQ: one region, ten locks", "sprq", is_one_area=True),
    Town("Ted Moonchild: one planet, ten locks", "moonchild", is_one_area=True),
    Town("SPRQ: a misspelt exit in every tenth room", "sprq", has_slips=True),
)


class Builder:
    """Adds a town to a game's starter. The ending needs the last of its gates."""

    def __init__(self, town: Town, rooms: int) -> None:
        self.town, self.rooms, self.is_sprq = town, rooms, town.game == "sprq"
        self.size = rooms // 10 if town.is_one_area else 100
        self.wards = rooms // self.size
        self.is_walked = self.is_sprq or town.is_one_area

    def build(self, folder: Path) -> Path:
        make(self.town.game, folder, full=False)
        story: Any = tomlkit.parse((folder / "story.toml").read_text())
        ending = story["story"]["won_when"]
        ending["flag"] = [ending["flag"], f"open-{self.wards - 1}"]
        (folder / "story.toml").write_text(story.as_string())
        if self.is_sprq:
            rooms: Any = tomlkit.parse((folder / "rooms.toml").read_text())
            rooms["rooms"][story["story"]["start"]]["passages"] = "street-0"
            (folder / "rooms.toml").write_text(rooms.as_string())
        for ward in range(self.wards):
            lines = [*self._area(ward, story), *self._key(ward)]
            for number in range(ward * self.size, (ward + 1) * self.size):
                lines += self._street(number, story["story"].get("start"))
            (folder / f"ward-{ward}.toml").write_text("\n".join(lines))
        return folder

    def _area(self, ward: int, story: Any) -> Iterator[str]:
        if ward and self.town.is_one_area:
            return
        table, first = "regions" if self.is_sprq else "planets", f"street-{ward * self.size}"
        area = next(iter(story[table].unwrap().values())) | {"name": f"Ward {ward}"}
        if self.is_sprq:
            area |= {"respawn": first}
        else:
            area |= {"landing": first, "at": [ward + 1, 0]}
            area |= {"when": {"flag": f"open-{ward - 1}"}} if ward else {}
        yield tomlkit.dumps({table: {f"ward-{ward}": area}})

    def _key(self, ward: int) -> Iterator[str]:
        yield f'[items.key-{ward}]\nname = "key k{ward}"\ntext = "Brass."'
        yield 'kind = "errand"\nessential = true' if self.is_sprq else 'kind = "key"'

    def _street(self, number: int, start: str | None) -> Iterator[str]:
        ward, place = divmod(number, self.size)
        area = "region" if self.is_sprq else "planet"
        yield f'[rooms.street-{number}]\nname = "Street {number}"\ntext = "A gate and a sign."'
        yield f'{area} = "ward-{0 if self.town.is_one_area else ward}"'
        yield f'things.sign = {{ name = "sign", look = "Number {number}." }}'
        if start and number == 0:
            yield f'passages = "{start}"'
        if place >= WIDTH or (ward and place == 0 and self.is_walked):
            is_a_slip = self.town.has_slips and number % 10 == 0
            yield f'exits.north = "{"stret" if is_a_slip else "street"}-{number - WIDTH}"'
        if number % WIDTH:
            yield f'exits.west = "street-{number - 1}"'
        if (number + 1) % WIDTH:
            yield f'exits.east = "street-{number + 1}"'
        if place == self.size // 2 - 1:
            yield f'items = "key-{ward}"'
        if place < self.size - WIDTH:
            yield f'exits.south = "street-{number + WIDTH}"'
        elif place == self.size - WIDTH:
            then = f'then = {{ take = "key-{ward}", set = "open-{ward}" }}'
            yield 'things.gate.name = "gate"\nthings.gate.look = "Iron."'
            yield f'things.gate.given.key-{ward} = {{ say = "Click.", {then} }}'
            if self.is_walked and ward + 1 < self.wards:
                yield f'exits.south.to = "street-{number + WIDTH}"'
                yield f'exits.south.when.flag = "open-{ward}"'


def seconds_to_check(town: Town, warm_up: Path, folder: Path) -> float:
    """CPU time, since the machine may be shared. A small pack has paid for the imports."""
    check_path(warm_up)
    started = time.process_time()
    checked = check_path(folder)
    lines = checked.lines()
    elapsed = time.process_time() - started
    if town.has_slips:
        assert all("did you mean" in finding.cause for finding in checked.findings), lines
    else:
        assert checked.passed, lines
        assert checked.conclusion()[0].startswith("It can be won"), lines
    return elapsed


def measure(town: Town, rooms: int) -> float:
    """Each run has a new process, so that nothing is cached."""
    with tempfile.TemporaryDirectory() as scratch:
        warm_up = Builder(town, 200).build(Path(scratch, "small"))
        folder = Builder(town, rooms).build(Path(scratch, "town"))
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            runs = [pool.submit(seconds_to_check, town, warm_up, folder) for _ in range(RUNS)]
            return median(run.result() for run in runs)


def main() -> None:
    rooms = int(sys.argv[1]) if sys.argv[1:] else 1000
    print(f"Python {platform.python_version()} on {platform.machine()}. Medians of {RUNS} runs.")
    print(f"| World | {rooms:,} rooms | {10 * rooms:,} rooms | Ratio |\n|---|--:|--:|--:|")
    for town in TOWNS:
        few, many = measure(town, rooms), measure(town, 10 * rooms)
        print(f"| {town.title} | {few:.2f} s | {many:.2f} s | {many / few:.1f} |", flush=True)


if __name__ == "__main__":
    main()
