"""Makes a TOML text say something else, and changes no more of it than it must.

tomlkit can't rename a key where it stands, and is too slow to read a large file at every keystroke.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

import tomli

from pentacade.engine.errors import Failure
from pentacade.engine.packs.outline import Spot, outline
from pentacade.engine.packs.problems import KeyPath
from pentacade.engine.packs.raw import Table
from pentacade.studio.editor import notation
from pentacade.studio.editor.values import Difference, differences, without_empties

Splice = tuple[int, int, str]

_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(#[^\n]*)?\n")
_COMMA = re.compile(r"[ \t]*,?[ \t]*")


def edited(text: str, wanted: Table) -> str:
    """The text, with its comments and its order, now holding these tables."""
    text = text if text.endswith("\n") or not text else f"{text}\n"
    found = list(differences(tomli.loads(text), wanted))
    for change in (each for each in found if each.kind == "rename"):
        text = _Text(text).renamed(change.key, change.value)
    for change in (each for each in found if each.kind == "add"):
        text = _Text(text).added(change.key, change.value)
    # A value that has headers or dotted keys has no one place where another could go.
    whole = _Text(text)
    scattered = [it for it in found if it.kind == "set" and it.key not in whole.values]
    for change in scattered:
        text = _Text(_Text(text).changed([Difference("remove", change.key)])).added(*change[1:])
    rest = [it for it in found if it.kind in ("set", "remove") and it not in scattered]
    return _checked(_Text(text).changed(rest), wanted)


def _checked(text: str, wanted: Table) -> str:
    try:
        if without_empties(tomli.loads(text)) == without_empties(wanted):
            return text
    except tomli.TOMLDecodeError:
        pass
    raise Failure("That doesn't fit how this file is laid out. Make the change in its text.")


class _Text:
    def __init__(self, text: str) -> None:
        self.text = text
        self.spots = outline(text)
        self.values = {spot.key: spot for spot in self.spots if spot.kind != "header"}
        self._inside: defaultdict[KeyPath, list[Spot]] = defaultdict(list)
        """What is directly in each pair of brackets or braces."""
        for spot in self.spots:
            if spot.kind in ("field", "item"):
                self._inside[spot.key[: min(spot.names, default=-1)]].append(spot)

    def renamed(self, key: KeyPath, name: str) -> str:
        depth = len(key) - 1
        named = (it.names[depth] for it in self._under(key) if depth in it.names)
        return self._spliced([(at.start, at.stop, notation.dotted((name,))) for at in named])

    def changed(self, changes: list[Difference]) -> str:
        sets = [it for it in changes if it.kind == "set"]
        emptied = {it.key for it in sets if it.value == [] and (*it.key, 0) in self.values}
        splices = [self._replacing(it.key, it.value) for it in sets if it.key not in emptied]
        gone = {it.key for it in changes if it.kind == "remove"}
        gone |= {item.key for key in emptied for item in self._inside[key]}
        doomed = {
            id(spot)
            for spot in self.spots
            if any(spot.key[: depth + 1] in gone for depth in range(len(spot.key)))
        }
        return self._spliced([*splices, *self._cuts(doomed)])

    def added(self, key: KeyPath, value: Any) -> str:
        holders = (it for it in self.spots if it.key == key[: len(it.key)])
        holder = max(holders, key=lambda it: len(it.key), default=None)
        if holder and holder.kind != "header":
            return self._spliced([self._into_brackets(holder, key[len(holder.key) :], value)])
        at, lines = self._as_lines(holder, key, value)
        return self._spliced([(at, at, lines if at else lines.lstrip("\n"))])

    def _replacing(self, key: KeyPath, value: Any) -> Splice:
        spot = self.values[key]
        is_alone = spot.kind == "pair"
        text = (
            notation.spread(value, spot.value - spot.start) if is_alone else notation.inline(value)
        )
        return spot.value, spot.end, text

    def _into_brackets(self, holder: Spot, rest: KeyPath, value: Any) -> Splice:
        name = "" if isinstance(rest[0], int) else f"{notation.dotted(rest)} = "
        new = name + notation.inline(value)
        if not (others := self._inside[holder.key]):
            if self._has_comments(holder):
                at = self.text.rindex("\n", 0, holder.end) + 1
                return at, at, f"    {new},\n"
            return holder.value, holder.end, f"{{ {new} }}" if name else f"[{new}]"
        last = others[-1]
        if not self._has_its_own_lines(last):
            return last.end, last.end, f", {new}"
        indent, end = self.text[self._line_start(last) : last.start], self._line_end(last)
        comment = self.text[last.end : end].lstrip(" \t").removeprefix(",")
        return last.end, end, f",{comment}{indent}{new},\n"

    def _as_lines(self, header: Spot | None, key: KeyPath, value: Any) -> tuple[int, str]:
        """Beside its closest relation, and in the same style."""
        lines = [it for it in self.spots if it.kind in ("header", "pair")]
        kin = max(reversed(lines), key=lambda it: _shared(it.key, key), default=None)
        own = self._pairs_under(header)
        sibling = max(reversed(own), key=lambda it: _shared(it.key, key), default=header)
        depth = len(header.key) if header else 0
        is_dotted = sibling is not None and _shared(sibling.key, key) > depth
        is_among_headers = kin is None or _shared(kin.key, key) > depth or not (header or own)
        if isinstance(value, dict) and is_among_headers and not is_dotted:
            return self._end_of_section(kin), "\n" + notation.section(key, value)
        if header is None and len(key) > 1 and not is_dotted:
            return self._end_of_section(kin), "\n" + notation.section(
                key[:-1], {str(key[-1]): value}
            )
        top = self._line_start(self.spots[0]) if self.spots else len(self.text)
        at = self._line_end(sibling) if sibling else top
        return at, "".join(notation.pairs(key[depth:], value))

    def _cuts(self, doomed: set[int]) -> Iterator[Splice]:
        for spot in (it for it in self.spots if id(it) in doomed):
            if spot.kind == "header":
                yield self._start_of_section(spot), self._end_of_section(spot), ""
            elif spot.kind == "pair":
                yield self._line_start(spot), self._line_end(spot), ""
        for key, row in self._inside.items():
            if any(id(it) in doomed for it in row):
                yield from self._cuts_in_brackets(self.values[key], doomed)

    def _cuts_in_brackets(self, holder: Spot, doomed: set[int]) -> Iterator[Splice]:
        """The gap beside an item goes with it, unless a gap may hold a comment."""
        row, has_comments = self._inside[holder.key], self._has_comments(holder)
        kept = [n for n, it in enumerate(row) if id(it) not in doomed]
        if not (kept or has_comments):
            yield holder.value + 1, holder.end - 1, ""
            return
        for n, spot in ((n, it) for n, it in enumerate(row) if id(it) in doomed):
            if self._has_its_own_lines(spot):
                yield self._line_start(spot), self._line_end(spot), ""
            elif has_comments and (comma := _COMMA.match(self.text, spot.end)):
                yield spot.start, comma.end(), ""
            elif n < kept[-1]:
                yield spot.start, row[n + 1].start, ""
            else:
                yield row[n - 1].end, spot.end, ""

    def _has_comments(self, holder: Spot) -> bool:
        """Directly in its brackets."""
        row = self._inside[holder.key]
        starts = [holder.value, *(it.end for it in row)]
        ends = [*(it.start for it in row), holder.end]
        return any("#" in self.text[start:end] for start, end in zip(starts, ends, strict=True))

    def _under(self, key: KeyPath) -> list[Spot]:
        return [spot for spot in self.spots if spot.key[: len(key)] == key]

    def _pairs_under(self, header: Spot | None) -> list[Spot]:
        later = (it for it in self.spots if header is None or it.start > header.start)
        return [it for it in takewhile(lambda it: it.kind != "header", later) if it.kind == "pair"]

    def _start_of_section(self, header: Spot) -> int:
        """With the comment that stands on it, unless that heads the file, and the gap above."""
        earlier = max((it.end for it in self.spots if it.end <= header.start), default=None)
        if earlier is None:
            return self._line_start(header)
        between = self.text[(start := self.text.index("\n", earlier) + 1) : header.start]
        above = "".join(_without_the_last_comment(between.splitlines(keepends=True)))
        return start + (len(above.rstrip()) + 1 if above.strip() else 0)

    def _end_of_section(self, spot: Spot | None) -> int:
        if spot is None:
            return len(self.text)
        return self._line_end([spot, *self._pairs_under(spot)][-1])

    def _has_its_own_lines(self, spot: Spot) -> bool:
        before = self.text[self._line_start(spot) : spot.start]
        return not before.strip() and bool(_REST_OF_LINE.match(self.text, spot.end))

    def _line_start(self, spot: Spot) -> int:
        return self.text.rfind("\n", 0, spot.start) + 1

    def _line_end(self, spot: Spot) -> int:
        return self.text.index("\n", spot.end) + 1

    def _spliced(self, splices: list[Splice]) -> str:
        """Cuts may overlap."""
        parts, done = [], 0
        for start, end, new in sorted(splices):
            parts += [self.text[done:start], new]
            done = max(done, end)
        return "".join(parts) + self.text[done:]


def _shared(one: KeyPath, other: KeyPath) -> int:
    return sum(
        1 for _ in takewhile(lambda steps: steps[0] == steps[1], zip(one, other, strict=False))
    )


def _without_the_last_comment(lines: list[str]) -> list[str]:
    while lines and lines[-1].lstrip().startswith("#"):
        lines = lines[:-1]
    return lines
