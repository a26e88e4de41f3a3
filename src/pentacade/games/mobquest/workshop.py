"""Mob Quest in the editor: what a stage is painted with, and the solver's way through it."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from pentacade.engine.packs.raw import Table, dig, tables_in
from pentacade.engine.prose import counted
from pentacade.engine.referee import Referee
from pentacade.engine.workshop import Brush, Easel, Route, Workshop
from pentacade.games.mobquest.bots.solver import study
from pentacade.games.mobquest.rules import goals
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.schema.pack import MobQuestPack
from pentacade.games.mobquest.schema.stage import GROUND, MOB, WALL, known_id
from pentacade.games.mobquest.search import Line

BUDGET = 100_000
"""States. A tenth of what `check` allows, since the author is waiting."""

_FLAG_MARKS = "X!*+⚑"

_KNOWN = {
    "hero": ("Heroes", "classes", "hero"),
    "monster": ("Monsters", "monsters", "monster"),
    "terrain": ("Terrain", "terrains", "rough"),
    "item": ("Finds", "items", "item"),
}
"""Each kind of piece that is named: its group of brushes, its table and its plain tile."""


def brushes(tables: Table, stage: Table) -> list[Brush]:
    legend, reach = tables_in(dig(stage, "legend")), dig(stage, "goal", "reach")
    spare = next((mark for mark in _FLAG_MARKS if mark not in legend), _FLAG_MARKS[-1])
    flag = reach if isinstance(reach, str) else spare
    own = [_brush(tables, piece, mark, "On this stage") for mark, piece in legend.items()]
    return [
        Brush("Land", "Ground", GROUND, str(dig(stage, "ground") or "grass")),
        Brush("Land", "Wall", WALL, str(dig(stage, "wall") or "hedge")),
        Brush("Land", "The mob", MOB, "mob", is_single=True),
        Brush("Land", "Finish flag", flag, "flag", is_single=True, sets={"goal": {"reach": flag}}),
        *own,
        *(_brush(tables, piece) for piece in _stock(tables)),
    ]


def _stock(tables: Table) -> Iterator[Table]:
    yield from ({"villagers": count} for count in (1, 2, 3, 5, 8))
    for kind, (_, table, _) in _KNOWN.items():
        yield from ({kind: id} for id in tables_in(tables.get(table)))
    yield {"treasure": 10}
    if items := list(tables_in(tables.get("items"))):
        yield {"shop": items[:2]}


def _brush(tables: Table, piece: Table, mark: str = "", group: str = "") -> Brush:
    for kind, (its_group, table, plain) in _KNOWN.items():
        if isinstance(name := dig(piece, kind), str):
            known = dig(tables, table, known_id(name))
            label, tile = str(dig(known, "name") or name), str(dig(known, "tile") or plain)
            return Brush(group or its_group, label, mark or name[:1], tile, piece)
    if count := dig(piece, "villagers"):
        label = f"{count} villager{'' if count == 1 else 's'}"
        return Brush(group or "Villagers", label, mark or str(count), "villagers", piece)
    if gold := dig(piece, "treasure"):
        return Brush(group or "Finds", f"{gold} gold", mark or "$", "treasure", piece)
    return Brush(group or "Finds", "Shop", mark or "S", "shop", piece)


def solve(pack: MobQuestPack, stage: str) -> Route:
    board = Board(pack, pack.stages[stage])
    found = study(board, budget=BUDGET)
    line = found.best_with_bonus or found.best
    if line is None and found.is_proof:
        return Route("no", f"No solution: all {found.states:,} states were searched")
    if line is None:
        return Route("undecided", f"No solution yet, after {found.states:,} states")
    reason = f"Won in {counted(line.state.turn, 'turn')}, scoring {goals.score(board, line.state)}"
    if board.stage.bonus:
        reason += ", with the bonus" if found.best_with_bonus else ", but not the bonus"
    squares = [divmod(at, board.width)[::-1] for at, _ in groupby(_squares(line))]
    return Route("yes", reason, line.commands, squares[::-1])


def _squares(line: Line | None) -> Iterator[int]:
    while line:
        yield line.state.at
        line = line.before


def alone(referee: Referee[Any], stage: str) -> Referee[Any]:
    assert isinstance(referee.pack, MobQuestPack)
    stages = {stage: referee.pack.stages[stage]}
    pack = referee.pack.revised(
        stages=stages, campaign=None, route={}, regions={}, rewards={}, achievements={}
    )
    return Referee(referee.game, pack, referee.pack_digest)


def put_on_the_route(tables: Table, stage: str) -> None:
    """A step east of the campaign's easternmost stage, and opened by it."""
    stops = {
        id: it for id, it in tables_in(tables.get("route")).items() if isinstance(dig(it, "x"), int)
    }
    if last := max(stops, key=lambda id: dig(stops[id], "x"), default=None):
        region, x, y = (dig(stops[last], key) for key in ("region", "x", "y"))
        stop = {"region": region, "x": x + 1, "y": y, "after": last}
        tables["route"][stage] = {key: value for key, value in stop.items() if value is not None}


WORKSHOP = Workshop(
    subject="stages",
    easel=Easel(brushes, solve),
    trial=alone,
    make_way=put_on_the_route,
    blanks={
        "stages": {
            "goal": {"size": 3},
            "turn_limit": 20,
            "map": "#########\n#@......#\n#.......#\n#.......#\n#.......#\n#########\n",
            "mob": {"size": 1, "recruit": 3, "hp": 5, "attack": 2, "speed": 1},
        },
        "monsters": {"hp": 10, "attack": 2},
        "terrains": {"loss": 1},
    },
)
