"""Documents: the small, typed, versioned records that are all of a game's state."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, TypeVar

import msgspec

from pentacade.engine.errors import Failure

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
Key = tuple[str, str]
"""A document's kind and id, within one world."""


class Document(msgspec.Struct, omit_defaults=True):
    """A record keyed by (world, kind, id).

    Defaults are not stored, so changing one is a change of format, like renaming a field.
    For either, append a function to `upgrades`: the first turns version 1 into 2, and so on.
    """

    kind: ClassVar[str]
    upgrades: ClassVar[tuple[Upgrade, ...]] = ()


class Stored(NamedTuple):
    """A document as a store holds it."""

    version: int
    body: bytes


D = TypeVar("D", bound=Document)

BLANK = b"{}"
_encoder = msgspec.json.Encoder(order="deterministic")


def encode(document: Document) -> Stored:
    """Equal documents give equal bytes, whatever the order of their sets and dicts."""
    return Stored(len(document.upgrades) + 1, _encoder.encode(document))


def decode(model: type[D], stored: Stored) -> D:
    """Read a document, upgrading it if an earlier release wrote it."""
    current = len(model.upgrades) + 1
    if stored.version > current:
        raise Failure(
            f"This save was written by a newer Pentacade (its {model.kind} record is version "
            f"{stored.version}; this release reads up to {current}). Upgrade to play it."
        )
    try:
        if stored.version == current:
            return msgspec.json.decode(stored.body, type=model)
        fields = msgspec.json.decode(stored.body)
        for upgrade in model.upgrades[stored.version - 1 :]:
            fields = upgrade(fields)
        return msgspec.convert(fields, model)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise damaged(model, str(error)) from error


def damaged(model: type[Document], detail: str) -> Failure:
    return Failure(
        f"This save is damaged: its {model.kind} record can't be read ({detail}). It has been "
        "left as it is. Restore a backup, or start a new game in another slot."
    )
