"""One TOML file of a pack: reading it however it was saved, and finding the line of a key."""

import codecs
import re
from functools import cached_property
from pathlib import Path
from typing import Any

import tomli  # tomllib, compiled: nearly three times as fast.

from pentacade.engine.packs.outline import outline
from pentacade.engine.packs.problems import Finding, KeyPath, printable

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_ENDLESS = re.compile(r"(?<![\d_])[\d_]{640}")
_LONG_QUOTES = re.compile("\"{3}|'{3}")
_HEADER = re.compile(r"^[ \t]*\[+([\w-]+)\.([\w-]+)", re.MULTILINE)
_SURELY_UTF8 = re.compile(rb"\xe2\x80[\x80-\xbf]|\xc3[\xa0-\xbf]")
_UNDECODED = "this is not text, or not in the same encoding as the rest; save the file as UTF-8"
_SLIPS = (
    (r"^\{\\rtf", "the file was saved as rich text, so save it as plain text"),
    ("^```", "remove the backticks that came with the pasted text"),
    (r"^(<{7}|={7}|>{7})", "a merge left both versions here, so keep one"),
    (r"=\s*[“”‘’]", "put straight quotes round text, not curly ones"),
    ("\xa0", "the line has a no-break space, so type its spaces again"),
    ("[\u200b\ufeff]", "the line has an invisible character, so type it again"),
    (r"=\s*(True|False|TRUE|FALSE|yes|no)\s*($|[,}#])", "write true or false, in small letters"),
    (r"^[^=\"']*=\s*\d+,\d", "write a number with no comma, as in 1000 or 1.5"),
    (r"^\s*[\w.-]+\s*=\s*(?!true|false)[^\W\d]", "put quotes round text"),
    (r"^\s*[\w.-]+\s*:", "put = after a key, not a colon"),
    (r"^\s*(//|;)", "a comment begins with #"),
)
"""What a line that doesn't parse may look like, and its remedy."""


def decoded(raw: bytes) -> str:
    """The text of a file from any common editor, with plain newlines."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if raw.startswith(mark)), None)
    if encoding is None and b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        text = raw.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding or _SURELY_UTF8.search(raw):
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
        self._folded: dict[int, dict[str, str]] = {}
        try:
            self.text = decoded(path.read_bytes())
            self.tables = self._parse(self.text)
        except OSError as error:
            self.fault = Finding(path, 1, f"the file can't be read: {error.strerror}")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            self.fault = Finding(path, line, _UNDECODED)
        except (ValueError, RecursionError) as error:
            self.fault = self._syntax_fault(str(error))

    @property
    def is_one_entry(self) -> bool:
        return self._entry is not None

    def headers(self) -> list[tuple[str, str]]:
        """The (table, id) of each entry, as far as can be told without parsing."""
        return [self._entry] if self._entry else _HEADER.findall(self.text)

    def depth_of(self, key: KeyPath) -> int:
        """How many steps of a key can be followed."""
        return self._follow(key)[0]

    def line_of(self, key: KeyPath) -> int:
        """The line where a key, or as much of it as exists, is defined."""
        depth, spelt = self._follow(key)
        line = self._first_lines.get(spelt[2:] if self._entry else spelt, 1)
        if key[depth:] and isinstance(row := key[depth], int):
            return line + self._rows_down(line, row)
        return line

    def _follow(self, key: KeyPath) -> tuple[int, KeyPath]:
        """The depth, and the key as the file spells it. A lone value stands for a list of one."""
        value: Any = self.tables
        spelt: list[str | int] = []
        for depth, step in enumerate(key):
            if isinstance(value, dict) and isinstance(step, str):
                if (name := step if step in value else self._spellings(value).get(step)) is None:
                    return depth, tuple(spelt)
                value = value[name]
                spelt.append(name)
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                value = value[step]
                spelt.append(step)
            elif step != 0 or (isinstance(value, str) and "\n" in value and depth == len(key) - 1):
                return depth, tuple(spelt)
        return len(key), tuple(spelt)

    def _spellings(self, table: dict[str, Any]) -> dict[str, str]:
        if id(table) not in self._folded:
            self._folded[id(table)] = {name.lower(): name for name in table}
        return self._folded[id(table)]

    @cached_property
    def _first_lines(self) -> dict[KeyPath, int]:
        """Where each key is first named. It is worked out only when there is something to show."""
        lines: dict[KeyPath, int] = {}
        line, counted_to = 1, 0
        for spot in () if self.fault else outline(self.text):
            line += self.text.count("\n", counted_to, spot.start)
            counted_to = spot.start
            for depth in (*spot.names, len(spot.key) - 1):
                lines.setdefault(spot.key[: depth + 1], line)
        return lines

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

    def _syntax_fault(self, message: str) -> Finding:
        if "integer string conversion" in message and (digits := _ENDLESS.search(self.text)):
            line = self.text.count("\n", 0, digits.start()) + 1
            return Finding(self.path, line, "this number is far too long")
        position = _POSITION.search(message)
        line = int(position[1]) if position and position[1] else self.text.rstrip().count("\n") + 1
        cause = f"this is not valid TOML: {_POSITION.sub('', message)}"
        text = self._lines[min(line, len(self._lines)) - 1]
        remedy = next((f"; {remedy}" for slip, remedy in _SLIPS if re.search(slip, text)), "")
        return Finding(self.path, line, printable(cause + remedy))
