"""What a pack defines and no stage uses."""

from collections.abc import Iterator
from pathlib import Path

from pentacade.engine.packs.problems import Problem
from pentacade.engine.packs.usage import outside_the_kit, unused, unused_looks
from pentacade.games.mobquest.schema.pack import MobQuestPack
from pentacade.games.mobquest.schema.stage import known_id

_SHIPPED = Path(__file__).parent.parent / "pack"
_BUILT_IN_TILES = (
    *("villagers", "throng", "hero", "monster"),
    *("treasure", "item", "shop", "flag", "rough"),
)


def unused_entries(pack: MobQuestPack) -> Iterator[Problem]:
    yield from outside_the_kit(_SHIPPED, [*_unused_pieces(pack), *_unused_looks(pack)])
    regions = {stop.region for stop in pack.route.values()}
    yield from unused("regions", pack.regions, regions, "no stage of the [route] is in this")


def _unused_pieces(pack: MobQuestPack) -> Iterator[Problem]:
    stages = pack.stages.values()
    pieces = [piece for stage in stages for piece in stage.legend.values()]
    for table, kind in (("classes", "hero"), ("monsters", "monster"), ("terrains", "terrain")):
        named = {known_id(name) for piece in pieces if (name := getattr(piece, kind))}
        yield from unused(table, getattr(pack, table), named, "no stage has this")
    stocked = {item for piece in pieces for item in (piece.item, *(piece.shop or ()))}
    yield from unused("items", pack.items, stocked, "no stage has this")
    taught = {ability for stage in stages for ability in stage.teaches}
    taught |= {ability for hero in pack.classes.values() for ability in hero.abilities}
    yield from unused("abilities", pack.abilities, taught, "no class or stage teaches this")


def _unused_looks(pack: MobQuestPack) -> Iterator[Problem]:
    tiles = [*_BUILT_IN_TILES, *(picture.tile for picture in pack.pictures)]
    for table in (pack.classes, pack.monsters, pack.terrains):
        tiles += (entry.tile for entry in table.values())
    tiles += (tile for stage in pack.stages.values() for tile in (stage.ground, stage.wall))
    tiles += (region.ground for region in pack.regions.values())
    return unused_looks(pack, (picture.art for picture in pack.pictures), tiles)
