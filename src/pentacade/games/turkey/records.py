"""The notice board: standings, form, past results, the hours, and who is who."""

from collections.abc import Sequence

from pentacade.engine.commands import Order
from pentacade.engine.context import Standing
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Card, Cards, Span, Table
from pentacade.games.turkey import perks, results, stable, watching
from pentacade.games.turkey.documents import Heat
from pentacade.games.turkey.meeting import hours, pool, seasons
from pentacade.games.turkey.race.entrant import Entrant, house_entrant
from pentacade.games.turkey.schema.pack import STARTING_LEVEL
from pentacade.games.turkey.schema.pictures import PORTRAIT, plumed
from pentacade.games.turkey.show import owner_of
from pentacade.games.turkey.turn import Turn

_RESULTS_SHOWN = 10


def show_standings(turn: Turn, order: Order) -> None:
    season, turkey = seasons.current(turn), turn.turkey
    if turn.is_alone:
        record = f"{counted(turkey.wins, 'win')} from {counted(turkey.races, 'race')}"
        turn.say("In a league of one, ", turn.bird, f" leads with {record}.")
        turn.say("On a server there are rivals, seasons and a crown.", tone="faint", tight=True)
        return
    this_month = turn.top(seasons.board(season))
    turn.log.append(_ranking(f"{seasons.spoken(season)}, for the crown", this_month))
    turn.log.append(_ranking("All time", turn.top(seasons.ALL_TIME.id)))
    if (champion := turn.meeting.champion) and (names := turn.names([champion.player])):
        turn.say(
            Span(names[champion.player], "player"),
            f" won {seasons.spoken(champion.season)}, with {counted(champion.wins, 'win')}.",
        )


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
        turn.say(Span(f"Racing is open every day, {daily}, by the clocks of {hosting.zone}."))
    house = f", or house birds do after {hosting.house_wait} seconds"
    turn.say(f"The fifth bird sets a race off{'' if hosting.house_wait is None else house}.")
    if countdown := pool.countdown(turn):
        turn.log.append(countdown)


def show_house(turn: Turn, order: Order) -> None:
    birds = turn.pack.house.values()
    cards = [
        Card(
            bird.name,
            f"{bird.text} {_build(turn, house_entrant(turn.pack, bird.id))}",
            art=plumed(PORTRAIT, bird.plumage),
            command=f"copy {bird.name}",
            label="Copy its stats",
        )
        for bird in birds
    ]
    turn.log.append(Cards("The house birds", cards))
    turn.say(f"To try one's stats, `{cards[0].command}`.", tone="faint")


def show_field(turn: Turn, order: Order) -> None:
    """Builds are no secret, once they are on the track."""
    if not (screen := watching.on_screen(turn)):
        raise Refusal("You aren't watching a race. `birds` shows the house's builds.")
    cards = [
        Card(
            entrant.name,
            _build(turn, entrant),
            note=owner_of(entrant),
            art=plumed(PORTRAIT, turn.pack.plumage(entrant.plumage).id),
            chosen=entrant.id == turn.player.id,
        )
        for entrant in turn.with_owners(screen.heat.entrants)
    ]
    turn.log.append(Cards(f"The field for {results.title(screen.heat).lower()}", cards))


def examinable(turn: Turn) -> list[Noun]:
    own = Noun("turkey", "turkey", turn.turkey.name, ("turkey", "bird", "me"))
    return [own, *stable.stat_nouns(turn), *perks.perk_nouns(turn), *stable.house_nouns(turn)]


def examine(turn: Turn, order: Order) -> None:
    pack, noun = turn.pack, order.noun
    label = Span(f"{noun.name}: ", "title")
    match noun.kind:
        case "stat":
            turn.say(label, Span(pack.stats[noun.id].text))
        case "perk":
            perk = pack.perks[noun.id]
            turn.say(label, Span(f"{perk.text} It costs {counted(perk.price, 'CluckBuck')}."))
        case "house":
            build = _build(turn, house_entrant(pack, noun.id))
            turn.say(label, Span(f"{pack.house[noun.id].text} {build}"))
        case _:
            stable.describe(turn)


def _build(turn: Turn, entrant: Entrant) -> str:
    """Its two best stats and its worst, and its perks."""
    ranked = sorted(entrant.stats.levels.items(), key=lambda item: -item[1])
    notable = [it for it in (*ranked[:2], ranked[-1]) if it[1] != STARTING_LEVEL]
    stats = ", ".join(f"{turn.pack.stats[stat].name} {level}" for stat, level in notable)
    worn = listed(perk.name for perk in turn.pack.worn(entrant.perks))
    return f"{stats or 'An even build'}." + (f" Wears {worn}." if worn else "")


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
