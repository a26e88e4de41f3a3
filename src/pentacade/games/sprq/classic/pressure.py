"""The pressure gauge: a foe hits harder for the time that the player takes."""

from datetime import datetime, timedelta

from pentacade.games.sprq.documents import Battle
from pentacade.games.sprq.turn import Turn


def is_timed(turn: Turn) -> bool:
    return turn.player.is_live and not turn.hero.counts_turns


def steps(turn: Turn, battle: Battle) -> int:
    if not (gauge := turn.mode.pressure):
        return 0
    if battle.since and is_timed(turn):
        taken = (turn.now - battle.since) // timedelta(seconds=gauge.seconds)
        return max(0, min(gauge.steps, taken))
    return min(gauge.steps, battle.rounds)


def percent(turn: Turn, battle: Battle) -> int:
    """Of the foe's usual damage."""
    gauge = turn.mode.pressure
    return 100 + (gauge.percent * steps(turn, battle) if gauge else 0)


def next_step(turn: Turn, battle: Battle) -> datetime | None:
    gauge, reached = turn.mode.pressure, steps(turn, battle)
    if gauge and battle.since and is_timed(turn) and reached < gauge.steps:
        return battle.since + timedelta(seconds=gauge.seconds * (reached + 1))
    return None


def start_the_clock(turn: Turn, battle: Battle) -> None:
    """As the foe shows its next move."""
    if turn.mode.pressure:
        battle.since = turn.now if is_timed(turn) else None


def end_round(turn: Turn, battle: Battle) -> None:
    if turn.mode.pressure:
        battle.rounds += 1


def forgive_absence(turn: Turn) -> None:
    if (battle := turn.battle) and battle.since:
        battle.since, battle.rounds = turn.now, 0
