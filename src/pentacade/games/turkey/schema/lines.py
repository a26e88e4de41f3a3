"""A line of commentary."""

from typing import Annotated

from pentacade.engine.packs.blanks import with_blanks
from pentacade.engine.packs.fields import Line

AboutOneBird = Annotated[Line, with_blanks("bird", "owner")]
