"""Holes: lasting, two-way short cuts that every player in the world can see."""

from pentacade.engine.errors import Refusal
from pentacade.games.sprq.schema.places import Room
from pentacade.games.sprq.turn import Turn


def why_not(turn: Turn, far_end: Room) -> str | None:
    """What stops a hole from here to there, if anything."""
    here, limit = turn.room, turn.pack.figures.hole_limit
    if turn.is_aboard:
        return "The driver would have something to say about that. Get off first."
    if far_end is here:
        return "A hole from here to here is only a dent."
    if far_end.id in turn.floor().holes:
        return f"There is a hole to {far_end.name} here already."
    if max(len(turn.floor(end.id).holes) for end in (here, far_end)) >= limit:
        return f"A room can take {limit} holes, and one of these two has its share."
    return None


def dig(turn: Turn, far_end: Room) -> None:
    if reason := why_not(turn, far_end):
        raise Refusal(reason)
    turn.floor().holes.add(far_end.id)
    turn.floor(far_end.id).holes.add(turn.room.id)
    _remember(turn, far_end)
    turn.say(f"You unroll the hole. `{far_end.name}` is at the bottom of it.", tone="good")
    turn.tell_the_room("unrolls a hole.")
    for end in (turn.room, far_end):
        turn.feat("dig", end.id)


def fall_through(turn: Turn, far_end: Room) -> None:
    _remember(turn, far_end)
    turn.say("You step into the hole, and out of it.", tone="faint")


def known_from(turn: Turn, room: str) -> list[str]:
    """Where the holes that this hero knows lead from a room."""
    ends = (b if a == room else a for a, b in turn.hero.holes if room in (a, b))
    return sorted(end for end in ends if end in turn.pack.rooms)


def _remember(turn: Turn, far_end: Room) -> None:
    first, second = sorted((turn.room.id, far_end.id))
    turn.hero.holes.add((first, second))
