"""SPRQ in the editor."""

from typing import Any

from pentacade.engine.packs.raw import Table
from pentacade.engine.referee import Referee
from pentacade.engine.workshop import Atlas, Workshop
from pentacade.games.sprq.schema.pack import SprqPack


def starting_in(referee: Referee[Any], room: str) -> Referee[Any]:
    pack = referee.pack
    assert isinstance(pack, SprqPack)
    moved = pack.revised(story=pack.story.revised(start=room))
    return Referee(referee.game, moved, referee.pack_digest)


_FOE: Table = {
    "level": 1,
    "hp": 4,
    "attack": 2,
    "xp": 40,
    "purse": 5,
    "look": "It looks like trouble.",
    "intro": "It has seen you.",
    "beaten": "It thinks better of the whole thing.",
    "moves": {"swipe": {"name": "Swipe", "text": "It takes a swipe at you."}},
}

WORKSHOP = Workshop(
    subject="rooms",
    atlas=Atlas(zone="region", zones="regions", start=("story", "start")),
    trial=starting_in,
    flagged=("bosses",),
    blanks={
        "rooms": {"text": "Nobody has described this place yet."},
        "items": {"kind": "special", "text": "It might come in useful."},
        "foes": _FOE,
        "bosses": {
            **_FOE,
            "hp": 8,
            "xp": 100,
            "purse": 30,
            "prize": "bragging rights",
            "gloat": "It looks very pleased with itself.",
            "clue": {"flag": "{id}", "note": "You have beaten {name} once."},
        },
    },
)
