"""Which save a socket's address asks for."""

from collections.abc import Mapping
from typing import Annotated

import msgspec

from pentacade.engine.dice import MAX_SEED
from pentacade.engine.errors import Failure
from pentacade.host.host import Wish
from pentacade.host.sitting import Mark


class _Query(msgspec.Struct):
    slot: int | None = None
    new: bool = False
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)] | None = None
    mark: str = ""


def wish_in(query: Mapping[str, str]) -> Wish:
    try:
        given = msgspec.convert(dict(query), _Query, strict=False)
        mark = msgspec.json.decode(given.mark, type=Mark) if given.mark else None
    except msgspec.DecodeError as error:
        raise Failure(f"That address can't be read: {error}.") from error
    return Wish(given.slot, given.new, given.seed, mark)


def spelt(mark: Mark) -> str:
    return msgspec.json.encode(mark).decode()
