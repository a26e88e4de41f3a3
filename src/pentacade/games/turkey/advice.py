"""For a player who wonders what to do: the rules, the aim, and the next step."""

from pentacade.engine.commands import Order
from pentacade.engine.prose import counted, varied
from pentacade.engine.view import Span
from pentacade.games.turkey import perks, records, tipping, watching
from pentacade.games.turkey.meeting import hours, seasons
from pentacade.games.turkey.race.entrant import Stats
from pentacade.games.turkey.turn import Turn

_BETWEEN_RACES = (
    "`queue`. Even last place pays a CluckBuck, and CluckBucks buy `perks`.",
    "The trainer's `notes` say where the last race went, and which stat has a say in that.",
    "One race proves little: a good build wins about one in four. `queue` again.",
)


def rules(turn: Turn, order: Order) -> None:
    stable = turn.pack.stable
    turn.say(
        "Five turkeys race for ten minutes, and the furthest wins. Nobody steers. They run, fly, "
        "crash, peck and daydream as their `stats` and their luck decide. One that is eaten or "
        "wanders off keeps its distance, and is as good as new afterwards."
    )
    turn.say(
        f"You share {stable.budget} points among the stats, and can move them between races for "
        f"nothing. Every race pays a CluckBuck towards `perks`, worn {stable.perks_worn} at a time."
    )


def goal(turn: Turn, order: Order) -> None:
    turkey, pack = turn.turkey, turn.pack
    if turn.is_alone:
        beaten = sum(rivalry.ahead > 0 for _, rivalry in records.rivalries(turn))
        turn.say(
            "Win races, and finish ahead of every one of the house birds. ",
            turn.bird,
            f" has {counted(turkey.wins, 'win')}, and has beaten {beaten} of its "
            f"{len(pack.house)} `rivals`.",
        )
    else:
        season = seasons.current(turn)
        wins = turkey.season_wins if turkey.season == season else 0
        turn.say(
            f"Win most races in {seasons.spoken(season)}, and the crown is yours. ",
            turn.bird,
            f" has {counted(wins, 'win')} so far: see the `standings`.",
        )
    if wanted := perks.cheapest_unowned(turn):
        short = wanted.price - turkey.cluckbucks
        when = f"is {counted(short, 'race')} away" if short > 0 else "is yours to `buy` now"
        turn.say("Your next perk, ", Span(wanted.name, "thing"), f", {when}.", tight=True)
    if pack.achievements:
        turn.say("`achievements` lists other things worth trying.", tone="faint", tight=True)


def hint(turn: Turn, order: Order) -> None:
    turn.say(_next_step(turn))


def _next_step(turn: Turn) -> str:
    turkey, screen = turn.turkey, watching.on_screen(turn)
    if screen and not screen.is_over:
        tip = "" if tipping.objection(turn, screen) else "`tip` a winner, "
        pace = " Or go `faster`, or `skip`." if watching.under_control(turn) else ""
        return f"Nobody steers, but you can {tip}`cheer`, `boo` and size up the `field`.{pace}"
    if turkey.racing_in:
        return "Your turkey is out there, racing its heart out. `watch` it."
    if turkey.is_queued:
        return "While you wait you can `practice`, or size up the house `birds`."
    if perks.affordable(turn):
        return "You can afford one of the `perks`, and any is worth more than a stat point."
    if turkey.stats.spent < turn.pack.stable.budget:
        return "You have points to spend, and every stat helps. See `stats`."
    if not turn.is_alone and turn.now < hours.spell_at(turn.pack.hosting, turn.now).opens:
        return (
            "The track is shut, but `queue` now and your bird races when it opens. Or `practice`."
        )
    if not turkey.races:
        return "`queue` enters your turkey. It's ready as it is, and even last place pays."
    if turkey.stats == Stats():
        return (
            "A stat gives most for its first points. Flight, wing speed and grace work together, "
            "and so do speed and endurance. Or `copy` one of the house `birds`."
        )
    return varied(_BETWEEN_RACES, turkey.races)
