"""Ted Moonchild in the editor."""

from dataclasses import replace
from typing import Any

from pentacade.engine.packs.raw import Table
from pentacade.engine.referee import Referee
from pentacade.engine.workshop import Atlas, Workshop
from pentacade.games.moonchild import walking
from pentacade.games.moonchild.turn import Turn


def starting_in(referee: Referee[Any], room_id: str) -> Referee[Any]:
    """The van is parked on that room's planet."""

    def start(turn: Turn) -> None:
        referee.game.start(turn)
        if (room := turn.pack.rooms[room_id]).planet:
            turn.ted.planet = room.planet
            turn.trail.visited.add(turn.planet.landing)
            walking.enter(turn, room)

    return Referee(replace(referee.game, start=start), referee.pack, referee.pack_digest)


_FOE: Table = {
    "look": "It doesn't look like a fan.",
    "meeting": "It has heard the second album, and wants a word.",
    "beaten": "It leaves before the encore.",
    "moves": {"heckle": {"text": "It heckles."}},
}

WORKSHOP = Workshop(
    subject="rooms",
    atlas=Atlas(zone="planet", zones="planets", start=("story", "van")),
    trial=starting_in,
    flagged=("bosses", "roadies", "deeds"),
    blanks={
        "rooms": {"text": "Nobody has described this place yet."},
        "items": {"kind": "key", "text": "It might come in useful."},
        "foes": _FOE,
        "bosses": {**_FOE, "trait": "Hard to please", "advice": "Rest in the van, and try again."},
    },
)
