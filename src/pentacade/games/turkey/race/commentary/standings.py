"""Stories in the state of the race, as against its events: gaps, duels, comebacks and the end."""

from collections.abc import Sequence

from pentacade.games.turkey.race.commentary.remarks import Filler, Story, length, time_left
from pentacade.games.turkey.race.updates import INCHES_A_YARD, UPDATES, Update

_PHOTO = 10 * INCHES_A_YARD
_NECK_AND_NECK = 25 * INCHES_A_YARD
_TIGHT = 45 * INCHES_A_YARD
_WITHIN_REACH = 30 * INCHES_A_YARD
"""For each update that is left."""
_RUNAWAY = 350 * INCHES_A_YARD
_GAINING = 6 * INCHES_A_YARD
"""Since each of the last three updates, so that a listener has not just heard less."""

_DUEL_UPDATES = 4
_LATE_UPDATES = 6
_SETTLED = 15
"""Before this update, places mean little."""
_COMEBACK_UPDATES = 45


def gap(update: Update, ahead: int, behind: int) -> int:
    return update.birds[ahead].distance - update.birds[behind].distance


def spoken_gap(update: Update, ahead: int, behind: int) -> str:
    """It agrees with the two distances as they are shown."""
    inches = gap(update, ahead, behind)
    shown = update.birds[ahead].yards - update.birds[behind].yards
    return length(inches if inches < INCHES_A_YARD else shown * INCHES_A_YARD)


def positions(update: Update, topic: str = "positions") -> Story | None:
    racing = update.racing
    fillers: dict[str, Filler] = {"left": time_left(update.number)}
    if len(racing) < 2:
        return Story("alone", tuple(racing), fillers) if racing else None
    fillers |= {"gap": spoken_gap(update, *racing[:2]), "chasers": racing[1:], "last": racing[-1:]}
    return Story(topic, tuple(racing[:2]), fillers)


def duel(seen: Sequence[Update]) -> Story | None:
    """The first two have been neck and neck for some time."""
    pair = seen[-1].racing[:2]
    if len(pair) < 2 or seen[-1].number < _SETTLED:
        return None
    close = all(abs(gap(update, *pair)) <= _NECK_AND_NECK for update in seen[-_DUEL_UPDATES:])
    return Story("duel", tuple(pair)) if close else None


def comeback(seen: Sequence[Update]) -> Story | None:
    """A bird that was lately last has just reached the first two, in a field of four or five."""
    racing = seen[-1].racing
    for lane in racing[:2] if len(racing) >= 4 and len(seen) > _SETTLED else ():
        arrived = lane not in seen[-2].racing[:2]
        if arrived and any(
            each.racing[-1] == lane for each in seen[_SETTLED:][-_COMEBACK_UPDATES:]
        ):
            return Story("comeback", (lane,))
    return None


def closing(seen: Sequence[Update]) -> Story | None:
    """How the last seconds stand. The bird to beat may be one that has left the race."""
    now = seen[-1]
    racing, furthest = now.racing, now.order[0]
    if racing and furthest != racing[0]:
        fillers = {"gap": spoken_gap(now, furthest, racing[0]), "left": time_left(now.number)}
        return Story("closing-absent", (furthest, racing[0]), fillers)
    if len(racing) < 2:
        return positions(now)
    margin = gap(now, *racing[:2])
    if margin <= _TIGHT:
        return positions(now, "closing-tight")
    gaining = all(gap(before, *racing[:2]) - margin >= _GAINING for before in seen[-4:-1])
    if margin <= _WITHIN_REACH * (UPDATES - now.number) and gaining:
        return positions(now, "closing-chase")
    return positions(now, "closing-clear")


def finish(seen: Sequence[Update]) -> list[Story]:
    now = seen[-1]
    winner, second = now.order[:2]
    margin = gap(now, winner, second)
    if not now.birds[winner].racing:
        topic = f"won-{now.birds[winner].pose}"
    elif margin <= _PHOTO:
        topic = "won-photo" if margin else "won-tie"
    elif seen[-1 - _LATE_UPDATES].order[0] != winner:
        topic = "won-late"
    else:
        topic = "won-runaway" if margin >= _RUNAWAY else "won"
    figures = {
        "gap": spoken_gap(now, winner, second),
        "distance": length(now.birds[winner].distance),
    }
    places = {"chasers": now.order[1:], "last": now.order[-1:]}
    return [Story(topic, (winner, second), figures), Story("result", (winner,), places)]
