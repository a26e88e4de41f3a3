"""Race night, for those who follow it from outside: the hours, each race, and its result."""

from collections.abc import Iterator
from datetime import timedelta

from pentacade.engine.game import Feature, Programme
from pentacade.engine.prose import prose, separated
from pentacade.engine.view import Block, Link, Span
from pentacade.games.turkey import results
from pentacade.games.turkey.documents import Heat
from pentacade.games.turkey.meeting import hours, pool
from pentacade.games.turkey.race.updates import LANES, UPDATES
from pentacade.games.turkey.show import show_of
from pentacade.games.turkey.turn import FAIRGROUND, Turn

_RACES_RECALLED = 5
_NEWS_FOR = timedelta(minutes=15)
_REMARKS = 3
_REMARKS_LAST = 8
"""Updates."""


def programme(turn: Turn) -> Programme:
    meeting = turn.meeting
    latest = range(max(1, meeting.last_race + 1 - _RACES_RECALLED), meeting.last_race + 1)
    heats = filter(None, map(turn.heat, sorted({*latest, *meeting.running})))
    races = [feature for heat in heats for feature in _race(turn, heat)]
    return Programme([*_opening(turn), *races, _next_race(turn)], FAIRGROUND)


def _opening(turn: Turn) -> Iterator[Feature]:
    hosting = turn.pack.hosting
    spell = hours.spell_at(hosting, turn.now)
    # Hours that never close have no opening, even if they were written as a window.
    is_news = timedelta() <= turn.now - spell.opens < _NEWS_FOR
    if spell != hours.FOR_EVER and is_news:
        closing = f"The gates are open until {hours.wall_clock(hosting, spell.closes)}. "
        words = prose(Span(closing), "`queue` your turkey.")
        yield Feature(f"open/{spell.opens.timestamp():.0f}", "Race night", [words])


def _next_race(turn: Turn) -> Feature:
    """It becomes the race itself, once that is off."""
    number, waiting = turn.meeting.last_race + 1, list(pool.waiting(turn).values())[:LANES]
    names = separated(Span(turkey.name, "player") for turkey in waiting) or [Span("nobody")]
    blocks: list[Block] = [prose(f"In the pool, {len(waiting)} of {LANES}: ", *names, ".")]
    blocks += filter(None, [pool.countdown(turn)])
    return Feature(f"race/{number}", f"Race {number}", blocks, is_news=bool(waiting))


def _race(turn: Turn, heat: Heat) -> Iterator[Feature]:
    title = results.title(heat)
    if not heat.result:
        show, update = show_of(turn, heat), min(UPDATES - 1, heat.playback.update_at(turn.now))
        remarks = show.remarks(max(0, update - _REMARKS_LAST), update)[-_REMARKS:]
        yield Feature(f"race/{heat.number}", title, [show.track(update), *remarks])
    elif turn.now - heat.playback.time_of(UPDATES) < _NEWS_FOR:
        if results.can_be_replayed(turn, heat):
            finish = [show_of(turn, heat).track(UPDATES)]
            yield Feature(f"race/{heat.number}", title, finish, is_news=False)
        again = Link("Watch it again", f"replay {heat.number}")
        result: list[Block] = [results.table(turn, heat), again]
        yield Feature(f"result/{heat.number}", f"{title} is over", result)
