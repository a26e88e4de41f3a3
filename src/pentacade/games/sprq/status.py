"""The screen as figures, for a program that plays. docs/reference.md lists the keys."""

from typing import Any

from pentacade.games.sprq import actions, pockets, quest
from pentacade.games.sprq.classic import delay, pressure
from pentacade.games.sprq.coop import parties, trading
from pentacade.games.sprq.foes import Fight
from pentacade.games.sprq.randomizer import runs
from pentacade.games.sprq.turn import Turn


def status(turn: Turn) -> dict[str, Any]:
    hero = turn.hero
    return {
        "room": turn.room.name,
        "region": turn.region.name,
        "mode": turn.mode.name,
        "level": hero.level,
        "xp": hero.xp,
        "level_points": hero.points,
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "sp": hero.sp,
        "max_sp": hero.max_sp,
        "attack": hero.attack,
        "defence": hero.defence,
        "money": hero.money,
        "inventory": {item.name: count for item, count in turn.pack.contents(hero.inventory)},
        "capacity": pockets.capacity(turn),
        "in_battle": turn.battle is not None,
        "foe": _foe(Fight(turn)) if turn.battle else None,
        "bosses_beaten": quest.bosses_beaten(turn),
        "outcome": _outcome(turn),
        **_of_the_mode(turn),
    }


def _outcome(turn: Turn) -> str:
    """That of a run stands until the next begins."""
    if turn.hero.run and (last := turn.hero.run.last):
        return "won" if last.won else "over"
    return "won" if turn.hero.won else "playing"


def _of_the_mode(turn: Turn) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if turn.mode.boss_delay:
        approach = turn.hero.approach if delay.looming(turn) else None
        found["bosses_looming"] = approach.copies if approach else 0
    if turn.mode.party:
        found["party"] = [mate.player.name for mate in parties.mates(turn)]
        found["trade"] = turn.hero.terms if trading.partner(turn) else None
    if run := turn.hero.run:
        found["seed"], found["minutes"] = run.seed, run.minutes
        found["score"] = run.last.score if run.last else runs.score(turn)
        found["ends_at"] = run.ends_at and run.ends_at.isoformat(timespec="seconds")
    return found


def _foe(fight: Fight) -> dict[str, Any]:
    move, battle = fight.intent, fight.battle
    return {
        "name": fight.foe.name,
        "boss": battle.is_boss,
        "hp": battle.hp,
        "max_hp": fight.max_hp,
        "copies": battle.copies,
        "pressure": pressure.steps(fight.turn, battle),
        "flood": battle.flood,
        "weak_to": [fight.turn.pack.items[item].name for item in fight.known_weak_to],
        "your_move": fight.fighter.stand is None,
        "next": {
            "name": move.name,
            "damage": fight.threat,
            "announced": move.tell is not None,
            "interrupt": fight.interrupt,
            "snatch": move.snatch,
        },
        "forecast": {
            command: -blow.damage if blow.mirrored else blow.damage
            for command, blow in actions.blows(fight).items()
        },
    }
