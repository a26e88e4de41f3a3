"""Exits. The first four of a room's list run by the compass, and the rest are taken by name."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.conversion import Table
from pentacade.games.sprq.importing.catalogue import Catalogue
from pentacade.games.sprq.importing.records import Record
from pentacade.games.sprq.importing.report import Repair, quoted

_CLOSED = "none"


class Ways(Struct):
    compass: dict[str, str] = {}
    named: list[str] = []

    @property
    def targets(self) -> list[str]:
        return list(dict.fromkeys((*self.compass.values(), *self.named)))

    def as_keys(self, room: str) -> Table:
        """As in the original, a named exit isn't listed. One that is the only way out has to be."""
        is_hidden = any(to != room for to in self.compass.values())
        passages = [
            {"to": to, "hidden_until": f"found-{to}"} if is_hidden else to for to in self.named
        ]
        return {"exits": self.compass, "passages": passages}


def ways_of(rooms: Catalogue) -> dict[str, Ways]:
    """By room. A way back is never added, but it does vouch for the mending of a broken exit."""
    written = {id: _positions(record) for id, record in rooms.records.items()}
    leading_to: dict[str, dict[str, None]] = defaultdict(dict)
    for id, positions in written.items():
        for neighbour in (rooms.ids[name] for name in positions if name in rooms.ids):
            leading_to[neighbour][id] = None

    found = {}
    for id, positions in written.items():
        record, ways = rooms.records[id], Ways()
        likely = [other for other in leading_to[id] if other != id][:20]
        directions, named = iter(STEPS), dict[str, None]()
        for name in positions:
            direction = next(directions, None)
            target = _target(name, direction, rooms, record, likely)
            if target and direction:
                ways.compass[direction] = target
            elif target in (id, *ways.compass.values()) or target in named:
                record.note(Repair.LEFT_OUT, f"the named exit {quoted(name)}, which adds nothing")
            elif target:
                named[target] = None
        ways.named = list(named)
        found[id] = ways
    return found


def _positions(room: Record) -> list[str]:
    if not isinstance(room.peek("exits"), dict):
        return room.positions_in("exits", room.take("exits"))
    by_direction = room.part("exits")
    return [by_direction.name(way) or by_direction.name(way[0]) or "" for way in STEPS]


def _target(
    name: str, direction: str | None, rooms: Catalogue, room: Record, likely: Iterable[str]
) -> str | None:
    if name != _CLOSED and name in rooms.ids:
        return rooms.ids[name]
    if name.strip().lower() in ("", _CLOSED):
        return None
    if fused := rooms.ids.get(name.removeprefix(_CLOSED)):  # A comma was left out of the list.
        room.note(Repair.MENDED, f"{quoted(name)} was taken to mean the room {rooms.title(fused)}")
        return fused
    if (found := rooms.find(name, room, likely)) is None:
        rooms.note_unknown(name, room, f"{direction or 'named'} exit to")
    return found
