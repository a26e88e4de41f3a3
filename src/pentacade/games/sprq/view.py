"""The screen: the stage and the side panel."""

from collections.abc import Iterator
from datetime import datetime

from pentacade.engine.adventure import inventory
from pentacade.engine.prose import capitalised, counted, listed
from pentacade.engine.view import (
    Block,
    Countdown,
    Meter,
    Meters,
    Picture,
    Prose,
    Span,
    Table,
    Tone,
    View,
)
from pentacade.games.sprq import maps, pockets, quest
from pentacade.games.sprq.classic import delay, pressure
from pentacade.games.sprq.coop import melees, parties, trading
from pentacade.games.sprq.documents import Run
from pentacade.games.sprq.foes import Fight
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.randomizer import runs
from pentacade.games.sprq.schema.foes import Foe
from pentacade.games.sprq.status import status
from pentacade.games.sprq.turn import Turn


def view(turn: Turn) -> View:
    hero, region = turn.hero, turn.region
    fight = Fight(turn) if turn.battle else None
    progress = f"{quest.bosses_beaten(turn)}/{len(turn.pack.lairs)}"
    summary: tuple[str | bool, ...] = (
        turn.mode is not turn.pack.default_mode and turn.mode.name,
        "Won" if hero.won else region.name,
        not turn.mode.fixed_hp and f"level {hero.level}",
        f"{progress} bosses",
    )
    if hero.run and hero.run.last:
        summary = (turn.mode.name, f"the last run scored {hero.run.last.score:,}")
    return View(
        title=turn.room.name,
        summary=" · ".join(part for part in summary if isinstance(part, str)),
        status=status(turn),
        stage=list(_arena(fight) if fight else _scenery(turn)),
        side=(
            *_figures(turn, progress),
            *(_clock(turn, hero.run) if hero.run else _company(turn, fight)),
            maps.whereabouts(turn),
            _bag(turn),
        ),
        music=("boss" if fight.battle.is_boss else "battle") if fight else region.id,
        place=turn.place(),
        changes_at=_next_change(turn, fight),
    )


def _line(*spans: Span) -> Prose:
    return Prose(spans, tight=True)


def _figures(turn: Turn, progress: str) -> tuple[Meters, Prose]:
    hero = turn.hero
    hp = Meter("hero", "HP", hero.hp, hero.max_hp, turn.health_tone)
    standing = Span(dollars(hero.money), "good"), Span(f" Bosses {progress}")
    if turn.mode.fixed_hp:
        return Meters((hp,)), _line(*standing)
    sp = Meter("soup", "SP", hero.sp, hero.max_sp, "title")
    xp = Meter("xp", "XP", hero.xp, turn.pack.figures.xp_per_level, "place")
    level = Span(f"Lv {hero.level}{'+' if hero.points else ''} ", "title")
    return Meters((hp, sp, xp)), _line(level, *standing)


def _bag(turn: Turn) -> Table:
    carried = turn.hero.inventory
    items = [(Span(inventory.label(*stack), "thing"),) for stack in turn.pack.contents(carried)]
    title = f"Carrying {pockets.load(turn, carried)}/{pockets.capacity(turn)}"
    return Table(title, items, "Nothing yet.")


def _clock(turn: Turn, run: Run) -> Iterator[Block]:
    if run.ends_at:
        yield Countdown("Ends", run.ends_at, f"{run.ends_at:%H:%M} UTC")
    else:
        yield _line(Span(f"Limit: {counted(run.minutes, 'minute')}", "warning"))
    yield _line(Span(f"Score {runs.score(turn):,}", "good"), Span(f" Seed {run.seed}", "faint"))


def _company(turn: Turn, fight: Fight | None) -> Iterator[Block]:
    if other := trading.partner(turn):
        yield trading.terms(turn, other)
    if fight and fight.melee and len(fight.melee.fighters) > 1:
        yield melees.line_up(fight)
    elif parties.mates(turn):
        yield parties.roster(turn)


def _next_change(turn: Turn, fight: Fight | None) -> datetime | None:
    if fight:
        return fight.melee.deadline if fight.melee else pressure.next_step(turn, fight.battle)
    return turn.hero.approach.until if turn.hero.approach else None


def _portrait(foe: Foe, copies: int) -> Iterator[Block]:
    if foe.art:
        yield Picture(foe.art)
    yield Prose((Span(capitalised(foe.name) + (f" ×{copies}" if copies > 1 else ""), "title"),))


def _scenery(turn: Turn) -> Iterator[Block]:
    if (boss := delay.looming(turn)) and (approach := turn.hero.approach):
        yield from _portrait(boss, approach.copies)
        turns = counted(approach.due - turn.hero.turns, "turn")
        yield _line(Span(f"Begins in {'a moment' if approach.until else turns}", "warning"))
    elif art := (turn.hero.won and turn.pack.story.won_art) or turn.region.art:
        yield Picture(art, backdrop=True)


def _arena(fight: Fight) -> Iterator[Block]:
    turn, move = fight.turn, fight.intent
    yield from _portrait(fight.foe, fight.battle.copies)
    meters = [Meter("foe", "HP", fight.battle.hp, fight.max_hp, "bad")]
    if gauge := turn.mode.pressure:
        steps = pressure.steps(turn, fight.battle)
        meters.append(Meter("pressure", "Pressure", steps, gauge.steps, "warning"))
    yield Meters(meters)
    tone: Tone = "warning" if move.tell else "plain"
    yield _line(Span("Next: ", "faint"), Span(f"{move.name} ({', '.join(fight.forecast())})", tone))
    if weak_to := [turn.pack.items[item].name for item in fight.known_weak_to]:
        yield _line(Span("Weak to: ", "faint"), Span(listed(weak_to), "good"))
    if traits := fight.traits():
        yield _line(Span(capitalised(", ".join(traits)), "faint"))
