"""`check`: every error and warning in a pack, and then whether it can be won."""

from msgspec import Struct

from pentacade import games
from pentacade.engine.game import Verdict
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.packs.problems import BrokenPack, Finding
from pentacade.engine.prose import counted
from pentacade.studio.progress import spinner

_ANSWERS = {"yes": "It can be won", "no": "It can't be won", "undecided": "warning: undecided"}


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
