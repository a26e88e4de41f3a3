"""What `hint` says of each boss: its region, its room, then the way there and its weakness."""

from collections.abc import Mapping

from pentacade.engine.conversion import Table
from pentacade.games.sprq.importing.enemies import Enemies
from pentacade.games.sprq.importing.places import Places
from pentacade.games.sprq.importing.steps import Step, reached, steps_of

_LONGEST_WAY = 40
"""Commands. Of a longer way, a hint gives only the last part."""


def goals(places: Places, enemies: Enemies) -> dict[str, Table]:
    """The nearest boss is first, and walking beats paying a fare. One out of reach has none."""
    steps = steps_of(places)
    on_foot = reached(places.start, (step for step in steps if step.end not in places.vehicles))
    further = reached(places.start, steps)
    came_by = on_foot | {room: step for room, step in further.items() if room not in on_foot}
    lairs: dict[str, str] = {}
    for room in came_by:
        if boss := places.tables[room].get("boss"):
            lairs.setdefault(boss, room)
    return {
        id: _goal(id, enemies.bosses[id], order, _way_to(lair, came_by), places)
        for order, (id, lair) in enumerate(lairs.items(), start=1)
    }


def _way_to(room: str, came_by: Mapping[str, Step | None]) -> list[Step]:
    way: list[Step] = []
    while len(way) < _LONGEST_WAY and (step := came_by[room]):
        way.append(step)
        room = step.start
    return way[::-1]


def _goal(id: str, boss: Table, order: int, way: list[Step], places: Places) -> Table:
    first, beside, lair = (places.tables[it] for it in (way[0].start, way[-1].start, way[-1].end))
    commands = ", ".join(f"`{step.command}`" for step in way)
    return {
        "name": f"Beat {boss['name']}",
        "region": lair["region"],
        "order": order,
        "done": {"flag": id},
        "hints": [
            f"{boss['name']} is somewhere in {places.regions.names[lair['region']]}.",
            f"Look for {lair['name']}, which is reached from {beside['name']}.",
            f"From {first['name']}: {commands}. {boss['clue']['note']}",
        ],
    }
