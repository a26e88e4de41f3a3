"""The oddities of a world that are kept, since only its author can say what was meant."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from pentacade.games.sprq.importing.items import Items
from pentacade.games.sprq.importing.places import Places


def oddities(places: Places, items: Items) -> dict[str, list[str]]:
    onward = _onward(places)
    backward: dict[str, list[str]] = defaultdict(list)
    for room, targets in onward.items():
        for target in targets:
            backward[target].append(room)
    reached, leads_home = _spread(places.start, onward), _spread(places.start, backward)
    shut_in = [room for room, targets in onward.items() if set(targets) <= {room}]
    cut_off = reached - leads_home - set(shut_in)

    def rooms(ids: Iterable[str]) -> list[str]:
        return [f"{places.rooms.title(id)} ({id})" for id in ids]

    found = {
        "Rooms that can't be reached from the start": rooms(
            it for it in onward if it not in reached
        ),
        "Rooms with no way out but `panic`": rooms(shut_in),
        "Rooms with no way back to the start": rooms(it for it in onward if it in cut_off),
        "Lines whose stops and destinations differ": [
            _difference(line, places) for line in places.lines.values() if "destinations" in line
        ],
        "Items that do nothing, as in the original": [
            items.title(id)
            for id, item in items.tables.items()
            if item.keys() <= {"name", "kind", "cost", "text"}
        ],
    }
    return {heading: lines for heading, lines in found.items() if lines}


def _onward(places: Places) -> dict[str, list[str]]:
    onward = {room: ways.targets for room, ways in places.ways.items()}
    for vehicle, line in places.vehicles.items():
        onward[vehicle] = list(line.get("destinations", line["stops"]))
        for stop in line["stops"]:
            onward[stop].append(vehicle)
    return onward


def _spread(start: str, onward: Mapping[str, list[str]]) -> set[str]:
    reached, waiting = {start}, [start]
    while waiting:
        new = set(onward.get(waiting.pop(), ())) - reached
        reached |= new
        waiting += new
    return reached


def _difference(line: Mapping[str, list[str]], places: Places) -> str:
    stops, destinations, title = set(line["stops"]), set(line["destinations"]), places.rooms.title
    parts = [f"only boards at {title(id)}" for id in sorted(stops - destinations)]
    parts += [f"only sets down at {title(id)}" for id in sorted(destinations - stops)]
    return f'"{line["name"]}" {", and ".join(parts)}.'
