"""One round of combat, and what monsters' abilities do to it."""

from msgspec import Struct
from msgspec.structs import replace

from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.state import Lot
from pentacade.games.mobquest.schema.catalogue import Monster


class Round(Struct, frozen=True):
    """What one round comes to. The same figures are the forecast and the result."""

    damage: int
    kills: bool
    first_strike: bool
    """The monster fell before it could hit back."""
    deaths: int
    fled: int
    lot: Lot


def hp_left(board: Board, lot: Lot, square: int) -> int:
    return board.monsters[square].hp - dict(lot.wounds).get(square, 0)


def monster_attack(board: Board, lot: Lot, square: int) -> int:
    attack = board.monsters[square].attack
    for post in board.leaders:
        if post != square and not lot.cleared & board.bits[post]:
            attack += board.monsters[post].abilities.leader
    return attack


def is_warded(board: Board, lot: Lot, square: int) -> bool:
    if not board.bits[square] & board.quarry:
        return False
    others = (at for at in board.standing(lot) if not board.bits[at] & board.quarry)
    return any(board.monsters[at].abilities.ward for at in others)


def armour(monster: Monster, lot: Lot) -> int:
    return 0 if "pierce" in lot.knacks else monster.abilities.armour


def fight(board: Board, lot: Lot, size: int, square: int) -> Round:
    monster = board.monsters[square]
    powers = monster.abilities
    damage = max(0, lot.attack - armour(monster, lot)) * size * (2 if "charge" in lot.knacks else 1)
    if is_warded(board, lot, square):
        damage = 0
    kills = damage >= hp_left(board, lot, square)
    first_strike = kills and lot.speed > monster.speed

    blow = 0 if first_strike else monster_attack(board, lot, square)
    blow += powers.burst if kills else 0
    deaths, lot = suffer(lot, size, blow // 2 if "brace" in lot.knacks else blow)
    fled = 0 if first_strike else min(powers.terror, size - deaths)
    lot = wound(board, lot, square, damage if kills else damage - powers.regenerate)
    knacks = tuple(knack for knack in lot.knacks if knack not in ("charge", "brace"))
    return Round(damage, kills, first_strike, deaths, fled, replace(lot, knacks=knacks))


def suffer(lot: Lot, size: int, attack: int) -> tuple[int, Lot]:
    """Deaths are the attack over the mob's HP, rounded down. The remainder carries."""
    if not attack:
        return 0, lot
    deaths, remainder = divmod(attack + lot.remainder, lot.hp)
    deaths = min(deaths, size)
    return deaths, replace(lot, fallen=lot.fallen + deaths, remainder=remainder)


def wound(board: Board, lot: Lot, square: int, damage: int) -> Lot:
    """A monster keeps its wounds. One that falls leaves its XP and gold."""
    monster, wounds = board.monsters[square], dict(lot.wounds)
    total = wounds.pop(square, 0) + damage
    if total >= monster.hp:
        spoils = {"xp": lot.xp + monster.xp, "gold": lot.gold + monster.gold}
        lot = replace(lot, cleared=lot.cleared | board.bits[square], **spoils)
    elif total > 0:
        wounds[square] = total
    return replace(lot, wounds=tuple(sorted(wounds.items())))


def sentry_fire(board: Board, lot: Lot, square: int) -> int:
    posts = (post for post in board.watched.get(square, ()) if not lot.cleared & board.bits[post])
    return sum(board.monsters[post].abilities.sentry for post in posts)
