"""A whole rooms.json as the files of a pack."""

import hashlib

from pentacade.engine.conversion import Conversion, Draft, Table
from pentacade.engine.errors import Failure
from pentacade.engine.packs.look import Theme
from pentacade.engine.packs.manifest import FORMAT, MANIFEST_FILE
from pentacade.engine.prose import counted, listed
from pentacade.games.sprq.importing import rules
from pentacade.games.sprq.importing.enemies import Enemies
from pentacade.games.sprq.importing.goals import goals
from pentacade.games.sprq.importing.items import Items
from pentacade.games.sprq.importing.places import Places
from pentacade.games.sprq.importing.players import saved_players
from pentacade.games.sprq.importing.records import Record
from pentacade.games.sprq.importing.report import Report
from pentacade.games.sprq.importing.survey import oddities
from pentacade.games.sprq.importing.wording import as_id

_GAME = "sprq"


def convert(world: object, title: str, theme: Theme | None) -> Conversion:
    """Only a file with no rooms is refused."""
    if not Record.scratch(world).table("rooms"):
        raise Failure('it has no rooms. An SPRQ world is an object that holds them under "rooms".')
    file = Record("the file", world, report := Report())
    items = Items(file)
    enemies = Enemies(file, items)
    places = Places(file, items, enemies)
    players = saved_players(file, places, items, enemies)

    bosses = {room["boss"] for room in places.tables.values() if "boss" in room}
    manifest = {
        "pack": {"id": _pack_id(title, places), "game": _GAME, "format": FORMAT, "title": title},
        "story": rules.story(places.start, bool(bosses)),
        "theme": theme.model_dump(exclude_defaults=True) if theme else {},
    }
    files = {
        MANIFEST_FILE: Draft("Saves belong to the id, so leave that as it is.", manifest),
        "rules.toml": Draft(
            "The figures of the rules. The first mode is the default.", rules.rules(file)
        ),
        "items.toml": Draft("The items.", {"items": items.tables}),
        "transit.toml": Draft("The lines. Each one's vehicle is a room.", {"lines": places.lines}),
        "hints.toml": Draft("What `hint` says.", {"goals": goals(places, enemies)}),
        **_enemy_files(enemies),
        **_region_files(places),
    }
    file.note_unread()

    contents = listed(
        counted(len(entries), *noun)
        for entries, *noun in (
            (places.tables, "room"),
            (places.regions.names, "region"),
            (items.tables, "item"),
            (enemies.foes.keys() - enemies.unfinished, "foe"),
            (bosses, "boss", "bosses"),
            (places.lines, "line"),
        )
        if entries
    )
    remarks = oddities(places, items) | {"How play differs from the original": rules.DIFFERENCES}
    files = {path: draft for path, draft in files.items() if any(draft.tables.values())}
    return Conversion(_GAME, files, contents, report.by_heading(), remarks, players)


def _pack_id(title: str, places: Places) -> str:
    """Two worlds in folders of one name must not share their saves."""
    rooms = hashlib.sha256(" ".join(sorted(places.tables)).encode()).hexdigest()
    return f"{as_id(title) or 'world'}-{rooms[:6]}"


def _enemy_files(enemies: Enemies) -> dict[str, Draft]:
    def those(table: dict[str, Table], *, unfinished: bool) -> dict[str, Table]:
        return {id: it for id, it in table.items() if (id in enemies.unfinished) == unfinished}

    both = {"foes": enemies.foes, "bosses": enemies.bosses}
    return {
        "foes.toml": Draft("Ordinary foes.", {"foes": those(enemies.foes, unfinished=False)}),
        "bosses.toml": Draft("The bosses.", {"bosses": those(enemies.bosses, unfinished=False)}),
        "unfinished.toml": Draft(
            "These had no HP, so no room has them. Give one its figures, then name it in a room.",
            {name: those(table, unfinished=True) for name, table in both.items()},
        ),
    }


def _region_files(places: Places) -> dict[str, Draft]:
    return {
        f"regions/{id}.toml": Draft(region["name"], {"regions": {id: region}, "rooms": rooms})
        for id, (region, rooms) in places.by_region().items()
    }
