"""Which piece goes with each state, and the hour that colours it."""

from pentacade.engine.view import Sound
from pentacade.games.womon import menus
from pentacade.games.womon.schema.ids import PERIODS
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import combat, party

_DAWN, _BLOCK = 4, 8
_NOON = range(10, 14)
_HOURS_IN = {State.PLANNING: 0, State.START: 1, State.REPORT: 7, State.EXPEDITION_REPORT: 7}
"""How far into its block a state comes. Any other is half-way."""


def cue(turn: Turn) -> str:
    """A state's own name, but for the two that have several."""
    if turn.state == State.EVENT:
        return f"{turn.tamer.period}-event"
    if turn.state == State.COMBAT:
        if party.is_hurt(turn, combat.selected(turn)):
            return "urgent"
        if any(party.is_hurt(turn, member) for member in party.members(turn).values()):
            return "foreboding"
    return turn.state.value


def air(turn: Turn) -> str:
    """The period, but that music alone also knows noon."""
    tamer = turn.tamer
    hour = _DAWN + _BLOCK * PERIODS.index(tamer.period) + _HOURS_IN.get(tamer.state, _BLOCK // 2)
    return "noon" if hour in _NOON else tamer.period


def sound(turn: Turn) -> Sound | None:
    if not (tune := turn.pack.tunes.get(cue(turn))):
        return None
    volume = turn.locker.volume
    return Sound(tune.mood, air(turn), volume, f"volume {0 if volume else menus.USUAL_VOLUME}")
