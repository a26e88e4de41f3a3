"""Every command that would be accepted now."""

from collections.abc import Iterator

from pentacade.engine.view import Action
from pentacade.games.turkey import perks, results, tipping, watching
from pentacade.games.turkey.dials import dials
from pentacade.games.turkey.meeting import pool
from pentacade.games.turkey.turn import Turn
from pentacade.games.turkey.watching import PACES, Screen


def actions(turn: Turn) -> list[Action]:
    screen = watching.on_screen(turn)
    groups = (_racing, _in_the_crowd, _stable, _notices)
    return [action for group in groups for action in group(turn, screen)]


def _action(command: str, group: str, *, featured: bool = False) -> Action:
    return Action(command, command, group, featured=featured)


def _racing(turn: Turn, screen: Screen | None) -> Iterator[Action]:
    turkey, is_free = turn.turkey, not screen or screen.is_over
    if controlled := watching.under_control(turn):
        if controlled.playback.pace < PACES[-1]:
            yield _action("faster", "Racing", featured=True)
        if controlled.playback.pace > PACES[0]:
            yield _action("slower", "Racing", featured=True)
    if controlled or (turn.is_alone and turkey.racing_in):
        yield _action("skip", "Racing", featured=True)
    if not pool.objection(turn):
        yield _action("queue", "Racing", featured=True)
    if turkey.is_queued:
        yield _action("leave", "Racing", featured=True)
    for number in turn.meeting.running:
        if not (screen and screen.heat.number == number):
            yield _action(f"watch {number}", "Racing", featured=True)
    if not turkey.racing_in:
        yield _action("practice", "Racing", featured=is_free)
    if screen and screen.is_over and results.can_be_replayed(turn, screen.heat):
        yield _action(f"replay {screen.heat.number}", "Racing", featured=True)


def _in_the_crowd(turn: Turn, screen: Screen | None) -> Iterator[Action]:
    if screen and not screen.is_over and not turn.player.silenced:
        yield _action("cheer", "Company", featured=True)
        yield _action("boo", "Company")
    if not tipping.objection(turn, screen):
        yield _action("tip", "Company", featured=True)


def _stable(turn: Turn, screen: Screen | None) -> Iterator[Action]:
    if screen:
        yield _action("stable", "Stable", featured=True)
    yield _action("perks", "Stable", featured=not screen or screen.is_over)
    yield _action("plumage", "Stable", featured=not screen)
    yield _action("stats", "Stable")
    for perk in turn.pack.perks.values():
        if verb := perks.next_step(turn, perk):
            yield _action(f"{verb} {perk.name}", "Perks")
    for dial in () if screen else dials(turn).dials:
        yield from (_action(command, "Stats") for command in (dial.less, dial.more) if command)


def _notices(turn: Turn, screen: Screen | None) -> Iterator[Action]:
    if screen:
        yield _action("field", "Notices", featured=not screen.is_over)
    yield _action("birds", "Notices", featured=not screen)
    yield _action("standings", "Notices", featured=not turn.is_alone)
    yield _action("results", "Notices", featured=not screen and turn.meeting.last_race > 0)
    yield from (
        _action(command, "Notices") for command in ("form", "rivals", "schedule", "goal", "look")
    )
