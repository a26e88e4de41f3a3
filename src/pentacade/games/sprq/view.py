"""The screen: the stage, the side panel and the status."""

from typing import Any

from pentacade.engine.adventure import inventory
from pentacade.engine.prose import capitalised, listed
from pentacade.engine.view import Block, Meter, Meters, Picture, Prose, Span, Table, View
from pentacade.games.sprq import actions, maps, pockets, quest
from pentacade.games.sprq.foes import Fight
from pentacade.games.sprq.turn import Turn


def view(turn: Turn) -> View:
    hero, room, region = turn.hero, turn.room, turn.region
    fight = Fight(turn) if hero.battle else None
    carried = turn.pack.contents(hero.inventory)
    capacity, beaten = pockets.capacity(turn), quest.bosses_beaten(turn)
    progress = f"{beaten}/{len(turn.pack.lairs)}"
    status: dict[str, Any] = {
        "room": room.name,
        "region": region.name,
        "mode": hero.mode,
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
        "inventory": {item.name: count for item, count in carried},
        "capacity": capacity,
        "in_battle": fight is not None,
        "foe": _foe_status(fight) if fight else None,
        "bosses_beaten": beaten,
        "outcome": "won" if hero.won else "playing",
    }
    meters = (
        Meter("hero", "HP", hero.hp, hero.max_hp, "good" if hero.hp * 3 > hero.max_hp else "bad"),
        Meter("soup", "SP", hero.sp, hero.max_sp, "title"),
        Meter("xp", "XP", hero.xp, turn.pack.figures.xp_per_level, "place"),
    )
    standing = (
        Span(f"Lv {hero.level}{'+' if hero.points else ''}", "title"),
        Span(f" ${hero.money}", "good"),
        Span(f" Bosses {progress}"),
    )
    items = [(Span(inventory.label(*stack), "thing"),) for stack in carried]
    bag = Table(f"Carrying {pockets.load(turn, hero.inventory)}/{capacity}", items, "Nothing yet.")
    scenery = [Picture(region.art, backdrop=True)] if region.art else []
    return View(
        title=room.name,
        summary=f"{'Won' if hero.won else region.name} · level {hero.level} · {progress} bosses",
        status=status,
        stage=_arena(fight) if fight else scenery,
        side=(Meters(meters), Prose(standing, tight=True), maps.whereabouts(turn), bag),
        music=("boss" if fight.battle.is_boss else "battle") if fight else region.id,
        place=room.id,
    )


def _arena(fight: Fight) -> list[Block]:
    foe, move = fight.foe, fight.intent
    blocks: list[Block] = [Picture(foe.art)] if foe.art else []
    blocks += [
        Prose((Span(capitalised(foe.name), "title"),)),
        Meters((Meter("foe", "HP", fight.battle.hp, foe.hp, "bad"),)),
        Prose(
            (
                Span("Next: ", "faint"),
                Span(move.name, "warning" if move.tell else "plain"),
                Span(f" ({', '.join(fight.forecast())})", "warning" if move.tell else "plain"),
            ),
            tight=True,
        ),
    ]
    if weak_to := _weak_to(fight):
        blocks.append(Prose((Span("Weak to: ", "faint"), Span(listed(weak_to), "good")), True))
    if traits := fight.traits():
        blocks.append(Prose((Span(capitalised(", ".join(traits)), "faint"),), tight=True))
    return blocks


def _weak_to(fight: Fight) -> list[str]:
    return [fight.turn.pack.items[item].name for item in fight.known_weak_to]


def _foe_status(fight: Fight) -> dict[str, Any]:
    """The arena, as figures."""
    move, battle = fight.intent, fight.battle
    return {
        "name": fight.foe.name,
        "boss": battle.is_boss,
        "hp": battle.hp,
        "max_hp": fight.foe.hp,
        "flood": battle.flood,
        "weak_to": _weak_to(fight),
        "next": {
            "name": move.name,
            "damage": fight.threat,
            "announced": move.tell is not None,
            "interrupt": move.interrupt,
            "snatch": move.snatch,
        },
        "forecast": {
            command: -blow.damage if blow.mirrored else blow.damage
            for command, blow in actions.blows(fight).items()
        },
    }
