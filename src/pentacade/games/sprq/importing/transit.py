"""Lines. Where one is boarded is listed with the line, and where it goes with its vehicle."""

from pentacade.engine.conversion import Table
from pentacade.games.sprq.importing.catalogue import Catalogue
from pentacade.games.sprq.importing.records import Record
from pentacade.games.sprq.importing.report import Repair
from pentacade.games.sprq.importing.ways import Ways
from pentacade.games.sprq.importing.wording import as_name, as_noun

_FARE = 100


def lines(file: Record, rooms: Catalogue, ways: dict[str, Ways]) -> dict[str, Table]:
    """A line with no vehicle is given one, as a new room with no record."""
    listed = file.table("fast-travel")
    catalogue = Catalogue("line", dict.fromkeys(listed), file, _line_name)
    vehicles = {key: rooms.find_alike(key) for key in listed}
    aboard = set(vehicles.values())
    taken: set[str | None] = set()
    tables: dict[str, Table] = {}
    for key, boarding in listed.items():
        id = catalogue.ids[key]
        line, name = catalogue.records[id], catalogue.names[id]
        stops = rooms.find_each(line.names_in("stops", boarding), line, "stop")
        for stop in (stop for stop in stops if stop in aboard):
            line.note(Repair.LEFT_OUT, f"the stop {rooms.title(stop)}, which is a vehicle")
        stops = [stop for stop in stops if stop not in aboard]

        vehicle = None if vehicles[key] in taken else vehicles[key]
        taken.add(vehicle)
        doors = [to for to in ways[vehicle].targets if to != vehicle] if vehicle else []
        if not stops or not (doors or stops[1:]):
            why = "no vehicle that goes anywhere" if stops else "nowhere to be boarded"
            line.note(Repair.LEFT_OUT, f"the whole line, since it has {why}")
            continue
        if not doors:
            line.note(Repair.FILLED, "it had no vehicle that went anywhere, so it joins its stops")
        tables[id] = {
            "name": name,
            "vehicle": vehicle or rooms.add(f"Aboard {name}", f"Aboard {name}"),
            "fare": _FARE,
            "boarding": "You pay, and get on.",
            "stops": stops,
        }
        if doors and set(doors) != set(stops):
            tables[id]["destinations"] = doors
    return tables


def _line_name(key: str, record: Record) -> str:
    return as_noun(as_name(key), "Line")
