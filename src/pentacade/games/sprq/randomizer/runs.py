"""A run: its seed, its clock and its score. Nothing else of it is kept once it ends."""

from datetime import timedelta

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.game import Board
from pentacade.engine.prose import counted
from pentacade.engine.view import Span, Table
from pentacade.games.sprq import beginning, quest
from pentacade.games.sprq.documents import Run, ScoreSheet
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.schema.modes import LONGEST_RUN, RunRules
from pentacade.games.sprq.turn import Turn

BEST_RUN = Board("run", "Best Randomizer run", "points")
TIME_UP, ABANDONED, WARNING = "run-ends", "run-abandoned", "run-warning"
"""The world's timers, since they must come due while the player is away."""

_WARNINGS = (timedelta(minutes=10), timedelta(minutes=1))
_LARGEST_SEED = 10**9 - 1


def current(turn: Turn) -> Run:
    if not turn.hero.run:
        raise Refusal("That is for the Randomizer. `modes` lists them all.")
    return turn.hero.run


def rules(turn: Turn) -> RunRules:
    assert turn.mode.run
    return turn.mode.run


def is_under_way(turn: Turn) -> bool:
    return bool(turn.mode.run and turn.hero.run and turn.hero.run.ends_at)


def in_a_run(turn: Turn) -> None:
    if not current(turn).ends_at:
        raise Refusal("The run has yet to begin. Take a step, and it will.")


def score(turn: Turn) -> int:
    return turn.hero.money + rules(turn).boss_points * quest.bosses_beaten(turn)


def board(seed: int, minutes: int) -> str:
    return f"run/{seed}/{minutes}"


def _set_timer(turn: Turn, name: str, wait: timedelta | None) -> None:
    turn.set_world_timer(f"{name}/{turn.player.id}", None if wait is None else turn.now + wait)


def tick(turn: Turn) -> None:
    """After each command. The clock starts at the first step."""
    run = turn.hero.run
    if run and turn.hero.won:
        finish(turn, "You have beaten the lot.")
    elif run and run.ends_at and turn.player.is_by_post:
        _keep_watch(turn)
    elif run and not run.ends_at and turn.hero.steps:
        run.ends_at, run.last = turn.now + timedelta(minutes=run.minutes), None
        _set_timer(turn, TIME_UP, run.ends_at - turn.now)
        _plan_a_warning(turn)
        _keep_watch(turn)
        turn.say(
            f"The clock is running. You have {counted(run.minutes, 'minute')}.", tone="warning"
        )


def _time_left(turn: Turn) -> timedelta:
    run = current(turn)
    return run.ends_at - turn.now if run.ends_at else timedelta(minutes=run.minutes)


def _plan_a_warning(turn: Turn) -> None:
    left = _time_left(turn)
    _set_timer(turn, WARNING, next((left - it for it in _WARNINGS if it < left), None))


def tell_the_time(turn: Turn, order: Order | None = None) -> None:
    minutes, seconds = divmod(round(_time_left(turn).total_seconds()), 60)
    turn.say(f"Time left: {minutes}:{seconds:02}. Score: {score(turn):,}.", tone="warning")


def wake(turn: Turn, timer: str) -> None:
    if not is_under_way(turn):
        return
    if timer == WARNING:
        tell_the_time(turn)
        _plan_a_warning(turn)
    elif timer == ABANDONED and turn.is_present:
        _keep_watch(turn)
    else:
        finish(turn, "Time is up." if timer == TIME_UP else "You were away too long.")


def depart(turn: Turn) -> None:
    if is_under_way(turn):
        _set_timer(turn, ABANDONED, None if turn.player.is_by_post else _grace(turn))


def _grace(turn: Turn) -> timedelta:
    return timedelta(seconds=rules(turn).grace)


def _keep_watch(turn: Turn) -> None:
    """A process that is killed says no goodbye, so a shared world looks now and then."""
    _set_timer(turn, ABANDONED, None if turn.is_alone or turn.player.is_by_post else _grace(turn))


