"""The notice board: standings, form, rivals, past results and the hours."""

from collections.abc import Sequence

from pentacade.engine.commands import Order
from pentacade.engine.context import Standing
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Span, Table
from pentacade.games.turkey import notes, results, stable
from pentacade.games.turkey.documents import Heat, Rivalry
from pentacade.games.turkey.meeting import hours, pool, seasons
from pentacade.games.turkey.schema.pack import HouseBird
from pentacade.games.turkey.turn import Turn

_RESULTS_SHOWN = 10


def show_standings(turn: Turn, order: Order) -> None:
    if turn.is_alone:
        show_rivals(turn, order)
        turn.say("On a server there are other owners, seasons and a crown.", tone="faint")
        return
    season = seasons.current(turn)
    title = f"{seasons.spoken(season)}, for the crown: {seasons.time_left(turn)}"
    turn.log.append(_ranking(title, turn.top(seasons.board(season))))
    turn.log.append(_ranking("All time", turn.top(seasons.ALL_TIME.id)))
    seasons.tell_champion(turn)


def rivalries(turn: Turn) -> list[tuple[HouseBird, Rivalry]]:
    kept, pack = turn.turkey.rivalries, turn.pack
    return [(it, kept.get(pack.first_id("house", it.id), Rivalry())) for it in pack.house.values()]


def show_rivals(turn: Turn, order: Order) -> None:
    """The bird that gives most trouble comes first."""
    stable.describe(turn)
    met = [(bird, it) for bird, it in rivalries(turn) if it != Rivalry()]
    rows = [
        (
            Span(bird.name, "player"),
            Span(f"{it.ahead}-{it.behind}", "good" if it.ahead > it.behind else "plain"),
            Span("" if it.ahead else "still to beat", "warning"),
        )
        for bird, it in sorted(met, key=lambda pair: pair[1].ahead - pair[1].behind)
    ]
    turn.log.append(Table("Head to head (times ahead, times behind)", rows, "No rivals yet."))
    if strangers := len(turn.pack.house) - len(met):
        turn.say(f"It has {strangers} of the house `birds` still to meet.", tone="faint")
    worn = turn.pack.plumage(turn.turkey.plumage)
    if shy := [
        bird.name for bird, it in rivalries(turn) if bird.plumage == worn.id and not it.ahead
    ]:
        advice = f"{listed(shy)} won't be seen in the same colours as your bird. "
        turn.say(Span(advice, "faint"), "Try another `plumage`.", tone="faint", tight=True)


def show_notes(turn: Turn, order: Order) -> None:
    if not turn.turkey.form:
        raise Refusal("The trainer writes notes after each race. `queue` for one.")
    outing = turn.turkey.form[0]
    place, distance = results.PLACES[outing.place - 1], results.distance(outing.finish)
    turn.say(f"Race {outing.race}: {place}, {distance}.")
    if (heat := turn.heat(outing.race)) and results.can_be_replayed(turn, heat):
        notes.tell(turn, heat, outing.finish.lane)
    else:
        turn.say("The rules have changed since, and the trainer has lost the page.", tight=True)


def show_form(turn: Turn, order: Order) -> None:
    stable.describe(turn)
    rows = [
        (
            Span(f"replay {outing.race}", "command"),
            Span(results.PLACES[outing.place - 1], "good" if outing.place == 1 else "title"),
            Span(results.distance(outing.finish)),
        )
        for outing in turn.turkey.form
    ]
    turn.log.append(Table("Form", rows, "None yet. There's always a first time: queue."))


def show_results(turn: Turn, order: Order) -> None:
    last = turn.meeting.last_race
    recent = (turn.heat(number) for number in range(last, max(0, last - _RESULTS_SHOWN), -1))
    rows = [_result_row(heat) for heat in recent if heat]
    turn.log.append(Table("Latest races", rows, "None has been run yet."))


def show_schedule(turn: Turn, order: Order) -> None:
    hosting = turn.pack.hosting
    if turn.is_alone:
        turn.say("You have the track to yourself, so it's always open. `queue` starts a race.")
        return
    if hosting.windows is None:
        turn.say("The track is always open.")
    else:
        daily = listed(hours.spoken(window) for window in hosting.windows)
        turn.say(Span(f"Racing is open every day, {daily}, {hours.city(hosting)} time."))
    turn.say(f"The fifth bird sets a race off{_or_the_house(hosting.house_wait)}.")
    if countdown := pool.countdown(turn):
        turn.log.append(countdown)


def _or_the_house(wait: int | None) -> str:
    if wait is None:
        return ""
    minutes, seconds = divmod(wait, 60)
    after = counted(wait, "second") if seconds else counted(minutes, "minute")
    return f", or house birds make up the five {f'after {after}' if wait else 'at once'}"


def _ranking(title: str, standings: Sequence[Standing]) -> Table:
    rows = [
        (Span(f"{rank}.", "title"), Span(it.name, "player"), Span(counted(it.score, "win")))
        for rank, it in enumerate(standings, start=1)
    ]
    return Table(title, rows, "Nobody has won yet.")


def _result_row(heat: Heat) -> tuple[Span, ...]:
    if not heat.result:
        return Span(f"watch {heat.number}", "command"), Span("On now", "warning"), Span("")
    first = heat.result[0]
    winner = Span(heat.entrants[first.lane].name, "player")
    return Span(f"replay {heat.number}", "command"), winner, Span(results.distance(first), "faint")
