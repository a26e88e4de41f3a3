"""The fair round the races: what there is to look at, and what the crowd shouts."""

from typing import Annotated, Literal

from pentacade.engine.packs.blanks import with_blanks
from pentacade.engine.packs.fields import Entry, Line, Many, Model, Some

Occasion = Literal["leading", "trailing", "flying", "stopped", "straying", "chased", "out", "booed"]
"""How a bird is placed when somebody shouts at it."""

ToABird = Annotated[Line, with_blanks("bird")]


class Sight(Entry):
    text: Line


class Cheer(Model):
    shouts: Some[ToABird]
    answers: Many[ToABird] = ()
    """What the bird makes of it. Nothing changes the race."""
