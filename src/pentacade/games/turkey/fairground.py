"""Coming to the fair, looking round it, and the other people there."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.view import Span, Table
from pentacade.games.turkey import perks, records, results, stable, watching
from pentacade.games.turkey.documents import Turkey
from pentacade.games.turkey.meeting import pool
from pentacade.games.turkey.race.entrant import Stats
from pentacade.games.turkey.turn import FAIRGROUND, Turn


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
    _check_the_gate(turn)
    if _join_the_crowd(turn):
        return
    screen = watching.on_screen(turn)
    _look_round(turn)
    form = turn.turkey.form
    if screen and screen.is_live and form and form[0].race == screen.heat.number:
        results.tell_pay(turn, form[0])


def look(turn: Turn, order: Order) -> None:
    if order.picks:
        records.examine(turn, order)
    else:
        _look_round(turn)


def say(turn: Turn, order: Order) -> None:
    if not order.text:
        raise Refusal("Say what? As in `say run, you casserole`.")
    turn.chat(FAIRGROUND, order.text)


def who(turn: Turn, order: Order) -> None:
    rows = [
        (Span(other.name, "player"), Span(turkey.name, "player"), Span(state(turkey), "faint"))
        for other in turn.others()
        if (turkey := turn.turkey_of(other.id))
    ]
    turn.log.append(Table("Also at the fair", rows, "Nobody but the house birds."))


def state(turkey: Turkey) -> str:
    return "racing" if turkey.racing_in else "queued" if turkey.is_queued else "idle"


def hint(turn: Turn, order: Order) -> None:
    turkey = turn.turkey
    if turkey.racing_in:
        turn.say("There is nothing to do now but `watch`, and `say` encouraging things.")
    elif turkey.is_queued:
        turn.say("While you wait you can `practice`, or size up the house `birds`.")
    elif any(perks.next_step(turn, perk) == "buy" for perk in turn.pack.perks.values()):
        turn.say("You can afford one of the `perks`, and any is worth more than a stat point.")
    elif turkey.stats.spent < turn.pack.stable.budget:
        turn.say("You have points to spend, and every stat helps. See `stats`.")
    elif turkey.stats == Stats():
        turn.say(
            "A stat gives most for its first points. Flight, wing speed and grace work together, "
            "and so do speed and endurance. Or `copy` one of the house `birds`."
        )
    else:
        turn.say("`queue`. Even last place pays a CluckBuck, and CluckBucks buy `perks`.")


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
