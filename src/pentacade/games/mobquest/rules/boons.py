"""The free actions: learning, buying and using. None of them spends a turn."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from pentacade.engine.errors import Refusal
from pentacade.engine.prose import counted
from pentacade.games.mobquest.rules import combat, growth
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.state import Lot, State, Stats, including, without
from pentacade.games.mobquest.schema.catalogue import Ability, Boon, Item


@lru_cache(maxsize=4096)
def on_sale(board: Board, lot: Lot) -> Sequence[Ability]:
    """The stage's own abilities and those of the mob's classes, less what has been learned."""
    offered = list(board.stage.teaches)
    for hero in lot.classes:
        offered += board.classes[hero].abilities if hero in board.classes else ()
    return [board.abilities[id] for id in dict.fromkeys(offered) if id not in lot.learned]


@lru_cache(maxsize=4096)
def to_hand(board: Board, lot: Lot) -> Sequence[Boon]:
    """The abilities and items that `use` could name."""
    abilities = (board.abilities[id] for id in lot.learned)
    return [
        *(a for a in abilities if a.uses_mp),
        *(board.items[id] for id in dict.fromkeys(lot.items)),
    ]


def learn(board: Board, state: State, ability: Ability) -> State:
    points = growth.skill_points(board, state.lot)
    if ability.points > points:
        cost = counted(ability.points, "skill point")
        raise Refusal(f"That takes {cost}, and you have {points}. Each level brings more.")
    state = replace(state, lot=replace(state.lot, learned=including(state.lot.learned, ability.id)))
    return state if ability.uses_mp else _apply(board, state, ability)


def price(lot: Lot, item: Item) -> int:
    return item.price // 2 if "haggle" in lot.knacks else item.price


def buy(state: State, item: Item) -> State:
    lot, cost = state.lot, price(state.lot, item)
    if cost > lot.gold:
        raise Refusal(f"That costs {cost} gold, and you have {lot.gold}.")
    return replace(
        state, lot=replace(lot, gold=lot.gold - cost, items=including(lot.items, item.id))
    )


def use(board: Board, state: State, boon: Boon) -> State:
    lot = state.lot
    if isinstance(boon, Ability):
        if (cost := boon.uses_mp or 0) > lot.mp:
            raise Refusal(f"That takes {cost} MP, and you have {lot.mp}.")
        lot = replace(lot, mp_spent=lot.mp_spent + cost)
    elif isinstance(boon, Item):
        lot = replace(lot, items=without(lot.items, boon.id))
    elif lot.reward_used:
        raise Refusal("One reward for each attempt. `undo` or `restart` gives it back.")
    else:
        lot = replace(lot, reward_used=True)
    paid = replace(state, lot=lot)
    after = _apply(board, paid, boon)
    if after == paid:
        raise Refusal(f"That would do nothing now, so you keep it. {boon.text}")
    return after


def _apply(board: Board, state: State, boon: Boon) -> State:
    lot, boost = state.lot, state.lot.boost
    knacks = {*lot.knacks, boon.knack, boon.trick}
    lot = replace(
        lot,
        boost=Stats(
            boost.hp + boon.hp,
            boost.mp + boon.mp,
            boost.attack + boon.attack,
            boost.speed + boon.speed,
        ),
        recruit_boost=lot.recruit_boost + boon.recruit,
        extra_turns=lot.extra_turns + boon.turns,
        footing=lot.footing + boon.footing,
        knacks=tuple(sorted(knack for knack in knacks if knack)),
    )
    for square, damage in _targets(board, state, boon):
        if not combat.is_warded(board, state.lot, square):
            lot = combat.wound(board, lot, square, damage)
    if not boon.heal:
        return replace(state, lot=lot)
    # Only the fallen come back, never those who left.
    raised = min(boon.heal, lot.fallen)
    lot = replace(lot, fallen=lot.fallen - raised, remainder=0)
    return replace(state, size=state.size + raised, lot=lot)


def _targets(board: Board, state: State, boon: Boon) -> list[tuple[int, int]]:
    """The monsters that a blast or a volley would hit, and how hard."""
    if not (boon.blast or boon.volley):
        return []
    standing, hits = board.standing(state.lot), []
    for line in board.lines[state.at].values():
        square = next((at for at in line if at in standing), None)
        if square is not None:
            blast = boon.blast if square == line[0] else 0
            hits.append((square, blast + boon.volley * state.size))
    return hits
