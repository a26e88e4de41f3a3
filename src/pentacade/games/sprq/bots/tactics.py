"""Ways to fight. They see only what a player sees: the status, the actions and the shops."""

from collections.abc import Callable
from math import inf

from pentacade.engine.view import Reply
from pentacade.games.sprq.schema.pack import SprqPack

_WORTH_A_FIGHT = 4
"""Rounds."""


class Situation:
    """One turn of a fight, as the screen shows it."""

    def __init__(self, pack: SprqPack, reply: Reply) -> None:
        status = reply.view.status
        self.pack = pack
        self.hp, self.max_hp, self.sp = status["hp"], status["max_hp"], status["sp"]
        self.max_sp = status["max_sp"]
        self.foe, self.next = status["foe"], status["foe"]["next"]
        self.legal = {action.command for action in reply.actions}
        self.forecast: dict[str, int] = self.foe["forecast"]
        self.items = {
            command: item
            for item in pack.items.values()
            if (command := f"use {item.name}") in self.forecast
        }
        self.attacks = [command for command in self.forecast if command not in self.items]
        self.incoming = self.next["damage"] + self.foe["flood"]

    def hardest(self, commands: list[str]) -> str:
        """The blow that deals most. Among those that finish the fight, the first and cheapest."""
        return max(commands, key=lambda c: min(self.forecast[c], self.foe["hp"]), default="wait")

    def damage(self, command: str) -> int:
        return self.forecast.get(command, 0)

    def first_aid(self) -> str | None:
        """The best cure, once HP is low enough that this turn or the next could be the last."""
        missing = self.max_hp - self.hp
        cures = {command: min(item.hp, missing) for command, item in self.items.items() if item.hp}
        if "heal" in self.legal:
            cures["heal"] = missing
        cure = max(cures, key=cures.__getitem__, default=None)
        in_danger = self.hp <= self.incoming or self.hp - self.incoming <= self.max_hp // 4
        return cure if cure and in_danger and cures[cure] > self.incoming // 2 else None

    def soup(self) -> str | None:
        soups = [command for command, item in self.items.items() if item.sp]
        cheapest = min(soups, key=lambda command: self.items[command].cost, default=None)
        return cheapest if self.sp < self.max_sp else None


Tactic = Callable[[Situation], str]


def brawl(now: Situation) -> str:
    """Only attacks and heals, but does both as well as it can: strong attacks, soup and all."""
    blow = now.hardest(now.attacks)
    if now.damage(blow) >= now.foe["hp"]:
        return blow
    out_of_sp = now.attacks == ["attack"] and now.sp < now.max_sp // 2
    return now.first_aid() or (out_of_sp and now.soup()) or blow


def follow_clues(now: Situation) -> str:
    """Hits weaknesses, blocks what is announced, and reads the forecast."""
    if not now.foe["boss"] and now.hp > now.max_hp // 2:
        return brawl(now)  # Items are for bosses.
    weapons = [command for command, item in now.items.items() if item.kind != "healing"]
    weak_points = [command for command in weapons if now.items[command].name in now.foe["weak_to"]]
    blow = now.hardest([*now.attacks, *weapons])
    if now.damage(blow) >= now.foe["hp"] or 0 < now.next["interrupt"] <= now.damage(blow):
        return blow
    if guard := _guard(now):
        return guard
    if cure := now.first_aid():
        return cure
    blow = now.hardest([*now.attacks, *(c for c in weapons if now.items[c].is_powerup)])
    sting = now.hardest(weak_points)
    if now.damage(sting) > 0 and now.damage(sting) * 5 > now.damage(blow):
        return sting  # Worth more than its damage, since a weakness also sets the boss back.
    soup = now.soup()
    if (
        soup
        and now.damage(soup) >= 0
        and (now.sp < now.pack.figures.block_sp or now.damage(blow) <= 1)
    ):
        return soup
    return blow if now.damage(blow) > 0 else "wait"


def throw_things(now: Situation) -> str:
    """For a mode with no attacks. It runs from a fight that it hasn't the means to finish."""
    blow = now.hardest(list(now.items))
    if now.damage(blow) >= now.foe["hp"]:
        return blow
    rounds = now.foe["hp"] / now.damage(blow) if now.damage(blow) else inf
    return blow if rounds <= _WORTH_A_FIGHT else "flee"


def _guard(now: Situation) -> str | None:
    heavy = now.next["announced"] and now.next["damage"] * 3 >= now.max_hp
    survivable = now.hp > now.next["damage"] // 2 + now.foe["flood"]
    if not (survivable and (heavy or now.next["snatch"])):
        return None
    shields = [command for command, item in now.items.items() if item.power == "block"]
    return next((command for command in (*shields, "block") if command in now.legal), None)
