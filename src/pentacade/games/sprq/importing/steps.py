"""The converted world as a graph: each command that leads from one room to another."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pentacade.games.sprq.importing.places import Places


class Step(NamedTuple):
    start: str
    command: str
    end: str


def steps_of(places: Places) -> list[Step]:
    names, steps = places.rooms.names, []
    for room, ways in places.ways.items():
        if room not in places.vehicles:
            steps += [Step(room, direction, to) for direction, to in ways.compass.items()]
            steps += [Step(room, names[to], to) for to in ways.named]
    for vehicle, line in places.vehicles.items():
        steps += [Step(stop, f"ride {line['name']}", vehicle) for stop in line["stops"]]
        steps += [Step(vehicle, names[to], to) for to in line.get("destinations") or line["stops"]]
    return steps


def reached(start: str, steps: Iterable[Step]) -> dict[str, Step | None]:
    """The rooms from the nearest to the farthest, each with the last step of the way to it."""
    leaving: dict[str, list[Step]] = defaultdict(list)
    for step in steps:
        leaving[step.start].append(step)
    came_by: dict[str, Step | None] = {start: None}
    rooms = [start]
    for room in rooms:
        for step in leaving[room]:
            if step.end not in came_by:
                came_by[step.end] = step
                rooms.append(step.end)
    return came_by
