"""What can be wrong with a pack, and how it is told to its author."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from pentacade.engine.errors import Failure

KeyPath = tuple[str | int, ...]
"""The way to a value, as in ("rooms", "pier", "exits", "north")."""


def printable(text: str) -> str:
    """Keys and files are named by an author, and a finding is bound for a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class Problem(Struct, frozen=True):
    """A mistake at a key. A warning doesn't fail `check`."""

    key: KeyPath
    cause: str
    warning: bool = False


class Finding(Struct, frozen=True, order=True):
    """A problem, traced to its file and line."""

    file: Path
    line: int
    cause: str
    warning: bool = False
    key: tuple[str, ...] = ()

    def __str__(self) -> str:
        kind = "warning: " if self.warning else ""
        return printable(f"{self.file}:{self.line}: {kind}{self.cause}")


class BrokenPack(Failure):
    def __init__(self, findings: Sequence[Finding]) -> None:
        self.findings = sorted(findings)
        lines = ["This pack can't be played until these are mended:", *map(str, self.findings)]
        super().__init__("\n".join(lines))
