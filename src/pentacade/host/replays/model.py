"""What a replay holds. This is a public format, as is every block in it: see docs/replays.md."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from pentacade.engine.circumstances import Circumstances
from pentacade.engine.dice import MAX_SEED
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.view import Block, Cards, View

FORMAT = "pentacade-replay"
VERSION = 1

Label = Annotated[str, Meta(max_length=200)]
Moment = Annotated[datetime, Meta(tz=True)]

_LOOK = {
    "pack": {"id", "game", "title"},
    "theme": True,
    "art": True,
    "tiles": True,
}


class Header(Struct, frozen=True, kw_only=True):
    format: str
    version: int
    release: Label
    pack_digest: Label
    """These two are as they were when the save began."""
    player: Label
    world: Literal["private", "shared"]
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None
    """Left out for a shared world, where it would tell a player every roll to come."""
    save: Label
    """The id by which the rules knew the player, in a private world."""
    steps: int
    look: dict[str, Any]


class Scene(Struct, frozen=True, omit_defaults=True):
    """As much of a view as an onlooker needs."""

    title: str
    stage: Sequence[Block] = ()
    side: Sequence[Block] = ()
    hand: Cards | None = None
    spoken: Sequence[Block] = ()
    cue: str = ""

    @classmethod
    def of(cls, view: View) -> "Scene":
        return cls(view.title, view.stage, view.side, view.hand, view.spoken, view.music)


NO_SCENE = Scene("")
"""Stands wherever a replay is in words alone."""


class Step(Struct, frozen=True, omit_defaults=True):
    at: Moment
    kind: Literal["start", "command", "wake", "clock"]
    input: str = ""
    """A command, or the name of a wake. A wake with none is what the world told the player."""
    output: Sequence[Block] = ()
    circumstances: Circumstances = Circumstances()

    news: Sequence[Block] = ()
    """What the clock alone brought since the last step. No journal has this, or the next two."""
    findings: Sequence[Block] = ()
    """The answer to a job, such as a hint."""
    scene: Scene | None = None
    """None if the last one still stands."""


class Replay(Struct, frozen=True):
    header: Header
    look: Pack
    steps: Sequence[Step]

    @property
    def has_its_beginning(self) -> bool:
        return bool(self.steps) and self.steps[0].kind == "start"

    @property
    def commands(self) -> int:
        return sum(step.kind == "command" for step in self.steps)

    @property
    def lost_beginning(self) -> str:
        """A sentence on why it starts in the middle, if it does."""
        if self.has_its_beginning:
            return ""
        if self.header.world == "shared":
            return "Its beginning was pruned from the shared world's journal."
        return "Its beginning is not in the journal, which a finished run wipes."


def as_pack(look: dict[str, Any]) -> Pack:
    """Raises pydantic's ValidationError."""
    tables = {key: look[key] for key in _LOOK if key in look}
    art = tables.get("art")
    return Pack.model_validate(tables, context={"art": art if isinstance(art, dict) else {}})


def look_of(pack: Pack) -> dict[str, Any]:
    """All of a pack that it takes to draw its blocks."""
    included: Any = _LOOK
    return pack.model_dump(mode="json", include=included, exclude_defaults=True)
