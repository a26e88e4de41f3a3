"""An export as JSON, in pieces: each page is read only when the one before it has been taken."""

from collections.abc import AsyncIterator, Iterator

from msgspec.json import encode

from pentacade.host.clerk import Clerk
from pentacade.store.paging import Paged


async def in_pieces(clerk: Clerk, value: object) -> AsyncIterator[bytes]:
    """No character is split between two pieces."""
    for part in _parts(value):
        if isinstance(part, Paged):
            async for piece in _items(clerk, part):
                yield piece
        else:
            yield part


def _parts(value: object) -> Iterator[bytes | Paged]:
    match value:
        case Paged():
            yield from (b"[", value, b"]")
        case list():
            yield b"["
            for index, item in enumerate(value):
                if index:
                    yield b","
                yield from _parts(item)
            yield b"]"
        case dict():
            yield b"{"
            for index, (key, item) in enumerate(value.items()):
                if index:
                    yield b","
                yield f'"{key}":'.encode()  # They are all the store's own names.
                yield from _parts(item)
            yield b"}"
        case _:
            yield encode(value)


async def _items(clerk: Clerk, first: Paged) -> AsyncIterator[bytes]:
    async def read(paged: Paged) -> tuple[list[object], Paged | None]:
        return await clerk.transact(lambda db, _: paged.read(db))

    page, rest = await read(first)
    yield b",".join(map(encode, page))
    while rest:
        page, rest = await read(rest)
        yield b"".join(b"," + encode(item) for item in page)
