"""The ways of poking at things, beyond looking, talking and using."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator

from pentacade.engine.conditions import Reactions
from pentacade.engine.packs.fields import folded

# fmt: off
Verb = Literal[
    "open", "close", "push", "pull", "turn", "climb", "sit", "play", "hit", "take",
    "read", "search", "touch", "listen", "smell", "taste", "sing", "dance", "wait",
]
# fmt: on
RoomVerb = Literal["play", "sing", "dance", "wait", "listen", "smell"]
"""Those that need no object."""

VERBS: tuple[Verb, ...] = get_args(Verb)
ROOM_VERBS: tuple[RoomVerb, ...] = get_args(RoomVerb)

OnVerb = Annotated[dict[Verb, Reactions], BeforeValidator(folded)]
OnRoomVerb = Annotated[dict[RoomVerb, Reactions], BeforeValidator(folded)]

Gesture = Literal["thank", "apologise", "wave", "bow", "nod", "clap", "kiss", "cry"]
"""Manners, which change nothing unless somebody has a topic of that name."""
