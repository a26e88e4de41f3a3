"""Values, written in TOML as an author would write them."""

from collections.abc import Iterator
from typing import Any

import tomlkit

from pentacade.engine.errors import Failure
from pentacade.engine.packs.problems import KeyPath

_WIDTH = 100


def dotted(key: KeyPath) -> str:
    """A header leaves out the numbers of the list items on its way."""
    return ".".join(tomlkit.key(step).as_string() for step in key if isinstance(step, str))


def inline(value: Any) -> str:
    match value:
        case None:
            raise Failure("A form can't write that value. Make the change in the text.")
        case dict():
            fields = ", ".join(f"{dotted((key,))} = {inline(each)}" for key, each in value.items())
            return f"{{ {fields} }}" if fields else "{}"
        case list():
            return f"[{', '.join(map(inline, value))}]"
        case str() if "\n" in value:
            return '"""\n' + "\n".join(map(_escaped, value.split("\n"))) + '"""'
    return tomlkit.item(value).as_string()


def spread(value: Any, after: int) -> str:
    """For a line that has `after` characters so far. A list that won't fit gets a line an item."""
    if isinstance(value, list) and not _fits(value, after):
        return "[\n" + "".join(f"    {inline(each)},\n" for each in value) + "]"
    return inline(value)


def pairs(key: KeyPath, value: Any) -> Iterator[str]:
    """Lines. A table that won't fit gets a line a field."""
    start = f"{dotted(key)} = "
    if isinstance(value, dict) and value and not _fits(value, len(start)):
        for name, each in value.items():
            yield from pairs((*key, name), each)
    else:
        yield f"{start}{spread(value, len(start))}\n"


def section(key: KeyPath, table: dict[str, Any]) -> str:
    """A whole table of entries gets a header an entry."""
    if len(key) == 1 and table and all(isinstance(each, dict) for each in table.values()):
        return "\n".join(section((*key, name), each) for name, each in table.items())
    header = f"[[{dotted(key)}]]" if isinstance(key[-1], int) else f"[{dotted(key)}]"
    return f"{header}\n" + "".join(line for it in table for line in pairs((it,), table[it]))


def _fits(value: Any, after: int) -> bool:
    return "\n" not in (text := inline(value)) and after + len(text) <= _WIDTH


def _escaped(line: str) -> str:
    """Between triple quotes, a quote needs no backslash unless it could help to end them."""
    text = tomlkit.string(line).as_string()[1:-1]
    return text if '""' in line or line.endswith('"') else text.replace('\\"', '"')
