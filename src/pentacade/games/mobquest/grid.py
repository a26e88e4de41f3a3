"""The board as tiles, and the campaign as a world map."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from pentacade.engine.view import Site, SiteState, Tile, TileGrid, WorldMap
from pentacade.games.mobquest import looking, words
from pentacade.games.mobquest.rules import combat, growth
from pentacade.games.mobquest.rules.board import Board, Group, Loot
from pentacade.games.mobquest.rules.moving import Step
from pentacade.games.mobquest.rules.state import Lot
from pentacade.games.mobquest.schema.catalogue import Monster
from pentacade.games.mobquest.schema.stage import WALL
from pentacade.games.mobquest.turn import Turn

_THRONG = 7
"""From this size, a group is drawn as a crowd, in a pack that has the tile."""


def tile_grid(turn: Turn, fights: Iterable[Step]) -> TileGrid:
    board, state = turn.board, turn.state
    tiles = list(_without_the_mob(board, state.lot, "throng" in turn.pack.tiles))
    for fight in fights:
        tiles[fight.target] = replace(
            tiles[fight.target], note=words.forecast_in_brief(state, fight)
        )
    look = turn.pack.picture(state.size).tile
    tiles[state.at] = Tile(tiles[state.at].ground, look, "mob", badge=str(state.size))
    rows = _rows_shown(board)
    y, x = divmod(state.at - rows[0].start, board.width)
    return TileGrid([tiles[row] for row in rows], (x, y))


@lru_cache(maxsize=256)
def _without_the_mob(board: Board, lot: Lot, has_throngs: bool) -> tuple[Tile, ...]:
    """Most steps change nothing but the mob, so this is worth remembering."""
    tiles = list(_bare(board, lot.footing))
    for square in board.watched:
        if fire := combat.sentry_fire(board, lot, square):
            under = tiles[square]
            tiles[square] = replace(
                under, badge=f"{under.badge}!" if under.badge else f"!{fire}", alert=True
            )
    for square in board.occupants:
        if board.occupant(square, lot):
            tiles[square] = _piece(board, lot, square, tiles[square], has_throngs)
    return tuple(tiles)


@lru_cache(maxsize=64)
def _bare(board: Board, footing: int) -> tuple[Tile, ...]:
    return tuple(_ground(board, footing, square) for square in range(len(board.squares)))


def _ground(board: Board, footing: int, square: int) -> Tile:
    stage = board.stage
    if board.squares[square] == WALL:
        return Tile(stage.wall)
    ground, badge = stage.ground, ""
    if terrain := board.terrain.get(square):
        ground, badge = terrain.tile, f"-{max(0, terrain.loss - footing)}"
    look = "flag" if square in board.destinations else "shop" if square in board.shops else ""
    return Tile(ground, look, looking.piece_id(square) if look else "", badge=badge)


def _piece(board: Board, lot: Lot, square: int, under: Tile, has_throngs: bool) -> Tile:
    """A badge is a monster's HP, or a group's size: in brackets while it is too large to join."""
    match board.occupants[square]:
        case Group(count, hero):
            folk = "throng" if has_throngs and count >= _THRONG else "villagers"
            look, label = (hero.tile, hero.name) if hero else (folk, "")
            badge = f"+{count}" if count <= growth.recruit(board, lot) else f"({count})"
        case Loot(gold, item):
            look, label = ("item", board.items[item].name) if item else ("treasure", "")
            badge = "" if item else f"${gold}"
        case Monster(tile=look, name=label):
            badge = str(combat.hp_left(board, lot, square))
    badge += "!" * under.alert
    return Tile(under.ground, look, looking.piece_id(square), label, badge, alert=under.alert)


@lru_cache(maxsize=64)
def _rows_shown(board: Board) -> list[slice]:
    """The smallest box round all that isn't wall. A border would only take up room."""
    places = [divmod(at, board.width) for at, char in enumerate(board.squares) if char != WALL]
    ys, xs = [y for y, _ in places], [x for _, x in places]
    starts = (y * board.width for y in range(min(ys), max(ys) + 1))
    return [slice(start + min(xs), start + max(xs) + 1) for start in starts]


def world_map(turn: Turn) -> WorldMap:
    """A secret stage is not on it until its path has been found."""
    pack, record, open_stages = turn.pack, turn.record, turn.open_stages

    def state(stage: str) -> SiteState:
        if stage in record.scores:
            return "perfect" if stage in record.bonuses else "done"
        return "open" if stage in open_stages else "locked"

    sites = [
        Site(
            id=stage,
            label=str(pack.numbers[stage]),
            name=pack.stages[stage].name,
            x=stop.x,
            y=stop.y,
            ground=pack.regions[stop.region].ground,
            state=state(stage),
            after=(*stop.after, *filter(None, [stop.secret_of])),
        )
        for stage, stop in pack.route.items()
        if stage in open_stages or not stop.secret_of
    ]
    return WorldMap(sites, record.chosen)
