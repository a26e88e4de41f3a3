"""Rooms and regions, with all that is in them."""

from collections import Counter, defaultdict
from statistics import median_low

from pentacade.engine.conversion import Table
from pentacade.games.sprq.importing import transit
from pentacade.games.sprq.importing.enemies import Enemies
from pentacade.games.sprq.importing.items import Items, dispensers, shops
from pentacade.games.sprq.importing.records import Record
from pentacade.games.sprq.importing.regions import Regions
from pentacade.games.sprq.importing.report import Repair
from pentacade.games.sprq.importing.room_names import room_catalogue
from pentacade.games.sprq.importing.ways import ways_of

# The original's engine knows these by name.
_START, _LOCKERS = "UTP Lounge", "UTP Lockers"


class Places:
    def __init__(self, file: Record, items: Items, enemies: Enemies) -> None:
        self._items, self._enemies = items, enemies
        self.rooms = rooms = room_catalogue(file)
        self.ways = ways_of(rooms)
        self.lines = transit.lines(file, rooms, self.ways)
        self.vehicles = {line["vehicle"]: line for line in self.lines.values()}
        self.regions = Regions(file, rooms, self.ways)
        self.start = self._start(file)
        self.regions.settle_respawns(self.start)
        self._havens = {self.start, *self.regions.respawns.values()}
        self._shops = shops(file, rooms, items)
        self._dispensers = dispensers(file, rooms, items)
        self._lockers = rooms.find_alike(_LOCKERS)

        self.tables = {id: self._room(id, record) for id, record in rooms.records.items()}
        for id, line in self.vehicles.items():
            if id not in self.tables:
                region = self.tables[line["stops"][0]]["region"]
                self.tables[id] = {"name": rooms.names[id], "region": region, "text": "You ride."}

    def _start(self, file: Record) -> str:
        if start := self.rooms.find_alike(_START):
            return start
        rooms = (*self.regions.respawns.values(), *self.rooms.records)
        start = next((id for id in rooms if id not in self.vehicles), rooms[0])
        instead = f"so the game starts in {self.rooms.title(start)}"
        file.note(Repair.FILLED, f'there is no room "{_START}", {instead}')
        return start

    def _room(self, id: str, record: Record) -> Table:
        floor = self._items.bag(record.counts("items"), record)
        spawner = record.name("spawner")
        table = {
            "name": self.rooms.names[id],
            "region": self.regions.of_room[id],
            **({} if id in self.vehicles else self.ways[id].as_keys(id)),
            **self._company(id, record),
            "items": [{"item": it, "count": n} if n > 1 else it for it, n in floor.items()],
            "spawner": spawner
            and spawner.lower() != "none"
            and self._items.obtain(spawner, record),
            "locker": id == self._lockers,
            "text": record.filled("info", record.prose("info"), "There is little to see here."),
            "shop": self._shops.get(id),
            **self._dispensers.get(id, {}),
        }
        return {key: value for key, value in table.items() if value}

    def _company(self, id: str, record: Record) -> Table:
        enemies, foes, boss = self._enemies, [], None
        for enemy in enemies.find_each(record.names("npcs"), record, "enemy"):
            if enemy in enemies.unfinished:
                why = "has no HP"
            elif enemy in enemies.foes:
                foes.append(enemy)
                continue
            elif boss or id in self._havens or id in self.vehicles:
                why = "would be a second boss" if boss else "can't wait where players start or ride"
            else:
                boss = enemy
                continue
            record.note(Repair.LEFT_OUT, f"the enemy {enemies.title(enemy)}, which {why}")
        return {"foes": sorted(foes), "boss": boss}

    def by_region(self) -> dict[str, tuple[Table, dict[str, Table]]]:
        """Each region and its rooms. The commonest list of foes is said once, by the region."""
        stops = {stop for line in self.lines.values() for stop in line["stops"]}
        sheltered = {*stops, *self.vehicles, *self._shops, *self.regions.respawns.values()}
        grouped: dict[str, dict[str, Table]] = defaultdict(dict)
        for id, room in self.tables.items():
            grouped[room["region"]][id] = dict(room)

        found = {}
        for region in self.regions.names:
            rooms = grouped[region]
            exposed = [it for id, it in rooms.items() if id not in sheltered and "boss" not in it]
            met = [self._enemies.foes[foe] for it in rooms.values() for foe in it.get("foes", ())]
            usual = _share_foes(exposed)
            level = median_low([foe["level"] for foe in met] or [1])
            found[region] = self.regions.table(region, level, usual), rooms
        return found


def _share_foes(rooms: list[Table]) -> list[str]:
    """Returns the commonest list, and leaves the rooms saying only how they differ from it."""
    lists = Counter(tuple(room.get("foes", ())) for room in rooms)
    usual = list(max(lists, key=lists.__getitem__, default=()))
    for room in rooms if usual else ():
        if room.get("foes") == usual:
            del room["foes"]
        elif "foes" not in room:
            room["safe"] = True
    return usual
