"""Chains of errands, for the modes in which a boss falls only to its one item."""

from typing import Annotated, Self

from pydantic import model_validator

from pentacade.engine.adventure.rooms import RoomId
from pentacade.engine.packs.fields import (
    Entry,
    Id,
    Many,
    Model,
    Name,
    Some,
    Text,
    mistakes,
    refers_to,
)

BossId = Annotated[str, refers_to("bosses", "boss")]


class Keepsake(Entry):
    id: Id
    text: Text


class Link(Model):
    """Someone who wants the last link's keepsake, and has the next."""

    room: RoomId
    name: Name
    also: Many[Name] = ()
    look: Text
    gives: Keepsake
    asks: Text = ""
    """Said to a player who hasn't brought what is wanted. The first link wants nothing."""
    thanks: Text = ""
    offers: Text = ""
    """Said instead of both where a mode's chain starts here."""
    after: Text


class Errand(Model):
    """It is keyed by its boss. A mode may use only the last few links."""

    links: Some[Link]
    clincher: Text
    """Using the last keepsake on the boss."""

    @model_validator(mode="after")
    def _everyone_has_their_lines(self) -> Self:
        missing = [
            (("links", index), f"'{key}' is missing")
            for index, link in enumerate(self.links)
            for key in (("asks", "thanks") if index else ("offers",))
            if not getattr(link, key)
        ]
        if missing:
            raise mistakes(missing)
        return self
