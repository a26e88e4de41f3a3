"""Shared fights. In co-op every fight is one, though it may have a single member.

Members move in any order, and the foe answers once all have. One who is too slow, or has gone, is
skipped: they aren't waited for or hit, and the foe shrinks to fit, until they move again.
"""

from datetime import timedelta

from pentacade.engine.prose import capitalised, separated
from pentacade.engine.view import Span, Table
from pentacade.games.sprq import foes, rounds
from pentacade.games.sprq.coop import parties
from pentacade.games.sprq.documents import Melee
from pentacade.games.sprq.foes import Fight
from pentacade.games.sprq.turn import Turn

TIMER, SWEEP = "melee", "melee-sweep"
_BETWEEN_SWEEPS = timedelta(weeks=1)


def step_out(turn: Turn) -> None:
    """On leaving the game."""
    if not (melee := turn.melee):
        return
    sweep(turn, turn.hero.melee)
    if len(melee.fighters) > 1:
        melee.fighters[turn.player.id].is_idle = True
        carry_on(turn, turn.hero.melee)


def sweep(turn: Turn, id: str) -> None:
    """A fight belongs to no one save, so it is cleared away once all of its members' have gone."""
    if (melee := turn.find(Melee, id)) and turn.names(melee.fighters):
        turn.set_world_timer(f"{SWEEP}/{id}", turn.now + _BETWEEN_SWEEPS)
    else:
        turn.delete(Melee, id)


def carry_on(turn: Turn, id: str, *, is_late: bool = False) -> None:
    """After anything that bears on a fight: let the foe answer, if nobody is left to wait for."""
    melee = turn.find(Melee, id)
    sides = foes.sides_of(turn, melee) if melee and foes.is_known(turn, melee.battle) else []
    if not melee or not sides or any(it.turn.hero.room not in turn.pack.rooms for it in sides):
        _stop_waiting(turn, id, melee)  # It is over, or else an arrival has an edit to mend.
        return
    present = {turn.player.id, *(it.id for it in turn.others(sides[0].turn.place()))}
    moved = [side for side in sides if side.fighter.stand]
    slow = [side for side in sides if not (side.fighter.stand or side.fighter.is_idle)]
    awaited = [side for side in slow if side.turn.player.id in present]
    if moved and awaited and not is_late:
        _wait(turn, id, melee, awaited)
        return
    for side in slow if moved else ():
        side.fighter.is_idle = True
        side.tell_allies("is skipped until their next move")
        side.turn.say("You are skipped until your next move.", tone="faint")
    sides[0].fit_the_party()
    if melee.deadline:
        _stop_waiting(turn, id, melee)
    if moved:
        rounds.answer(moved)


def _wait(turn: Turn, id: str, melee: Melee, awaited: list[Fight]) -> None:
    awaited[0].fit_the_party()
    if not melee.deadline:
        patience = parties.rules(awaited[0].turn).patience
        melee.deadline = turn.now + timedelta(seconds=patience)
        turn.set_world_timer(f"{TIMER}/{id}", melee.deadline)
        for side in awaited:
            side.turn.say(f"Your move, within {patience} seconds.", tone="warning", tight=True)
        names = separated(side.turn.signature for side in awaited)
        turn.say("Waiting for ", *names, ".", tone="faint", tight=True)


def _stop_waiting(turn: Turn, id: str, melee: Melee | None) -> None:
    turn.set_world_timer(f"{TIMER}/{id}", None)
    if melee:
        melee.deadline = None


def line_up(fight: Fight) -> Table:
    rows = []
    for side in fight.sides():
        hero, fighter = side.turn.hero, side.fighter
        state = "ready" if fighter.stand else "skipped" if fighter.is_idle else "to move"
        hp = Span(f"{hero.hp} HP", side.turn.health_tone)
        rows.append((side.turn.signature, hp, Span(capitalised(state), "faint")))
    return Table("In the fight", rows)
