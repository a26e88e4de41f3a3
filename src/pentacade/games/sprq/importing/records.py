"""Reading the objects of a rooms.json, whatever they lack and however they were typed."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pentacade.games.sprq.importing.report import Repair, Report, quoted
from pentacade.games.sprq.importing.wording import as_paragraphs

LARGEST = 1_000_000_000

_THOUSANDS = re.compile(r"(?<=\d)[,\s](?=\d{3}(?!\d))")


class Record:
    """One object. What can't be used is reported as it is read, and what is never read, at last."""

    def __init__(self, where: str, fields: object, report: Report) -> None:
        self.where = where
        self._report = report
        self._fields: dict[str, tuple[str, Any]] = {}
        self._unread: dict[str, Any] = {}
        self._parts: list[Record] = []
        if isinstance(fields, dict):
            self._unread = dict(fields)
            for key, value in fields.items():
                self._fields.setdefault(_folded(key), (key, value))
        elif fields not in (None, []):
            self.note(Repair.LEFT_OUT, f"{quoted(fields)}, which is not an object")

    @staticmethod
    def scratch(fields: object) -> "Record":
        """For a look ahead, which reports nothing."""
        return Record("", fields, Report())

    def note(self, repair: Repair, what: str) -> None:
        self._report.add(repair, self.where, what)

    def note_unread(self) -> None:
        for key, value in self._unread.items():
            self.note(Repair.LEFT_OUT, f"the unused key {quoted(key)}, which is {quoted(value)}")
        for part in self._parts:
            part.note_unread()

    def __iter__(self) -> Iterator[str]:
        return (key for key, _ in self._fields.values())

    def is_unread(self, key: str) -> bool:
        return self._fields.get(_folded(key), (key, None))[0] in self._unread

    def peek(self, key: str) -> Any:
        return self._fields.get(_folded(key), ("", None))[1]

    def take(self, key: str) -> Any:
        """The value as it stands. A key that is missing and one that is null are both None."""
        spelling, value = self._fields.get(_folded(key), (key, None))
        self._unread.pop(spelling, None)
        return value

    def pass_over(self, *keys: str) -> None:
        """For keys that say nothing, or that one line of the report already accounts for."""
        for key in keys:
            self.take(key)

    def part(self, key: str) -> "Record":
        return self.adopt(f"{self.where}, {quoted(key)}", self.take(key))

    def adopt(self, where: str, fields: object) -> "Record":
        self._parts.append(part := Record(where, fields, self._report))
        return part

    def table(self, key: str) -> dict[str, Any]:
        """Values by name. A list will do, if each of its objects has a name of its own."""
        value = self.take(key)
        if isinstance(value, dict):
            return value
        table: dict[str, Any] = {}
        for entry in _as_list(value):
            name = _as_text(Record.scratch(entry).peek("name"))
            if name is None or name in table:
                self._refuse(key, entry, "an object with a name of its own")
            else:
                table[name] = entry
        return table

    def name(self, key: str) -> str | None:
        value = self.take(key)
        if (text := _as_text(value)) is None and value not in (None, False, []):
            self._refuse(key, value, "text")
        return text or None

    def names(self, key: str) -> list[str]:
        return self.names_in(key, self.take(key))

    def names_in(self, key: str, value: object) -> list[str]:
        return list(filter(None, self.positions_in(key, value)))

    def positions_in(self, key: str, value: object) -> list[str]:
        """A list of names, in which one that is unusable keeps its place as an empty one."""
        for entry in (entries := _as_list(value)):
            if entry is not None and _as_text(entry) is None:
                self._refuse(key, entry, "a name")
        return [_as_text(entry) or "" for entry in entries]

    def counts(self, key: str, least: int = 1) -> dict[str, int]:
        """Numbers by name, without those below `least`. A list counts each mention."""
        if not isinstance(value := self.take(key), dict):
            return Counter(self.names_in(key, value))
        counts = {
            name: self._figure(f"{quoted(name)} in {quoted(key)}", count, 1, 0, LARGEST)
            for name, count in value.items()
        }
        return {name: count for name, count in counts.items() if count >= least}

    def number(self, key: str, default: int, least: int = 0, most: int = LARGEST) -> int:
        return self._figure(quoted(key), self.take(key), default, least, most)

    def optional_number(self, key: str, least: int = 0) -> int:
        """For a key whose absence means zero."""
        return self._figure(quoted(key), self.take(key) or 0, 0, least, LARGEST)

    def prose(self, key: str) -> str:
        """Empty if there is none."""
        value = self.take(key)
        written = "\n".join(self.positions_in(key, value))
        text = as_paragraphs(written)
        if text.split() != written.split():
            self.note(Repair.REWORDED, f"{quoted(key)} had markup, line breaks or control codes")
        return text

    def filled(self, key: str, text: str, default: str) -> str:
        if not text:
            self.note(Repair.FILLED, f"{quoted(key)} is missing, so it reads {quoted(default)}")
        return text or default

    def _figure(self, what: str, value: object, default: int, least: int, most: int) -> int:
        exact = _as_number(value)
        figure = default if exact is None else round(max(least, min(most, exact)))
        if figure != exact:
            found = "missing" if value is None else quoted(value)
            self.note(Repair.FILLED, f"{what} is {found}, so it was taken as {figure}")
        return figure

    def _refuse(self, key: str, value: object, expected: str) -> None:
        self.note(Repair.LEFT_OUT, f"{quoted(value)} in {quoted(key)}, which is not {expected}")


def _folded(key: str) -> str:
    return re.sub(r"[\s_-]", "", key).casefold()


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _as_text(value: object) -> str | None:
    """A bus line may well have lost its quotes."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    return f"{value:g}" if isinstance(value, float) else str(value)


def _as_number(value: object) -> float | None:
    if isinstance(value, str):
        try:
            value = float(_THOUSANDS.sub("", value).replace("\u2212", "-"))
        except ValueError:
            return None
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return None if isinstance(value, float) and math.isnan(value) else value
