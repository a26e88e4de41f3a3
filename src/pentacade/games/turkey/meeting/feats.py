"""What a finished race counts towards achievements."""

from datetime import timedelta
from itertools import dropwhile, takewhile

from pentacade.games.turkey.documents import Heat
from pentacade.games.turkey.race.updates import yards
from pentacade.games.turkey.schema.figures import LOWEST_LEVEL
from pentacade.games.turkey.show import show_of
from pentacade.games.turkey.turn import Turn

PRIZES = "prizes"
PAUSE = timedelta(seconds=8)
"""From the finish, so that an achievement neither gives the result away nor is buried by it."""


def report(turn: Turn, number: int) -> None:
    heat = turn.heat(number)
    assert heat, "it was stored with its timer"
    turn.set_world_timer(f"{PRIZES}/{number}", None)
    for place, finish in enumerate(heat.result, start=1):
        entrant = heat.entrants[finish.lane]
        if not entrant.house and (owner := turn.as_player(entrant.id)):
            _of_running(owner, heat, place)
            if place == 1:
                _of_winning(owner, heat)
    for player, tip in turn.tips(heat).items():
        if tip.lane == heat.result[0].lane and (tipster := turn.as_player(player)):
            tipster.feat("tip", figure=tip.place)


def _of_running(owner: Turn, heat: Heat, place: int) -> None:
    tally = show_of(owner, heat).tally(heat.result[place - 1].lane)
    owner.feat("fell", figure=tally.birds_felled)
    for kind, times in tally.events.items():
        owner.feat("incident", kind, times)
    for behind in heat.result[place:]:
        if (rival := heat.entrants[behind.lane]).house:
            owner.feat("beat", owner.pack.current_id("house", rival.house_id))


def _of_winning(owner: Turn, heat: Heat) -> None:
    first, second, *_ = heat.result
    winner = heat.entrants[first.lane]
    form = dropwhile(lambda outing: outing.race != heat.number, owner.turkey.form)
    streak = list(takewhile(lambda outing: outing.place == 1, form))
    owner.feat("win", figure=yards(first.inches) - yards(second.inches))
    owner.feat("comeback", figure=show_of(owner, heat).tally(first.lane).half_way_place)
    owner.feat("streak", figure=len(streak))
    for perk in owner.pack.perks_named(winner.perks):
        owner.feat("win-wearing", perk.id)
    for stat, level in winner.stats.levels.items():
        if level == LOWEST_LEVEL:
            owner.feat("win-without", stat)
