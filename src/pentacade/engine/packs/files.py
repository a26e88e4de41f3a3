"""One TOML file of a pack: reading it however it was saved, and finding the line of a key."""

import codecs
import re
from bisect import bisect_left
from functools import cached_property
from pathlib import Path
from typing import Any

import tomli  # tomllib, compiled: nearly three times as fast.

from pentacade.engine.packs.problems import Finding, KeyPath

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_LONG_QUOTES = re.compile("\"{3}|'{3}")
_HEADER = re.compile(r"^\s*\[+([\w-]+)\.([\w-]+)", re.MULTILINE)


def decoded(raw: bytes) -> str:
    """The text of a file from any common editor, with plain newlines."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if raw.startswith(mark)), None)
    if encoding is None and b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        text = raw.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise
        text = raw.decode("cp1252")
    return text.replace("\r\n", "\n").replace("\r", "\n")


class PackFile:
    """A file's tables or, if it can't be read, the `fault` that says why."""

    def __init__(self, path: Path, entry: tuple[str, str] | None = None) -> None:
        """With `entry`, a table and an id, the whole file is that one entry."""
        self.path = path
        self._entry = entry
        self.text = ""
        self.tables: dict[str, Any] = {}
        self.fault: Finding | None = None
        self._prefixes: dict[int, dict[str, Any] | None] = {}
        try:
            self.text = decoded(path.read_bytes())
            self.tables = self._parse(self.text)
        except OSError as error:
            self.fault = Finding(path, 1, f"the file can't be read: {error.strerror}")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            self.fault = Finding(path, line, "this is not text; save the file as UTF-8")
        except (ValueError, RecursionError) as error:
            self.fault = self._syntax_fault(str(error))

    @property
    def is_one_entry(self) -> bool:
        return self._entry is not None

    def headers(self) -> list[tuple[str, str]]:
        """The (table, id) of each entry, as far as can be told without parsing."""
        return [self._entry] if self._entry else _HEADER.findall(self.text)

    def depth_of(self, key: KeyPath) -> int:
        return _depth(self.tables, key)

    def line_of(self, key: KeyPath) -> int:
        """The line where a key, or as much of it as exists, is defined.

        tomli keeps no positions, so this looks for the shortest prefix of the file that
        holds the key. It is slow, and runs only when there is something to report.
        """
        depth = self.depth_of(key)
        line = 1 + bisect_left(
            range(1, len(self._lines) + 1),
            True,
            key=lambda length: _depth(self._prefix(length), key) >= depth,
        )
        if key[depth:] and isinstance(row := key[depth], int):
            return line + self._rows_down(line, row)
        return line

    def _rows_down(self, line: int, row: int) -> int:
        """How far below its key a row of a multi-line text is."""
        opening = self._lines[line - 1]
        if not _LONG_QUOTES.search(opening):
            return 0
        # TOML drops a newline that comes straight after the opening quotes.
        return row + opening.endswith(('"""', "'''"))

    def _parse(self, text: str) -> dict[str, Any]:
        tables = tomli.loads(text)
        return {self._entry[0]: {self._entry[1]: tables}} if self._entry else tables

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def _prefix(self, length: int) -> dict[str, Any]:
        """The first lines, parsed, with as many more as it takes to finish the last value."""
        for end in range(length, len(self._lines)):
            if end not in self._prefixes:
                try:
                    self._prefixes[end] = self._parse("\n".join(self._lines[:end]))
                except tomli.TOMLDecodeError:
                    self._prefixes[end] = None
            if (tables := self._prefixes[end]) is not None:
                return tables
        return self.tables

    def _syntax_fault(self, message: str) -> Finding:
        position = _POSITION.search(message)
        line = int(position[1]) if position and position[1] else self.text.rstrip().count("\n") + 1
        cause = f"this is not valid TOML: {_POSITION.sub('', message)}"
        text = self._lines[min(line, len(self._lines)) - 1]
        if re.search("=\\s*[“”‘’]", text):
            cause += "; put straight quotes round text, not curly ones"
        elif "\xa0" in text:
            cause += "; the line has a no-break space, so type its spaces again"
        return Finding(self.path, line, cause)


def _depth(value: Any, key: KeyPath) -> int:
    """How many steps of a key can be followed. A lone value stands for a list of one."""
    for depth, step in enumerate(key):
        if isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        elif isinstance(value, dict) and isinstance(step, str):
            spelling = (
                step if step in value else next((k for k in value if k.lower() == step), None)
            )
            if spelling is None:
                return depth
            value = value[spelling]
        elif step != 0 or (isinstance(value, str) and "\n" in value and depth == len(key) - 1):
            return depth
    return len(key)
