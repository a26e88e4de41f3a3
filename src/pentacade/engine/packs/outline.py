"""Where each key and value is in the text of a TOML file. tomli keeps no positions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import tomli

from pentacade.engine.packs.problems import KeyPath

_GAP = re.compile(r"(?:[ \t\n,]++|#[^\n]*+)*+")
_QUOTED = r""""(?:[^"\\]++|\\.)*+"|'[^']*+'"""
_NAME = re.compile(rf"[ \t]*([\w-]+|{_QUOTED})[ \t]*(\.?)")
_EQUALS = re.compile(r"=[ \t]*")
_SCALAR = re.compile(
    rf"""\"{{3}}(?:[^"\\]++|\\.|"(?!""))*+"{{3,5}}|'{{3}}.*?'{{3,5}}|{_QUOTED}"""
    r"|[^\s,\]}#]+(?: \d[^\s,\]}#]*)?",  # A date and its time may have a space between.
    re.DOTALL,
)


@dataclass
class Spot:
    """A `[header]`, a `pair = 1` on a line of its own, a field of a `{table}` or a list's item."""

    kind: Literal["header", "pair", "field", "item"]
    key: KeyPath
    names: dict[int, slice]
    """Where the steps of the key are written, by their place in it, for those written here."""
    start: int
    value: int
    end: int


def outline(text: str) -> list[Spot]:
    """In the order of the text, which must be valid TOML."""
    return list(_Reader(text).spots())


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._table: KeyPath = ()
        self._counts: dict[KeyPath, int] = {}
        """How many items each list has had so far."""

    def spots(self) -> Iterator[Spot]:
        unclosed: list[Spot] = []
        while self._skip(_GAP) < len(self._text):
            if self._text[self._at] in "]}":
                self._at += 1
                unclosed.pop().end = self._at
            elif not unclosed and self._text[self._at] == "[":
                yield self._header()
            else:
                yield (spot := self._up_to_value(unclosed[-1] if unclosed else None))
                if self._text[self._at] in "[{":
                    self._at += 1
                    unclosed.append(spot)
                else:
                    spot.end = self._skip(_SCALAR)

    def _header(self) -> Spot:
        start = self._at
        brackets = 2 if self._text.startswith("[[", start) else 1
        self._at += brackets
        key, names = self._key(())
        self._at += brackets
        self._table = self._next_item(key) if brackets == 2 else key
        return Spot("header", self._table, names, start, self._at, self._at)

    def _up_to_value(self, within: Spot | None) -> Spot:
        start = self._at
        if within and self._text[within.value] == "[":
            return Spot("item", self._next_item(within.key), {}, start, start, start)
        key, names = self._key(within.key if within else self._table)
        value = self._skip(_EQUALS)
        return Spot("field" if within else "pair", key, names, start, value, value)

    def _key(self, key: KeyPath) -> tuple[KeyPath, dict[int, slice]]:
        names = {}
        while name := _NAME.match(self._text, self._at):
            self._at = name.end()
            if key in self._counts:  # `[a.b]` after `[[a]]` is part of the last `a`.
                key = (*key, self._counts[key] - 1)
            names[len(key)] = slice(*name.span(1))
            key = (*key, tomli.loads(f"_ = {name[1]}")["_"] if name[1][0] in "\"'" else name[1])
            if not name[2]:
                break
        return key, names

    def _next_item(self, key: KeyPath) -> KeyPath:
        self._counts[key] = self._counts.get(key, 0) + 1
        return (*key, self._counts[key] - 1)

    def _skip(self, pattern: re.Pattern[str]) -> int:
        match = pattern.match(self._text, self._at)
        assert match, "The text was parsed, so it is valid"
        self._at = match.end()
        return self._at
