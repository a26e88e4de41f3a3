"""The account of an import: everything that was mended, changed or left out."""

import json
import re
from enum import StrEnum

_LONGEST_QUOTE = 100
_RUN = re.compile(r"(.)\1*", re.DOTALL)


class Repair(StrEnum):
    MENDED = "References mended"
    LEFT_OUT = "Left out"
    FILLED = "Filled in or adjusted"
    RENAMED = "Renamed"
    REWORDED = "Text tidied"


class Report:
    def __init__(self) -> None:
        self._lines: dict[Repair, list[str]] = {repair: [] for repair in Repair}

    def add(self, repair: Repair, where: str, what: str) -> None:
        self._lines[repair].append(f"{where}: {what}.")

    def by_heading(self) -> dict[str, list[str]]:
        return {repair.value: lines for repair, lines in self._lines.items() if lines}


def quoted(value: object) -> str:
    """Something from the file, cut short, and with what can't be seen spelt out."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if not text.isprintable():
        text = _RUN.sub(_spelt_out, text[: 10 * _LONGEST_QUOTE])
    if len(text) > _LONGEST_QUOTE:
        text = f"{text[:_LONGEST_QUOTE]}..."
    return f'"{text}"' if isinstance(value, str) else text


def _spelt_out(run: re.Match[str]) -> str:
    times = f" x{len(run[0])}" if len(run[0]) > 1 else ""
    return run[0] if run[1].isprintable() else f"<U+{ord(run[1]):04X}{times}>"
