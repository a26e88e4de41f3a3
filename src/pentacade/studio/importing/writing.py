"""Tables as TOML that an author would be glad to edit."""

import textwrap
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

import tomlkit

from pentacade.engine.conversion import Draft, Table

WIDTH = 100
LARGEST_FILE = 90_000
"""Bytes. A longer draft goes on in a second file."""


def pack_files(drafts: Mapping[str, Draft]) -> dict[str, str]:
    """The text of each file, by its path."""
    files = {}
    for path, draft in drafts.items():
        for number, blocks in enumerate(_in_parts(_blocks(draft.tables)), start=1):
            part = PurePosixPath(path).with_suffix(f".part{number}.toml") if number > 1 else path
            files[str(part)] = "\n\n".join([f"# {draft.comment}", *blocks]) + "\n"
    return files


def _in_parts(blocks: Iterator[str]) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    size = 0
    for block in blocks:
        if parts[-1] and size + len(block.encode()) > LARGEST_FILE:
            parts.append([])
            size = 0
        parts[-1].append(block)
        size += len(block.encode())
    return parts


def _blocks(tables: Mapping[str, Table]) -> Iterator[str]:
    """A table of entries has a block for each. Every key is an id, so none needs quotes."""
    for name, table in tables.items():
        if all(isinstance(entry, dict) for entry in table.values()):
            yield from (_block(f"{name}.{id}", entry) for id, entry in table.items())
        else:
            yield _block(name, table)


def _block(header: str, table: Table) -> str:
    """What is too long for a line has dotted keys or, if it holds prose, a header of its own."""
    lines, below = [f"[{header}]"], []
    for key, value in table.items():
        if len(line := f"{key} = {_inline(value)}") <= WIDTH and "\\n" not in line:
            lines.append(line)
        elif not isinstance(value, dict):
            lines.append(f"{key} = {_at_length(value)}")
        elif all(isinstance(part, dict) for part in value.values()):
            below += [_block(f"{header}.{key}.{id}", part) for id, part in value.items()]
        elif len(value) <= 4 and all(_is_a_word(part) for part in value.values()):
            lines += [f"{key}.{id} = {_inline(part)}" for id, part in value.items()]
        else:
            below.append(_block(f"{header}.{key}", value))
    return "\n\n".join(["\n".join(lines), *below])


def _is_a_word(value: object) -> bool:
    return isinstance(value, str) and " " not in value


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(part)}' for key, part in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())


def _at_length(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(["[", *(f"    {_inline(part)}," for part in value), "]"])
    if _is_a_word(value) or not isinstance(value, str):
        return _inline(value)
    wrapper = textwrap.TextWrapper(WIDTH - 3, break_long_words=False, break_on_hyphens=False)
    paragraphs = "\n\n".join(map(wrapper.fill, value.split("\n\n")))
    return tomlkit.string(f"\n{paragraphs}", multiline=True).as_string()
