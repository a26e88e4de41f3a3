"""Reading a pack as its author wrote it, which may not load."""

from collections.abc import Mapping
from typing import Any

Table = dict[str, Any]


def spelling(table: Mapping[str, Any], name: str) -> str:
    """An author's keys may be in any letter case."""
    return name if name in table else next((key for key in table if key.lower() == name), name)


def dig(value: Any, *names: str) -> Any:
    """What is at a key of a pack that may not load, or None."""
    for name in names:
        value = value.get(spelling(value, name)) if isinstance(value, Mapping) else None
    return value


def tables_in(value: Any) -> dict[str, Table]:
    entries = value.items() if isinstance(value, dict) else ()
    return {name: entry for name, entry in entries if isinstance(entry, dict)}
