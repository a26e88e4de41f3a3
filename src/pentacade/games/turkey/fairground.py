"""Coming to the fair, and looking round it."""

from pentacade.engine.commands import Order
from pentacade.games.turkey import examining, results, stable, watching
from pentacade.games.turkey.documents import Turkey
from pentacade.games.turkey.meeting import pool, seasons
from pentacade.games.turkey.turn import Turn


def start(turn: Turn) -> None:
    pack = turn.pack
    name, plumage = turn.dice.pick(pack.stable.names), turn.dice.pick(list(pack.plumages))
    turn.put(turn.player.id, Turkey(name, plumage))
    turn.narrate(pack.stable.welcome)
    turn.say(
        "Yours is called ",
        turn.bird,
        ", until you `name` it better. `queue` enters it as it is. Or first move some points, "
        "as in `set focus 3 speed 7`, and `practice`.",
    )
    _check_the_gate(turn)
    _join_the_crowd(turn)


def arrive(turn: Turn) -> None:
    turn.say("Welcome back to the fair.", tone="faint")
    seasons.break_the_news(turn)
    _check_the_gate(turn)
    if _join_the_crowd(turn):
        return
    screen = watching.on_screen(turn)
    _look_round(turn)
    form = turn.turkey.form
    if screen and screen.is_live and form and form[0].race == screen.heat.number:
        results.tell_outing(turn, form[0])


def look(turn: Turn, order: Order) -> None:
    if order.picks:
        examining.examine(turn, order)
    else:
        _look_round(turn)


def wait(turn: Turn, order: Order) -> None:
    if watching.under_control(turn):
        turn.say("The race runs by itself. If it drags, go `faster`, or `skip`.")
    elif turn.is_alone and not turn.turkey.racing_in:
        turn.say("Nothing will happen until you `queue`. Your turkey is fine with that.")
    else:
        _look_round(turn)


def _check_the_gate(turn: Turn) -> None:
    """The host may have changed the hours since its timer was set."""
    if not turn.is_alone:
        pool.open_gate(turn)


def _look_round(turn: Turn) -> None:
    if screen := watching.on_screen(turn):
        watching.describe(turn, screen)
        return
    stable.describe(turn)
    if not turn.is_alone and (countdown := pool.countdown(turn)):
        turn.log.append(countdown)


def _join_the_crowd(turn: Turn) -> bool:
    """Someone who comes during a race sees it, unless they have turned to something else."""
    screen, running = watching.on_screen(turn), turn.meeting.running
    is_busy = screen and not screen.is_over
    if is_busy or not running or running[-1] <= turn.turkey.passed_over:
        return False
    if heat := turn.heat(turn.turkey.racing_in or running[-1]):
        watching.join(turn, heat)
    return True
