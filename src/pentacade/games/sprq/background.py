"""What can be examined besides a room's things: its shop and lines, the map, the surroundings."""

from collections.abc import Iterator, Sequence

from pentacade.engine.commands import Order
from pentacade.engine.nouns import Noun, partly
from pentacade.engine.words import words
from pentacade.games.sprq import maps, shops, transit
from pentacade.games.sprq.turn import Turn

KIND = "background"


def _everything(turn: Turn) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each one's id and names."""
    for line in transit.lines_here(turn):
        yield f"line/{line.id}", (line.name, *line.also)
    if shop := turn.room.shop:
        yield "shop/here", (shop.name, "shop", "counter")
    yield "map/here", ("map",)
    for it in turn.pack.surroundings.values():
        yield f"surrounding/{it.id}", (it.name, *it.also)


def nouns(turn: Turn, foreground: Sequence[Noun]) -> list[Noun]:
    """Each gives up any name that could mean something nearer, as `map` could a route map."""
    found = []
    for id, names in _everything(turn):
        if free := [name for name in names if not partly(words(name), foreground)]:
            found.append(Noun(KIND, id, free[0], tuple(free[1:]), secret=True))
    return found


def examine(turn: Turn, order: Order) -> None:
    match order.noun.id.split("/"):
        case "line", id:
            transit.describe(turn, turn.pack.lines[id])
        case "surrounding", id:
            turn.narrate(turn.pack.surroundings[id].description(turn.hero))
        case "shop", _:
            shops.browse(turn, order)
        case _:
            maps.show_map(turn, order)
