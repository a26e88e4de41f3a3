"""The pool of birds that wait for a race, and the gate that lets them out."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import counted
from pentacade.engine.view import Countdown, Span
from pentacade.games.turkey.documents import Ticket, Turkey
from pentacade.games.turkey.meeting import heats, hours
from pentacade.games.turkey.race.updates import LANES
from pentacade.games.turkey.turn import FAIRGROUND, Turn

GATE = "gate"


def objection(turn: Turn) -> Refusal | None:
    """Why the player's bird can't be queued, if it can't."""
    turkey, budget = turn.turkey, turn.pack.stable.budget
    if turkey.racing_in:
        return Refusal(turn.bird, f" is in race {turkey.racing_in} already. `watch` it.")
    if turkey.is_queued:
        return Refusal(turn.bird, " is in the pool already. `leave` takes it out.")
    if turn.player.name in _owners(turn).values():
        return Refusal("You have another turkey in the pool. It's one bird each.")
    if turkey.stats.spent > budget:
        return Refusal(f"The budget is now {budget} points. `set` a stat lower first.")
    return None


def queue(turn: Turn, order: Order) -> None:
    if refusal := objection(turn):
        raise refusal
    if turn.is_alone:
        heats.start(turn, {turn.player.id: turn.turkey})
        turn.say("`tip` a winner and `cheer`. Go `faster`, or `skip` to the finish.", tone="faint")
        return
    turn.turkey.is_queued = True
    turn.meeting.pool.append(Ticket(turn.player.id, turn.now))
    turn.announce(turn.bird, f" joins the pool. {_count(turn)}")
    open_gate(turn)
    if turn.turkey.is_queued:
        turn.say(_outlook(turn), " It races even if you have gone.", tone="faint", tight=True)


def leave(turn: Turn, order: Order) -> None:
    if turn.turkey.racing_in:
        raise Refusal(turn.bird, " is racing, and can't hear you.")
    if not turn.turkey.is_queued:
        raise Refusal(turn.bird, " isn't in the pool. To stop playing, `quit`.")
    turn.turkey.is_queued = False
    turn.meeting.pool = [it for it in turn.meeting.pool if it.player != turn.player.id]
    turn.say(turn.bird, " is out of the pool.")
    turn.tell(FAIRGROUND, turn.bird, f" leaves the pool. {_count(turn)}")
    open_gate(turn)


def open_gate(turn: Turn) -> None:
    """Start every race that is due, and set the timer for the next."""
    meeting, turkeys = turn.meeting, waiting(turn)
    # A guest who logs in brings their bird along, so one owner can come to have two here.
    owners = _owners(turn)
    first_of = {owners[player]: player for player in reversed(turkeys)}
    for player, turkey in turkeys.items():
        turkey.is_queued = first_of[owners[player]] == player
    meeting.pool = [it for it in meeting.pool if it.player in first_of.values()]
    while (due := next_start(turn)) and due <= turn.now:
        field, meeting.pool = meeting.pool[:LANES], meeting.pool[LANES:]
        heats.start(turn, {ticket.player: turkeys[ticket.player] for ticket in field})
    turn.set_world_timer(GATE, due)


def next_start(turn: Turn) -> datetime | None:
    """When the first in the pool will race, if nobody else comes or goes."""
    hosting, pool = turn.pack.hosting, turn.meeting.pool
    if not pool:
        return None
    spell = hours.spell_at(hosting, turn.now)
    if len(pool) >= LANES:
        return max(spell.opens, turn.now)
    if hosting.house_wait is None:
        return None
    wait = timedelta(seconds=hosting.house_wait)
    # A wait that the closing cut short is over when the track next opens.
    due = max(pool[0].since + wait, spell.opens)
    if due >= spell.closes:
        due = max(due, hours.spell_at(hosting, due).opens)
    return due


def waiting(turn: Turn) -> dict[str, Turkey]:
    """By player, without any whose save has been deleted."""
    found = {ticket.player: turn.turkey_of(ticket.player) for ticket in turn.meeting.pool}
    return {player: turkey for player, turkey in found.items() if turkey}


def countdown(turn: Turn) -> Countdown | None:
    """To whatever the clock will bring next."""
    hosting = turn.pack.hosting
    spell = hours.spell_at(hosting, turn.now)
    if turn.now < spell.opens:
        label, until = "Racing opens", spell.opens
    elif (due := next_start(turn)) and due < spell.closes:
        label, until = "House birds fill the race", due
    elif spell != hours.FOR_EVER:
        label, until = "Racing closes", spell.closes
    else:
        return None
    return Countdown(label, until, hours.wall_clock(hosting, until))


def _owners(turn: Turn) -> Mapping[str, str]:
    """By player. No two accounts have one name."""
    return turn.names([ticket.player for ticket in turn.meeting.pool])


def _count(turn: Turn) -> str:
    birds = len(turn.meeting.pool)
    return f"That makes {birds} of {LANES}." if 0 < birds <= LANES else f"{birds} are waiting."


def _outlook(turn: Turn) -> Span:
    hosting, due = turn.pack.hosting, next_start(turn)
    opens = hours.spell_at(hosting, turn.now).opens
    if due and opens <= turn.now and due - turn.now < timedelta(hours=1):
        minutes = counted(-((turn.now - due) // timedelta(minutes=1)), "minute")
        return Span(f"The next race is off within {minutes}.", "faint")
    if due:
        return Span(f"The next race is off by {hours.wall_clock(hosting, due)}.", "faint")
    shut = f"Racing opens at {hours.wall_clock(hosting, opens)}. " if turn.now < opens else ""
    return Span(f"{shut}The fifth bird sets the race off.", "faint")
