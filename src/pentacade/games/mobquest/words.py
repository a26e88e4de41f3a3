"""A stage in words: what things are, and what a step would do."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Prose, Span
from pentacade.games.mobquest.rules import combat
from pentacade.games.mobquest.rules.board import Board, Group, Loot
from pentacade.games.mobquest.rules.moving import Step
from pentacade.games.mobquest.rules.state import Lot, State
from pentacade.games.mobquest.schema.catalogue import Ability, Boon, HeroClass, Monster

_HEADINGS = {direction: Span(f"{direction.title()}: ", "faint") for direction in STEPS}


def goal(board: Board) -> str:
    wanted = board.stage.goal
    if wanted.size:
        return f"grow to {wanted.size}"
    return f"defeat {_quarry(board, wanted.defeat)}" if wanted.defeat else "reach the flag"


def bonus(board: Board) -> str:
    wanted = board.stage.bonus
    if wanted is None:
        return ""
    parts = (
        wanted.defeat and f"defeat {_quarry(board, wanted.defeat)}",
        wanted.hero and f"recruit the {wanted.hero}",
        wanted.size and f"end with {wanted.size}",
        wanted.gold and f"keep {wanted.gold} gold",
        wanted.turns and f"win by turn {wanted.turns}",
    )
    return listed(part for part in parts if part)


def _quarry(board: Board, monster: str) -> str:
    named = [it for at, it in board.monsters.items() if board.bits[at] & board.bits_of(monster)]
    name = named[0].name
    return f"every {name}" if len(named) > 1 else the(name)


def the(name: str) -> str:
    return name if name[0].isupper() else f"the {name}"


def name_of(board: Board, lot: Lot, square: int) -> str:
    """Whatever is most worth knowing about a square, or nothing if it is plain ground."""
    match board.occupant(square, lot):
        case Group(count, None):
            return counted(count, "villager")
        case Group(count, HeroClass(name=name)):
            return name if count == 1 else f"{name} party of {count}"
        case Loot(gold, item):
            return board.items[item].name if item else f"{gold} gold"
        case Monster(name=name):
            return name
    if square in board.shops:
        return "shop"
    if square in board.destinations:
        return "the flag"
    return board.terrain[square].name if square in board.terrain else ""


def monster_figures(board: Board, lot: Lot, square: int) -> str:
    monster = board.monsters[square]
    powers = [name if name == "ward" else f"{name} {n}" for name, n in monster.abilities.active]
    attack = combat.monster_attack(board, lot, square)
    stats = f"{combat.hp_left(board, lot, square)} HP, atk {attack}, spd {monster.speed}"
    return ", ".join([stats, *powers, *["warded"] * combat.is_warded(board, lot, square)])


def hero_figures(hero: HeroClass) -> str:
    return f"{hero.hp} HP, atk {hero.attack}, spd {hero.speed}, {hero.mp} MP"


def effect(boon: Boon) -> str:
    return (
        f"{boon.text} {boon.uses_mp} MP."
        if isinstance(boon, Ability) and boon.uses_mp
        else boon.text
    )


def forecast(board: Board, state: State, coming: Step) -> str:
    """Exactly what stepping into a monster would do."""
    fought = coming.round
    if fought is None:
        return ""
    left = 0 if fought.kills else combat.hp_left(board, fought.lot, coming.target)
    result = "kill" if fought.kills else f"{left} left"
    lost = state.size - coming.after.size
    cost = "lose everyone" if coming.after.size == 0 else f"lose {lost or 'nobody'}"
    return f"deal {fought.damage} ({result}), {cost}"


def forecast_in_brief(state: State, coming: Step) -> str:
    """KO if the monster would fall, and how many the mob would lose."""
    verdict = "KO" if coming.round and coming.round.kills else "hit"
    return f"{verdict}-{state.size - coming.after.size}"


def surroundings(board: Board, state: State, steps: Mapping[str, Step]) -> list[Prose]:
    """What lies in each direction, as far as the first wall."""
    sights = _sights(board, state.lot.cleared)
    stride = 2 if "vault" in state.lot.knacks else 1
    lines = []
    for direction, squares in board.lines[state.at].items():
        seen = []
        for distance, square in enumerate(squares, start=1):
            if square in sights:
                note = _if_stepped(board, state, steps.get(direction)) if distance == stride else ""
                seen.append(f"{sights[square]} at {distance}{note}")
        seen.append(f"wall at {len(squares) + 1}." if squares else "wall.")
        lines.append(Prose((_HEADINGS[direction], Span(", ".join(seen))), tight=True))
    return lines


@lru_cache(maxsize=256)
def _sights(board: Board, cleared: int) -> dict[int, str]:
    lot = replace(board.start.lot, cleared=cleared)
    sights = {}
    for square in {
        *board.occupants,
        *board.terrain,
        *board.shops,
        *board.destinations,
        *board.watched,
    }:
        danger = "a sentry's line" if combat.sentry_fire(board, lot, square) else ""
        if sight := " in ".join(filter(None, (name_of(board, lot, square), danger))):
            sights[square] = sight
    return sights


def _if_stepped(board: Board, state: State, coming: Step | None) -> str:
    if coming is None:
        return " [can't enter]"
    return f" [{forecast(board, state, coming)}]" if coming.round else ""


def bearing(board: Board, origin: int, square: int) -> str:
    """As in "2 north, 3 east"."""
    (y, x), (to_y, to_x) = divmod(origin, board.width), divmod(square, board.width)
    legs = ((to_y - y, "south", "north"), (to_x - x, "east", "west"))
    return ", ".join(f"{abs(by)} {on if by > 0 else back}" for by, on, back in legs if by) or "here"
