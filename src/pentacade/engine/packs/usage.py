"""Entries that nothing in a pack uses."""

from collections.abc import Container, Iterable, Iterator
from functools import cache
from pathlib import Path

from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.packs.problems import KeyPath, Problem


def unused(
    table: str, ids: Iterable[str], used: Container[str | None], cause: str = "nothing uses this"
) -> Iterator[Problem]:
    return (Problem((table, id), cause, warning=True) for id in ids if id not in used)


def unused_looks(
    pack: Pack, art: Iterable[str | None], tiles: Iterable[str] = ()
) -> Iterator[Problem]:
    """`art` and `tiles` are all that the game's own tables and rules name."""
    shown = {pack.pack.cover, *art, *(tile.art for tile in pack.tiles.values())}
    yield from unused("art", pack.art, shown, "nothing shows this picture")
    yield from unused("tiles", pack.tiles, set(tiles), "nothing is drawn with this tile")


def outside_the_kit(shipped: Path, problems: Iterable[Problem]) -> Iterator[Problem]:
    """A pack may carry a shipped catalogue whole, to pick from, so its ids are passed over."""
    return (problem for problem in problems if problem.key not in _entries_of(shipped))


@cache
def _entries_of(pack: Path) -> frozenset[KeyPath]:
    tables = PackFolder(pack).tables
    return frozenset((name, id) for name, it in tables.items() if isinstance(it, dict) for id in it)
