"""`check`: every error and warning in a pack, and then whether it can be won."""

import json
from pathlib import Path

from msgspec import Struct

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.game import Verdict
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.packs.problems import BrokenPack, Finding
from pentacade.engine.prose import counted
from pentacade.studio.progress import spinner

_ANSWERS = {"yes": "It can be won", "no": "It can't be won", "undecided": "warning: undecided"}
_VERDICT_KEYS = ("answer", "reason", "proved", "sampled", "assumed", "dead_end")


class Checked(Struct, frozen=True):
    findings: list[Finding]
    verdict: Verdict | None
    """None if the pack doesn't load."""

    @property
    def errors(self) -> int:
        return sum(not finding.warning for finding in self.findings)

    @property
    def passed(self) -> bool:
        return self.verdict is not None and self.verdict.answer != "no" and not self.errors

    def lines(self) -> list[str]:
        warnings = len(self.findings) - self.errors
        tally = f"{counted(self.errors, 'error')}, {counted(warnings, 'warning')}."
        if self.verdict is None:
            outcome = "Reachability is checked once these errors are mended."
        else:
            outcome = f"{_ANSWERS[self.verdict.answer]}: {self.verdict.reason.removesuffix('.')}."
        return [*map(str, self.findings), tally, outcome]

    def as_json(self) -> str:
        """One line. Its keys are public, and are listed in docs/packs.md."""
        report = {
            "passed": self.passed,
            "errors": self.errors,
            "warnings": len(self.findings) - self.errors,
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
        return Checked(broken.findings, None)
    bot = referee.game.bot()
    with spinner() as progress:
        verdict = bot.judge(referee.pack, progress)
    problems = [*referee.pack.renaming_problems(), *bot.audit(referee.pack), *verdict.problems]
    return Checked(sorted(map(folder.locate, problems)), verdict)
