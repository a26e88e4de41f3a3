"""What the game says when nothing in the pack has an answer."""

from collections.abc import Sequence
from zlib import crc32

from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import capitalised, varied
from pentacade.games.moonchild.turn import Turn


def shrug(turn: Turn, wordings: Sequence[str], noun: Noun | None = None) -> Refusal:
    """A refusal takes no turn, so the noun varies the wording as well."""
    name = noun.name if noun else ""
    wording = varied(wordings, turn.ted.turns + crc32(name.encode()))
    return Refusal(
        capitalised(wording.replace("{}", name if name[:1].isupper() else f"the {name}"))
    )
