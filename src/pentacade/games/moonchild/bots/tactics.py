"""Ways of fighting. Each sees only the reply, as a player does, and knows what `moves` tells."""

from collections.abc import Callable

from pentacade.engine.view import Reply
from pentacade.games.moonchild.schema.fighting import Trick
from pentacade.games.moonchild.schema.pack import MoonchildPack

Tactic = Callable[[MoonchildPack, Reply], str]

_HEAVY = 0.16
"""A hit worth a round's blocking, as a share of max HP."""
_HURT = 0.45


def hold_attack(pack: MoonchildPack, reply: Reply) -> str:
    return "attack"


def give_up(pack: MoonchildPack, reply: Reply) -> str:
    return "wait"


def read_the_foe(pack: MoonchildPack, reply: Reply) -> str:
    """Finish it if it can be finished; answer what is announced; heal when hurt; else hit hard."""
    status = reply.view.status
    foe, coming = status["foe"], status["foe"]["next"]
    forecast: dict[str, int] = foe["forecast"]
    hurt = status["hp"] < _HURT * status["max_hp"]
    tricks = _tricks(pack, reply)
    moves = [command for command in forecast if not command.startswith("use ")]
    hardest = max(moves, key=forecast.__getitem__)

    def first(test: Callable[[Trick], object], among: str = "") -> str | None:
        fitting = (it for it, trick in tricks.items() if it.startswith(among) and test(trick))
        return next(fitting, None)

    if forecast[hardest] >= foe["hp"]:
        return "attack" if forecast["attack"] >= foe["hp"] else hardest
    if foe["boss"] and hurt and (cue := first(lambda trick: trick.heals, "cue ")):
        return cue
    if 0 < coming["broken_by"] <= forecast[hardest]:
        return hardest
    is_heavy = coming["damage"] * (100 - coming["backfire"]) / 100 >= _HEAVY * status["max_hp"]
    if coming["slow"] and (is_heavy or coming["heals"]):
        interrupters = (it for it in moves if tricks[it].interrupts)
        if (interrupter := next(interrupters, None)) and coming["damage"] < status["hp"]:
            return interrupter
    if is_heavy and coming["announced"]:
        return "block"
    if hurt and (cure := first(lambda trick: trick.heals)):
        return cure
    is_worth_it = forecast[hardest] > 2 * forecast["attack"]
    is_saving = foe["boss"] and status["mp"] < 0.6 * status["max_mp"] and not is_worth_it
    return "attack" if is_saving else hardest


def _tricks(pack: MoonchildPack, reply: Reply) -> dict[str, Trick]:
    """By command, those that are on offer: moves, then snacks, then cues."""
    known: dict[str, Trick] = {"attack": pack.attack}
    known |= {move.name: move for move in pack.moves.values()}
    known |= {f"use {item.name}": item.does for item in pack.items.values() if item.does}
    known |= {f"cue {roadie.name}": roadie.cue for roadie in pack.roadies.values()}
    offered = {action.command for action in reply.actions}
    return {command: trick for command, trick in known.items() if command in offered}
