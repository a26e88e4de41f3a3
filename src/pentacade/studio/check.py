"""`check`: every error and warning in a pack, and then whether it can be won."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pentacade import games
from pentacade.engine import achievements
from pentacade.engine.errors import Failure
from pentacade.engine.game import Verdict
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.packs.problems import BrokenPack, Finding
from pentacade.engine.prose import counted
from pentacade.studio.progress import spinner

_ANSWERS = {"yes": "It can be won", "no": "It can't be won", "undecided": "warning: undecided"}
_VERDICT_KEYS = ("answer", "reason", "proved", "sampled", "assumed", "dead_ends")

_FLOOD, _EXAMPLES = 20, 5
"""Of more warnings than that of one kind, only so many are printed."""
_QUOTED = re.compile(r"'[^']*'|\d+")


class Checked(Struct, frozen=True):
    findings: list[Finding]
    verdict: Verdict | None
    """None if the pack doesn't load."""

    @property
    def errors(self) -> int:
        return sum(not finding.warning for finding in self.findings)

    @property
    def warnings(self) -> int:
        return len(self.findings) - self.errors

    @property
    def passed(self) -> bool:
        return self.verdict is not None and self.verdict.answer != "no" and not self.errors

    def lines(self) -> list[str]:
        tally = f"{counted(self.errors, 'error')}, {counted(self.warnings, 'warning')}."
        return [*map(str, _without_floods(self.findings)), tally, *self.conclusion()]

    def conclusion(self) -> list[str]:
        """The verdict, and what it rests on."""
        if self.verdict is None:
            return ["Reachability is checked once these errors are mended."]
        return [
            f"{_ANSWERS[self.verdict.answer]}: {self.verdict.reason.removesuffix('.')}.",
            *(f"Proved: {claim}." for claim in self.verdict.proved),
            *(f"Only sampled: {claim}." for claim in self.verdict.sampled),
            *(f"Assumed: {claim}." for claim in self.verdict.assumed),
        ]

    def as_json(self) -> str:
        """One line. Its keys are public, and are listed in docs/packs.md."""
        report = {
            "passed": self.passed,
            "errors": self.errors,
            "warnings": self.warnings,
            "findings": [
                {"file": str(it.file), "line": it.line, "warning": it.warning, "cause": it.cause}
                for it in self.findings
            ],
            "verdict": self.verdict and {key: getattr(self.verdict, key) for key in _VERDICT_KEYS},
        }
        return json.dumps(report)


def check_path(path: Path) -> Checked:
    """As `check`, but what can't even be opened as a pack is a finding too."""
    try:
        folder = games.open_pack(path)
    except Failure as failure:
        return Checked([Finding(path, 1, str(failure))], None)
    return check(folder)


def check(folder: PackFolder) -> Checked:
    try:
        referee = games.referee_for(folder)
    except BrokenPack as broken:
        return Checked(sorted([*broken.findings, *folder.misnamed_files()]), None)
    bot = referee.game.bot()
    with spinner() as progress:
        verdict = bot.judge(referee.pack, progress)
    pack = referee.pack
    problems = [*pack.renaming_problems(), *achievements.problems(pack), *bot.audit(pack)]
    problems += verdict.problems
    return Checked(sorted([*map(folder.locate, problems), *folder.misnamed_files()]), verdict)


def _without_floods(findings: list[Finding]) -> Iterator[Finding]:
    """Every error is kept."""
    kinds = [(it.key[:1], _QUOTED.sub("", it.cause.partition(": ")[2])) for it in findings]
    totals = Counter(kind for kind, it in zip(kinds, findings, strict=True) if it.warning)
    so_far = Counter[object]()
    for kind, finding in zip(kinds, findings, strict=True):
        so_far[kind] += finding.warning
        if not finding.warning or totals[kind] <= _FLOOD or so_far[kind] < _EXAMPLES:
            yield finding
        elif so_far[kind] == _EXAMPLES:
            more = f"and {totals[kind] - _EXAMPLES:,} more like this, which --json lists"
            yield replace(finding, cause=f"{finding.cause} ({more})")
