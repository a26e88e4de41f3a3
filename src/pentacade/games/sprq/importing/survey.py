"""The oddities of a world that are kept, since only its author can say what was meant."""

from collections.abc import Iterable, Mapping

from pentacade.games.sprq.importing.items import Items
from pentacade.games.sprq.importing.places import Places
from pentacade.games.sprq.importing.steps import Step, reached, steps_of


def oddities(places: Places, items: Items) -> dict[str, list[str]]:
    steps = steps_of(places)
    in_reach = reached(places.start, steps)
    leads_home = reached(places.start, (Step(it.end, it.command, it.start) for it in steps))
    has_a_way_out = {step.start for step in steps if step.end != step.start}
    cut_off = has_a_way_out.intersection(in_reach).difference(leads_home)

    def rooms(ids: Iterable[str]) -> list[str]:
        return [f"{places.rooms.title(id)} ({id})" for id in sorted(ids)]

    found = {
        "Rooms that can't be reached from the start": rooms(places.tables.keys() - in_reach),
        "Rooms with no way out but `panic`": rooms(places.tables.keys() - has_a_way_out),
        "Rooms with no way back to the start": rooms(cut_off),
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


def _difference(line: Mapping[str, list[str]], places: Places) -> str:
    stops, destinations, title = set(line["stops"]), set(line["destinations"]), places.rooms.title
    parts = [f"only boards at {title(id)}" for id in sorted(stops - destinations)]
    parts += [f"only sets down at {title(id)}" for id in sorted(destinations - stops)]
    return f'"{line["name"]}" {", and ".join(parts)}.'
