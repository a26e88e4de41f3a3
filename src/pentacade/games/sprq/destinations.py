"""What `go to` can be aimed at, and the room that each such name stands for."""

from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import capitalised
from pentacade.games.sprq import exits, routes, transit
from pentacade.games.sprq.coop import parties
from pentacade.games.sprq.schema.places import Region, Room
from pentacade.games.sprq.turn import Turn

_BACK = Noun("back", "back", "back", secret=True)
_SHOP = Noun("shop", "shop", "shop", ("nearest shop",), secret=True)


def near(turn: Turn) -> list[Noun]:
    """Those that need no verb."""
    return [*exits.next_door(turn), Noun("room", turn.home.id, "home", secret=True), _BACK]


def anywhere(turn: Turn) -> list[Noun]:
    pack = turn.pack
    regions = (Noun("region", it.id, it.name, secret=True) for it in pack.regions.values())
    mates = parties.nouns(turn, [mate.player for mate in parties.mates_playing(turn)])
    bosses = (pack.bosses[boss].noun.unlisted for boss in pack.lairs)
    return [*near(turn), *exits.visited_rooms(turn), *mates, *regions, *bosses, _SHOP]


def room_meant(turn: Turn, noun: Noun) -> Room:
    match noun.kind:
        case "player":
            return _room_of(turn, parties.named(turn, noun))
        case "region":
            return _way_into(turn, turn.pack.regions[noun.id])
        case "foe":
            return _lair_of(turn, noun)
        case "shop":
            return _nearest_shop(turn)
    return turn.pack.rooms[turn.hero.came_from if noun is _BACK else noun.id]


def _is_known(turn: Turn, room: Room) -> bool:
    is_in_sight = any(way.to is room and way.shown for way in exits.ways_out(turn))
    return is_in_sight or turn.has_visited(room)


def _room_of(turn: Turn, mate: Turn) -> Room:
    """A mate is no guide to secret ways."""
    if not _is_known(turn, mate.room):
        raise Refusal(mate.signature, f" is in a part of {mate.region.name} that is new to you.")
    return mate.room


def _way_into(turn: Turn, region: Region) -> Room:
    rooms = turn.pack.rooms
    stops = [stop for stop in turn.pack.lines_at if rooms[stop].region == region.id]
    for room in (rooms[id] for id in (region.respawn, *stops)):
        if turn.has_visited(room):
            return room
    raise Refusal(
        f"You don't know your way round {region.name} yet. {transit.directions(turn, region)}"
    )


def _lair_of(turn: Turn, boss: Noun) -> Room:
    lair = turn.pack.lairs[boss.id]
    if not _is_known(turn, lair):
        where = "" if turn.mode.run else f" in {turn.pack.regions[lair.region].name}"
        raise Refusal(f"{capitalised(boss.name)} is somewhere{where} that you have yet to find.")
    return lair


def _nearest_shop(turn: Turn) -> Room:
    if turn.room.shop:
        return turn.room
    shops = (room for room in turn.pack.rooms.values() if room.shop and turn.has_visited(room))
    known = list(filter(None, (routes.to(turn, shop) for shop in shops)))
    if not known:
        raise Refusal("You don't know the way to any shop.")
    return min(known, key=len)[-1]
