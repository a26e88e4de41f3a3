"""The two screens: the stable, and the track."""

from msgspec.structs import replace

from pentacade.engine.prose import counted
from pentacade.engine.view import Block, Picture, Span, Table, View
from pentacade.games.turkey import results, watching
from pentacade.games.turkey.dials import dials
from pentacade.games.turkey.meeting import pool
from pentacade.games.turkey.race.updates import LANES
from pentacade.games.turkey.schema.pictures import PORTRAIT, plumed
from pentacade.games.turkey.show import show_of
from pentacade.games.turkey.turn import FAIRGROUND, Turn
from pentacade.games.turkey.watching import Screen

_FORM_SHOWN = 5
_POOL_SHOWN = 10


def view(turn: Turn) -> View:
    turkey, screen = turn.turkey, watching.on_screen(turn)
    countdown = None if turn.is_alone else pool.countdown(turn)
    plumage = turn.pack.plumage(turkey.plumage)
    at_home = View(
        title="The stable",
        summary=f"{turkey.name}: {counted(turkey.wins, 'win')} in {counted(turkey.races, 'race')}",
        status={
            "turkey": turkey.name,
            "cluckbucks": turkey.cluckbucks,
            "wins": turkey.wins,
            "races": turkey.races,
            "state": turkey.state,
            "update": _update(turn, screen),
        },
        stage=[Picture(plumed(PORTRAIT, plumage.id)), dials(turn)],
        side=[_record(turn), *([countdown] if countdown else []), *_meeting(turn, screen)],
        place=FAIRGROUND,
        chat="" if turn.is_alone else "say",
        changes_at=countdown.until if countdown else None,
    )
    return _at_the_track(turn, screen, at_home) if screen else at_home


def _at_the_track(turn: Turn, screen: Screen, at_home: View) -> View:
    heat, playback = screen.heat, screen.playback
    notes = (
        results.title(heat),
        "replay" if heat.number and not screen.is_live else "",
        "the finish" if screen.is_over else f"{playback.pace}×" if playback.pace > 1 else "",
    )
    lane = heat.lane_of(turn.player.id)
    return replace(
        at_home,
        title=", ".join(filter(None, notes)),
        stage=[show_of(turn, heat).track(screen.update, playback.pace)],
        own="" if lane is None else str(lane),
        changes_at=at_home.changes_at if screen.is_over else playback.time_of(screen.update + 1),
    )


def _update(turn: Turn, screen: Screen | None) -> int:
    """Of the player's own race while it runs, and otherwise of the one on their screen."""
    if (number := turn.turkey.racing_in) and (heat := turn.heat(number)):
        return heat.playback.update_at(turn.now)
    return screen.update if screen else 0


def _record(turn: Turn) -> Table:
    turkey = turn.turkey
    form = " ".join(results.PLACES[outing.place - 1] for outing in turkey.form[:_FORM_SHOWN])
    facts = (
        ("CluckBucks", Span(str(turkey.cluckbucks), "good")),
        ("Wins", Span(f"{turkey.wins} in {counted(turkey.races, 'race')}")),
        ("Form", Span(form)),
        ("Best", Span(results.in_yards(turkey.best) if turkey.best else "")),
        *(("Perk", Span(perk.name, "thing")) for perk in turn.pack.worn(turkey.worn)),
    )
    return Table(turkey.name, [(Span(label, "faint"), fact) for label, fact in facts if fact.text])


def _meeting(turn: Turn, screen: Screen | None) -> list[Block]:
    tables: list[Block] = []
    if not turn.is_alone:
        waiting = list(pool.waiting(turn).values())
        rows = [(Span(turkey.name, "player"),) for turkey in waiting[:_POOL_SHOWN]]
        tables.append(Table(f"The pool: {len(waiting)} of {LANES}", rows, "Empty. Be the first."))
    shown = screen.heat.number if screen else None
    if running := [number for number in turn.meeting.running if number != shown]:
        tables.append(Table("On now", [(Span(f"watch {n}", "command"),) for n in running]))
    return tables
