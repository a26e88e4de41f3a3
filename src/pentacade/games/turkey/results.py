"""Results, in words."""

from collections.abc import Sequence

from pentacade.engine.prose import listed, varied
from pentacade.engine.view import Link, Span, Table
from pentacade.games.turkey import notes, perks
from pentacade.games.turkey.documents import Fate, Finish, Heat, Outing
from pentacade.games.turkey.meeting.heats import PAY
from pentacade.games.turkey.race.run import rules_stamp
from pentacade.games.turkey.race.updates import yards
from pentacade.games.turkey.show import owner_of, show_of
from pentacade.games.turkey.turn import Turn

PLACES = ("1st", "2nd", "3rd", "4th", "5th")

_FATES: dict[Fate, str] = {"finished": "", "eaten": ", eaten", "wandered": ", wandered off"}
_HOW_IT_WENT = (
    (
        " wins, and will be unbearable about it.",
        " wins, and does a lap of honour in the wrong direction.",
        " wins! It has no idea what, but it would like another.",
        " wins, and is carried home shoulder-high, pecking its admirers.",
    ),
    (
        " is second, and would like a word with the judges.",
        " is second, and says that the winner had a longer neck.",
        " is second, which it regards as first among the sensible ones.",
        " is second, and is being very brave about it, loudly.",
    ),
    (
        " is third: a rosette, though not a large one.",
        " is third, and has to be lifted on to the podium.",
        " is third: the exact middle, and rather proud of its aim.",
        " is third, and is telling everybody that it was nearly second.",
    ),
    (
        " is fourth, and blames the grass.",
        " is fourth, and stands near the podium in case of a vacancy.",
        " is fourth, and wishes to thank whoever was fifth.",
        " is fourth, and says that it was saving itself.",
    ),
    (
        " is last, and had a lovely day out.",
        " is last, and hadn't been told that it was a race.",
        " is last, but got the most use out of the scenery.",
        " is last. Somebody has to see the others safely home.",
    ),
)
_COMEBACKS: dict[Fate, str] = {
    "finished": "",
    "eaten": " Being eaten is not permanent: it's back in the stable, a little damp.",
    "wandered": " It has been found in the jam tent, and brought home.",
}


def title(heat: Heat) -> str:
    return f"Race {heat.number}" if heat.number else "Practice"


def can_be_replayed(turn: Turn, heat: Heat) -> bool:
    return bool(heat.result) and heat.rules == rules_stamp(turn.pack)


def in_yards(inches: int) -> str:
    return f"{yards(inches):,} yd"


def distance(finish: Finish) -> str:
    return in_yards(finish.inches) + _FATES[finish.fate]


def table(turn: Turn, heat: Heat) -> Table:
    """Only for a race that is over. A practice race's result is never stored."""
    entrants = turn.with_owners(heat.entrants)
    result: Sequence[Finish] = heat.result or show_of(turn, heat).result
    rows = [
        (
            Span(place, "title"),
            Span(entrants[finish.lane].name, "player"),
            Span(owner_of(entrants[finish.lane]), "faint"),
            Span(distance(finish), "plain" if finish.fate == "finished" else "bad"),
        )
        for place, finish in zip(PLACES, result, strict=True)
    ]
    return Table(f"The result of {title(heat).lower()}", rows)


def tell_result(turn: Turn, heat: Heat) -> None:
    turn.log.append(table(turn, heat))
    if can_be_replayed(turn, heat):
        turn.log.append(Link("Watch it again", f"replay {heat.number}"))
    if heat.result and (tip := turn.tips(heat).get(turn.player.id)):
        place = [finish.lane for finish in heat.result].index(tip.lane)
        name = Span(heat.entrants[tip.lane].name, "player")
        if place:
            turn.say("You tipped ", name, f", who came {PLACES[place]}. Nobody need know.")
        else:
            turn.say("You tipped ", name, ", and you were right! Tell everyone.", tone="good")


def tell_outing(turn: Turn, outing: Outing) -> None:
    """What an owner hears when their bird comes home: how it did, why, and what that pays."""
    story = varied(_HOW_IT_WENT[outing.place - 1], outing.race - 1) + _COMEBACKS[outing.finish.fate]
    best = f" {in_yards(outing.finish.inches)} is its best yet." if outing.is_best else ""
    turn.say(turn.bird, story + best, tone="good" if outing.place == 1 else "plain")
    purse = turn.turkey.cluckbucks
    just_in_reach = [f"`buy {it.name}`" for it in perks.affordable(turn) if it.price == purse]
    turn.say(
        f"Race {outing.race} pays {perks.money(PAY)}. You have {purse}.",
        f" That's enough to {listed(just_in_reach, 'or')}." if just_in_reach else "",
        tone="good",
        tight=True,
    )
    if (heat := turn.heat(outing.race)) and can_be_replayed(turn, heat):
        notes.tell(turn, heat, outing.finish.lane)
