"""Local colour: answers that change nothing."""

from typing import Literal

from pentacade.engine.adventure.rooms import Rewrite
from pentacade.engine.conditions import Facts
from pentacade.engine.packs.fields import Many, Model, NamedById, Text
from pentacade.games.sprq.schema.places import RegionId

GestureVerb = Literal[
    "thank", "sorry", "hug", "wave", "sing", "dance", "jump", "swim", "sleep", "sit", "cook",
    "smell", "listen",
]  # fmt: skip


class Gesture(Model):
    """The first of these that fits is said. Each is one wording, or several to take turns."""

    fighting: Many[Text] = ()
    aboard: Many[Text] = ()
    person: Many[Text] = ()
    """When it is aimed at someone who can talk."""
    regions: dict[RegionId, Text] = {}
    text: Many[Text] = ()


class Surrounding(NamedById):
    """Something that can be examined in every room that has nothing else of that name."""

    text: Text
    later: Many[Rewrite] = ()

    def description(self, facts: Facts) -> str:
        return next((new.text for new in reversed(self.later) if new.when.holds(facts)), self.text)
