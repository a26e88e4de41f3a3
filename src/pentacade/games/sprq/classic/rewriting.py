"""A pack's items, foes and fares, under a mode's figures."""

from typing import Any, TypeVar

from pentacade.games.sprq.schema.foes import STEADY, Foe, Move
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.schema.modes import Mode
from pentacade.games.sprq.schema.pack import SprqPack

AnyFoe = TypeVar("AnyFoe", bound=Foe)

NONE = Item.model_construct(
    id="none",
    name="None",
    text="It is None. It weighs nothing, and has a slight edge to it.",
    kind="powerup",
    damage=1,
    essential=True,
)
"""What an empty inventory holds, where that bug is on."""


def rewritten(pack: SprqPack, mode: Mode) -> SprqPack:
    items = {id: _item(item, mode) for id, item in pack.items.items()}
    if "none" in mode.bugs:
        items[NONE.id] = NONE
    tables: dict[str, Any] = {
        "items": items,
        "foes": {id: _foe(foe, mode) for id, foe in pack.foes.items()},
        "bosses": {id: _foe(boss, mode) for id, boss in pack.bosses.items()},
        "lines": {id: it.revised(fare=it.fare * mode.prices) for id, it in pack.lines.items()},
    }
    return pack.revised(**tables)


def _item(item: Item, mode: Mode) -> Item:
    item = item.revised(cost=item.cost * mode.prices, text=mode.texts.get(item.id, item.text))
    if item.power == "dig" and not mode.holes:
        item = item.revised(power=None)
    if item.power == "light" and not mode.light_finds_exits:
        item = item.revised(power="glimmer")
    if mode.fixed_hp and item.sp:
        item = item.revised(sp=0, kind="battle" if item.damage and not item.hp else item.kind)
    return item


def _foe(foe: AnyFoe, mode: Mode) -> AnyFoe:
    foe = foe.revised(hp=-(-foe.hp * mode.foe_hp // 100), purse=foe.purse * mode.purses)
    if not mode.fixed_hp:
        return foe
    moves = {id: _plain(move) for id, move in foe.moves.items()}
    hits = {id: move for id, move in moves.items() if move.hurts}
    return foe.revised(
        moves=hits or moves,
        plan=(),
        phases=(),
        defence=0,
        armoured=False,
        weak_to=(),
        when_stung=STEADY,
        regrows=0,
        jaded=False,
    )


def _plain(move: Move) -> Move:
    """With no tell, since nothing could be done about it."""
    return Move.model_construct(
        id=move.id, name=move.name, text=move.text, power=move.power, bonus=move.bonus
    )
