"""Comparing and merging what TOML holds. TOML has no null, so None means that a key is absent."""

from collections.abc import Iterator, Mapping
from textwrap import shorten
from typing import Any, Literal, NamedTuple

from pentacade.engine.errors import Failure
from pentacade.engine.packs.problems import KeyPath
from pentacade.engine.packs.raw import Table


class Clash(Failure):
    """A change would overwrite one that was made elsewhere."""


class Difference(NamedTuple):
    kind: Literal["rename", "add", "set", "remove"]
    key: KeyPath
    value: Any = None


def differences(old: Any, new: Any, key: KeyPath = ()) -> Iterator[Difference]:
    """The least that makes one into the other. What is under a renamed key has the new name."""
    if isinstance(old, dict) and isinstance(new, dict):
        if renaming := renaming_between(old, new):
            yield Difference("rename", (*key, renaming[0]), renaming[1])
            old = with_key_renamed(old, *renaming)
        yield from (Difference("remove", (*key, name)) for name in old if name not in new)
        for name, value in new.items():
            if name in old:
                yield from differences(old[name], value, (*key, name))
            else:
                yield Difference("add", (*key, name), value)
    elif isinstance(old, list) and isinstance(new, list) and new:
        yield from _list_differences(old, new, key)
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield Difference("set", key, new)


def _list_differences(old: list[Any], new: list[Any], key: KeyPath) -> Iterator[Difference]:
    """Items are changed, taken from anywhere, or added at the end."""
    spare, place = len(old) - len(new), 0
    for value in new:
        while spare > 0 and old[place] != value:
            yield Difference("remove", (*key, place))
            spare, place = spare - 1, place + 1
        if place < len(old):
            yield from differences(old[place], value, (*key, place))
        else:
            yield Difference("add", (*key, place), value)
        place += 1
    yield from (Difference("remove", (*key, rest)) for rest in range(place, len(old)))


def renaming_between(old: Mapping[str, Any], new: Mapping[str, Any]) -> tuple[str, str] | None:
    """The old name and the new, if just one key has gone and just one has come."""
    gone, fresh = old.keys() - new.keys(), new.keys() - old.keys()
    return (gone.pop(), fresh.pop()) if len(gone) == len(fresh) == 1 else None


def with_key_renamed(table: Mapping[str, Any], old: str, new: str) -> Table:
    return {new if name == old else name: value for name, value in table.items()}


def merged(base: Any, mine: Any, theirs: Any, key: KeyPath, *, insist: bool = False) -> Any:
    """Two sets of changes to one base. Where both changed one value, I must `insist`."""
    if mine == base:
        return theirs
    if isinstance(mine, dict) and isinstance(theirs, dict) and isinstance(base, dict | None):
        was = base or {}
        values = {
            name: merged(
                was.get(name), mine.get(name), theirs.get(name), (*key, name), insist=insist
            )
            for name in theirs | mine
        }
        return {name: value for name, value in values.items() if value is not None}
    if insist or without_empties(theirs) in (without_empties(base), without_empties(mine)):
        return mine
    now = f" It now says: “{shorten(theirs, 200)}”" if isinstance(theirs, str) else ""
    done = "deleted" if theirs is None else "changed"
    raise Clash(f"{'.'.join(map(str, key))} has been {done} elsewhere.{now}")


def without_empties(value: Any) -> Any:
    """A table that only dotted keys or headers made is gone with the last of them."""
    if isinstance(value, list):
        return [without_empties(each) for each in value] or None
    if isinstance(value, dict):
        kept = ((name, without_empties(each)) for name, each in value.items())
        return {name: each for name, each in kept if each is not None} or None
    return value
