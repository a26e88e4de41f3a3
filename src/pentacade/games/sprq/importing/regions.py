"""Regions: which one each room is in, and where its fallen wake."""

from collections import Counter

from pentacade.engine.conversion import Table
from pentacade.games.sprq.importing.catalogue import Catalogue
from pentacade.games.sprq.importing.enemies import percent
from pentacade.games.sprq.importing.records import Record
from pentacade.games.sprq.importing.report import Repair, quoted
from pentacade.games.sprq.importing.ways import Ways
from pentacade.games.sprq.importing.wording import as_name

_USUAL_RATE = 26
_NAMELESS = "Hereabouts"
_WAKING = "You come to, without your things."


class Regions(Catalogue):
    def __init__(self, file: Record, rooms: Catalogue, ways: dict[str, Ways]) -> None:
        written = file.table("regions") or file.table("respawn")
        table = {key: {"room": it} if isinstance(it, str) else it for key, it in written.items()}
        super().__init__("region", table, file)
        self._rooms = rooms
        self.respawns: dict[str, str] = {}
        for id, record in self.records.items():
            for room in rooms.find_each(filter(None, [record.name("room")]), record, "respawn"):
                self.respawns[id] = room
        self.of_room = self._assign(ways)

    def _assign(self, ways: dict[str, Ways]) -> dict[str, str]:
        """A stray room joins a neighbour. A region that several rooms name is worth making."""
        records = self._rooms.records
        written = {room: record.name("region") for room, record in records.items()}
        uses = Counter(written.values())
        known = {
            room: region
            for room, name in written.items()
            if name and (region := self.find(name, records[room]))
        }
        found = dict(known)
        for room, name in ((room, name) for room, name in written.items() if room not in known):
            beside = next((known[to] for to in ways[room].targets if to in known), None)
            if beside and (name is None or uses[name] == 1):
                found[room] = beside
                fault = f"there is no region {quoted(name)}" if name else "it has no region"
                remedy = f"so it joins its neighbour in {self.title(beside)}"
                records[room].note(Repair.MENDED, f"{fault}, {remedy}")
            else:
                found[room] = self._made(name or _NAMELESS, records[room])
        return found

    def _made(self, key: str, room: Record) -> str:
        if key not in self.ids:
            self.add(key, as_name(key))
            room.note(Repair.FILLED, f"the region {quoted(key)} was made for it, and any like it")
        return self.ids[key]

    def settle_respawns(self, start: str) -> None:
        for id in (id for id in self.names if id not in self.respawns):
            self.respawns[id] = start
            where = f"the fallen of {self.title(id)} wake in {self._rooms.title(start)}"
            self.records.get(id, self._file).note(Repair.FILLED, f"with no respawn given, {where}")

    def table(self, id: str, level: int, foes: list[str]) -> Table:
        rate, waking = _USUAL_RATE, _WAKING
        if record := self.records.get(id):
            rate = record.number("npcrate", _USUAL_RATE, least=-1)
            waking = record.filled("message", record.prose("message"), _WAKING)
        return {
            "name": self.names[id],
            "level": level,
            "respawn": self.respawns[id],
            **({"foes": foes} if foes else {}),
            "encounter_chance": percent(rate + 1) if rate >= 0 else 0,
            "welcome": f"This is {self.names[id]}.",
            "waking": waking,
            "resting": "You catch your breath.",
        }
