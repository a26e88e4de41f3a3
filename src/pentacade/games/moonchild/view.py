"""The screen: the stage, the side panel and the status."""

from typing import Any

from pentacade.engine.adventure.inventory import label
from pentacade.engine.prose import counted, separated
from pentacade.engine.view import Block, Meter, Meters, Picture, Prose, Span, Table, View
from pentacade.games.moonchild import actions, crew, maps, stats, story
from pentacade.games.moonchild.battle import meeting
from pentacade.games.moonchild.battle.blows import FOE, TED
from pentacade.games.moonchild.battle.fight import Fight
from pentacade.games.moonchild.documents import Statuses
from pentacade.games.moonchild.turn import Turn


def view(turn: Turn) -> View:
    ted, planet = turn.ted, turn.planet
    fight = Fight(turn) if ted.battle else None
    back = f"{len(crew.members(turn))}/{len(turn.pack.roadies)}"
    rank = (
        Span(f"Lv {turn.level}{'+' if stats.points(turn) else ''}", "title"),
        Span(f" {ted.floyds:,} F", "good"),
        Span(f" Crew {back}"),
    )
    return View(
        title=turn.room.name,
        summary=f"{'Won' if ted.won else planet.name} · level {turn.level} · {back} roadies",
        status=_status(turn, fight),
        stage=_arena(fight) if fight else _scene(turn),
        side=(_meters(turn), Prose(rank, tight=True), maps.planet_map(turn), _pockets(turn)),
        spoken=[_next_move(fight)] if fight and not fight.intent.tell else (),
        music=("boss" if fight.boss else "battle") if fight else planet.id,
        place=ted.room,
    )


def _scene(turn: Turn) -> list[Block]:
    """The level-up screen, for as long as there are points to spend."""
    if points := stats.points(turn):
        return [stats.cards(turn, f"Level {turn.level}: {counted(points, 'point')} to raise")]
    return [Picture(turn.planet.art, backdrop=True)] if turn.planet.art else []


def _meters(turn: Turn) -> Meters:
    ted, now, levels = turn.ted, turn.maximum, turn.pack.figures.levels
    meters = [
        Meter(TED, "HP", ted.hp, now.hp, "good" if 3 * ted.hp > now.hp else "bad"),
        Meter("mp", "MP", ted.mp, now.mp, "title"),
    ]
    if turn.level < len(levels):
        meters.append(Meter("xp", "XP", ted.xp - now.xp, levels[turn.level].xp - now.xp, "place"))
    return Meters(meters)


def _pockets(turn: Turn) -> Table:
    """What could help now: snacks in a fight, and otherwise key items first. Never gear."""
    carried = turn.pack.contents(turn.ted.inventory)
    kinds = ("snack",) if turn.ted.battle else ("key", "snack", "curio")
    carried = [stack for kind in kinds for stack in carried if stack[0].kind == kind]
    return Table("Pockets", [(Span(label(*stack), "thing"),) for stack in carried], "Fluff.")


def _arena(fight: Fight) -> list[Block]:
    foe, battle = fight.foe, fight.battle
    blocks: list[Block] = [Picture(foe.art)] if foe.art else []
    blocks += [
        Prose((Span(fight.name, "title"), Span(f" rating {battle.rating}", "faint"))),
        Meters((Meter(FOE, "HP", battle.hp, fight.max_hp, "bad"),)),
        _next_move(fight),
    ]
    for whose, statuses in (("It is: ", battle.on_foe), ("You are: ", battle.on_ted)):
        if spans := _statuses(fight, statuses):
            blocks.append(Prose((Span(whose, "faint"), *separated(spans)), tight=True))
    if boss := fight.boss:
        groove = f" Now {fight.groove}%." if boss.groove else ""
        blocks.append(Prose((Span(boss.trait + groove, "faint"),), tight=True))
    return blocks


def _next_move(fight: Fight) -> Prose:
    move = fight.intent
    outlook = f"{move.name} ({', '.join(meeting.forecast(fight))})"
    return Prose(
        (Span("Next: ", "faint"), Span(outlook, "warning" if move.tell else "plain")), True
    )


def _statuses(fight: Fight, held: Statuses) -> list[Span]:
    known = fight.turn.pack.statuses.items()
    return [Span(f"{status.name} {held[id]}", "thing") for id, status in known if id in held]


def _status(turn: Turn, fight: Fight | None) -> dict[str, Any]:
    ted = turn.ted
    return {
        "room": turn.room.name,
        "planet": turn.planet.name,
        "level": turn.level,
        "xp": ted.xp,
        "hp": ted.hp,
        "max_hp": turn.maximum.hp,
        "mp": ted.mp,
        "max_mp": turn.maximum.mp,
        "stat_points": stats.points(turn),
        **{str(stat): value for stat, value in stats.with_gear(turn).items()},
        "floyds": ted.floyds,
        "inventory": {item.name: count for item, count in turn.pack.contents(ted.inventory)},
        "roadies": [roadie.name for roadie in crew.members(turn)],
        "paid": [roadie.name for roadie in crew.members(turn) if roadie.id in ted.paid],
        "applause": story.applause(turn),
        "in_battle": fight is not None,
        "foe": _foe_status(fight) if fight else None,
        "outcome": "won" if ted.won else "playing",
    }


def _foe_status(fight: Fight) -> dict[str, Any]:
    """The arena, as figures."""
    move, battle = fight.intent, fight.battle
    return {
        "name": fight.foe.name,
        "boss": battle.is_boss,
        "rating": battle.rating,
        "hp": battle.hp,
        "max_hp": fight.max_hp,
        "statuses": sorted(battle.on_foe),
        "your_statuses": sorted(battle.on_ted),
        "next": {
            "name": move.name,
            "damage": fight.threat,
            "heals": fight.max_hp * move.heals // 100,
            "announced": move.tell is not None,
            "slow": move.slow,
            "broken_by": fight.damage_to_break,
            "backfire": fight.odds if move.gamble else 0,
        },
        "forecast": actions.forecasts(fight),
    }