def arrive(turn: Turn) -> None:
    if is_under_way(turn):
        _keep_watch(turn)
    elif turn.hero.run and (last := turn.hero.run.last):
        turn.say(f"Your last run, on seed {last.seed}, scored {last.score:,}.", tone="good")


def retire(turn: Turn, order: Order) -> None:
    finish(turn, "You call it a day.")


def _explain_saving(turn: Turn, order: Order) -> None:
    turn.say("A run can't be put by. It ends when you `quit`, and only its score is kept.")


INSTEAD = {"quit": retire, "save": _explain_saving}
"""What two of every game's commands do during a run."""


def finish(turn: Turn, reason: str) -> None:
    """Score the run, and put a new one in its place."""
    run, hero = current(turn), turn.hero
    bosses = quest.bosses_beaten(turn)
    sheet = ScoreSheet(run.seed, run.minutes, hero.money, bosses, score(turn), hero.won)
    turn.post_score(board(run.seed, run.minutes), sheet.score)
    if run.minutes == rules(turn).minutes:
        turn.post_score(BEST_RUN.id, sheet.score)
    turn.say(reason, tone="title")
    _show(turn, sheet)
    forget(turn)
    beginning.start_over(turn, turn.mode, Run(beginning.new_seed(turn), run.minutes, last=sheet))
    turn.say("The city shuffles itself. A step starts the next run.", tone="faint")


def forget(turn: Turn) -> None:
    if (run := turn.hero.run) and run.ends_at:
        turn.forget_history(run.ends_at - timedelta(minutes=run.minutes))
        for timer in (TIME_UP, ABANDONED, WARNING):
            _set_timer(turn, timer, None)


def _show(turn: Turn, sheet: ScoreSheet) -> None:
    lines = {
        "Money": dollars(sheet.money),
        "Bosses": f"{sheet.bosses} × {rules(turn).boss_points:,}",
        "Score": f"{sheet.score:,}",
    }
    rows = [(Span(name, "faint"), Span(figure, "good")) for name, figure in lines.items()]
    turn.log.append(Table(f"Seed {sheet.seed}, {counted(sheet.minutes, 'minute')}", rows))
    again = f"`seed {sheet.seed}` plays that city again, for you or a friend"
    turn.say(f"{again}, and `records` has its leaderboard.", tone="faint", tight=True)


def _number(order: Order, least: int, most: int, example: str) -> int:
    text = order.text.removesuffix("s").removesuffix("minute").strip()
    if not (text.isascii() and text.isdecimal() and least <= int(text) <= most):
        raise Refusal(f"Give a whole number from {least} to {most:,}, as in `{example}`.")
    return int(text)


def _before_the_start(turn: Turn) -> Run:
    if is_under_way(turn):
        raise Refusal("This run has begun. `retire` from it first.")
    return current(turn)


def set_seed(turn: Turn, order: Order) -> None:
    if order.text:
        minutes = _before_the_start(turn).minutes
        seed = _number(order, 0, _LARGEST_SEED, "seed 1234")
        beginning.start_over(turn, turn.mode, Run(seed, minutes))
    seed = current(turn).seed
    turn.say(f"This city's seed is {seed}. A friend gets the same one with `seed {seed}`.")


def set_limit(turn: Turn, order: Order) -> None:
    run = _before_the_start(turn)
    run.minutes = _number(order, 1, LONGEST_RUN, "limit 20")
    turn.say(f"The run will last {counted(run.minutes, 'minute')}.")


def show_records(turn: Turn) -> None:
    """For the run that has just ended, if there is one."""
    run = current(turn).last or current(turn)
    rows = [
        (Span(f"{rank}.", "faint"), Span(best.name, "player"), Span(f"{best.score:,}"))
        for rank, best in enumerate(turn.top(board(run.seed, run.minutes)), start=1)
    ]
    title = f"Seed {run.seed}, {counted(run.minutes, 'minute')}"
    turn.log.append(Table(title, rows, "Nobody has run it yet."))
