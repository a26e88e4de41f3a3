"""A boss's opening delay: it has its say, and the fight begins a little later."""

from datetime import timedelta

from pentacade.engine.errors import Refusal
from pentacade.engine.prose import capitalised
from pentacade.games.sprq import exits, foes
from pentacade.games.sprq.classic import bugs, pressure
from pentacade.games.sprq.documents import Approach
from pentacade.games.sprq.schema.foes import Foe
from pentacade.games.sprq.turn import Turn

TIMER = "boss-delay"


def begin(turn: Turn, boss: Foe) -> None:
    assert turn.mode.boss_delay
    copies, due = bugs.bosses_waiting(turn, boss), turn.hero.turns + turn.mode.boss_delay.turns
    turn.hero.approach = Approach(boss.id, copies, due)
    if copies == 1:
        turn.narrate(turn.wording(boss.intro))
    else:
        turn.say(f"{capitalised(boss.name)} starts again, without having stopped.", tone="bad")
        turn.say(f"There are {copies} of them now.", tone="warning", tight=True)
    turn.say("The fight is about to begin. `wait` for it, or `go back`.", tone="faint")
    turn.it = boss.noun
    if pressure.is_timed(turn):
        turn.hero.approach.until = turn.now + timedelta(seconds=turn.mode.boss_delay.seconds)
        turn.set_timer(TIMER, turn.hero.approach.until)


def looming(turn: Turn) -> Foe | None:
    """The boss of this room, if it has yet to begin."""
    approach = turn.hero.approach
    if approach and not turn.battle and approach.boss == exits.lurking_boss(turn, turn.room):
        return turn.pack.bosses[approach.boss]
    return None


def end(turn: Turn) -> None:
    """With a fight, if the hero is there for it."""
    approach, boss = turn.hero.approach, looming(turn)
    call_off(turn)
    if approach and boss:
        foes.begin_battle(turn, boss, copies=approach.copies, is_introduced=True)


def call_off(turn: Turn) -> None:
    if turn.hero.approach and turn.hero.approach.until:
        turn.set_timer(TIMER, None)
    turn.hero.approach = None


def wait(turn: Turn) -> None:
    """Where seconds are counted, there is no need to sit through them."""
    turn.hero.turns += 1
    turn.say("You wait politely.")
    if turn.hero.approach and turn.hero.approach.until:
        end(turn)


def tick(turn: Turn) -> None:
    """After each command."""
    if not (approach := turn.hero.approach):
        return
    is_called_off = not looming(turn) and not bugs.stores_battles(turn)
    if is_called_off or (not approach.until and turn.hero.turns >= approach.due):
        end(turn)


def count_turns(turn: Turn) -> None:
    """For the rest of this delay: for a player who has been away, or who asks."""
    approach = turn.hero.approach
    if approach and not turn.mode.boss_delay:
        end(turn)
    elif approach and approach.until and turn.mode.boss_delay:
        approach.until, approach.due = None, turn.hero.turns + turn.mode.boss_delay.turns
        turn.set_timer(TIMER, None)


def bar_the_way(turn: Turn, room: str) -> None:
    """The only way out of a lair is the way in."""
    if (boss := looming(turn)) and room != turn.hero.came_from:
        raise Refusal(f"{capitalised(boss.name)} is in the way. `wait`, or `go back`.")
