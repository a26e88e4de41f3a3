"""Recruiting, loot and levels."""

from bisect import bisect_right

from msgspec.structs import replace

from pentacade.engine.errors import Refusal
from pentacade.games.mobquest.rules.board import Board, Group, Loot
from pentacade.games.mobquest.rules.state import Lot, Stats, including, without


def level(board: Board, lot: Lot) -> int:
    return 1 + bisect_right(board.figures.levels, lot.xp)


def recruit(board: Board, lot: Lot) -> int:
    """The largest group that would join."""
    from_levels = (level(board, lot) - 1) * board.figures.recruit_per_level
    usual = board.stage.mob.recruit + from_levels + lot.recruit_boost
    return usual * 2 if "anthem" in lot.knacks else usual


def skill_points(board: Board, lot: Lot) -> int:
    earned = (level(board, lot) - 1) * board.figures.points_per_level
    return earned - sum([board.abilities[ability].points for ability in lot.learned])


def welcome(board: Board, lot: Lot, group: Group) -> Lot:
    """A group joins if it is no larger than recruit. A hero brings a class, and its best stats."""
    if group.count > recruit(board, lot):
        people = "1 person" if group.count == 1 else f"{group.count} people"
        raise Refusal(f"{people}, and you can recruit {recruit(board, lot)}.")
    xp = lot.xp + group.count * board.figures.xp_per_member
    if "anthem" in lot.knacks:
        lot = replace(lot, knacks=without(lot.knacks, "anthem"))
    if (hero := group.hero) is None:
        return replace(lot, xp=xp)
    old = lot.best
    best = Stats(
        max(old.hp, hero.hp),
        max(old.mp, hero.mp),
        max(old.attack, hero.attack),
        max(old.speed, hero.speed),
    )
    if hero.id in lot.classes:
        return replace(lot, xp=xp, best=best)
    xp += board.figures.xp_per_class
    return replace(lot, xp=xp, best=best, classes=including(lot.classes, hero.id))


def collect(board: Board, lot: Lot, loot: Loot) -> Lot:
    items = including(lot.items, loot.item) if loot.item else lot.items
    xp = lot.xp + loot.gold * board.figures.xp_per_gold
    return replace(lot, gold=lot.gold + loot.gold, xp=xp, items=items)
