"""What can be wrong with a pack, and how it is told to its author."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from pentacade.engine.errors import Failure

KeyPath = tuple[str | int, ...]
"""The way to a value, as in ("rooms", "pier", "exits", "north")."""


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
        return f"{self.file}:{self.line}: {'warning: ' if self.warning else ''}{self.cause}"


class BrokenPack(Failure):
    def __init__(self, findings: Sequence[Finding]) -> None:
        self.findings = sorted(findings)
        lines = ["This pack can't be played until these are mended:", *map(str, self.findings)]
        super().__init__("\n".join(lines))
