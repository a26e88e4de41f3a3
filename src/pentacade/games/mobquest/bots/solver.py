"""Solving stages and campaigns, and checking what a pack claims about them."""

from collections.abc import Iterator

from msgspec import Struct

from pentacade.engine.errors import Failure
from pentacade.engine.game import Progress, Verdict
from pentacade.engine.packs.problems import Problem
from pentacade.engine.prose import counted, listed
from pentacade.games.mobquest import world
from pentacade.games.mobquest.bots.usage import unused_entries
from pentacade.games.mobquest.rules import goals
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.schema.pack import MobQuestPack
from pentacade.games.mobquest.search import Line, Search

BUDGET = 1_000_000
"""States for each search of a stage: about half a minute, and a few hundred megabytes."""


class Study(Struct, frozen=True):
    """What searching a stage found."""

    states: int
    shortest: Line | None
    best: Line | None
    best_with_bonus: Line | None
    is_proof: bool
    """Whether what was not found doesn't exist."""


def study(board: Board, progress: Progress = lambda news: None, budget: int = BUDGET) -> Study:
    """A quick search and then, only if that leaves a goal unmet, a thorough one."""

    def report(states: int) -> None:
        progress(f"{board.stage.name}: {states:,} states")

    report(0)
    searched = 0
    wins: list[Line] = []
    for thorough in (False, True):
        search = Search(board, budget, thorough=thorough, report=report)
        wins += search.wins(board.start)
        searched += search.states
        with_bonus = [win for win in wins if goals.has_bonus(board, win.state)]
        if search.out_of_budget or (with_bonus if board.stage.bonus else wins):
            break

    def best(lines: list[Line]) -> Line | None:
        return max(lines, key=lambda line: goals.score(board, line.state), default=None)

    is_proof = thorough and not search.out_of_budget
    return Study(searched, next(iter(wins), None), best(wins), best(with_bonus), is_proof)


def solve(pack: MobQuestPack, seed: int, progress: Progress = lambda news: None) -> list[str]:
    """Every stage, with its optional goal where that can be met. There are no dice to seed."""
    commands: list[str] = []
    for stage, found in _tour(pack, progress).items():
        line = found.best_with_bonus or found.best
        if line is None:
            raise Failure(f"{pack.stages[stage].name}: {_nothing_found(found)}.")
        commands += [f"stage {pack.numbers[stage]}"] if pack.campaign else []
        commands += line.commands
    if pack.campaign and f"stage {pack.numbers[pack.campaign.final]}" not in commands:
        raise Failure("No path on the world map leads to the final stage.")
    return commands


def judge(pack: MobQuestPack, progress: Progress) -> Verdict:
    studies = _tour(pack, progress)
    problems = [problem for each in studies.items() for problem in _findings(pack, *each)]
    failed = {stage: found for stage, found in studies.items() if not found.best}
    for stage in () if failed else (stage for stage in pack.stages if stage not in studies):
        problems.append(Problem(("route", stage), "no player can reach this stage", warning=True))
    names = listed(pack.stages[stage].name for stage in failed)
    if any(found.is_proof for found in failed.values()):
        hopeless = (pack.stages[stage].name for stage, it in failed.items() if it.is_proof)
        proved = [f"no play wins {listed(hopeless, 'or')}, since every state was searched"]
        return Verdict("no", f"no solution was found for {names}", problems, proved)
    if failed:
        return Verdict("undecided", f"the search of {names} ran out of budget", problems)
    if pack.campaign and pack.campaign.final not in studies:
        return Verdict("no", "no path on the world map leads to the final stage", problems)
    bonuses = sum(found.best_with_bonus is not None for found in studies.values())
    won = f"{counted(len(studies), 'stage')} and {counted(bonuses, 'optional goal')}"
    proved = ["each of those has a solution, since the rules have no dice and the search used them"]
    sampled = ["the scores, which are the best that the search saw"]
    return Verdict("yes", f"the solver won {won}, with no reward", problems, proved, sampled)


def audit(pack: MobQuestPack) -> Iterator[Problem]:
    for stage_id, stage in pack.stages.items():
        for char in (char for char in stage.legend if char not in stage.map):
            yield Problem(("stages", stage_id, "legend", char), "not on the map", warning=True)
    places: dict[tuple[int, int], str] = {}
    for stage_id, stop in pack.route.items():
        if (other := places.setdefault((stop.x, stop.y), stage_id)) != stage_id:
            yield Problem(("route", stage_id), f"'{other}' is at this place too")
    yield from unused_entries(pack)


def _tour(pack: MobQuestPack, progress: Progress) -> dict[str, Study]:
    """Each stage as it opens, leaving the final one for last."""
    studies: dict[str, Study] = {}
    final = pack.campaign.final if pack.campaign else None
    while True:
        won = {stage for stage, found in studies.items() if found.best}
        bonuses = {stage for stage, found in studies.items() if found.best_with_bonus}
        waiting = [id for id in world.open_stages(pack, won, bonuses) if id not in studies]
        if not waiting:
            return studies
        stage = min(waiting, key=lambda id: id == final)
        studies[stage] = study(Board(pack, pack.stages[stage]), progress)


def _findings(pack: MobQuestPack, stage_id: str, found: Study) -> Iterator[Problem]:
    stage, at = pack.stages[stage_id], ("stages", stage_id)
    if found.best is None:
        yield Problem((*at, "goal"), _nothing_found(found), warning=not found.is_proof)
        return
    if stage.bonus and not found.best_with_bonus:
        yield Problem((*at, "bonus"), _nothing_found(found), warning=not found.is_proof)
    par = goals.score(Board(pack, stage), found.best.state)
    if stage.par != par and (stage.par is not None or pack.campaign):
        yield Problem(
            (*at, "par"), f"the solver's best score is {par}; set par = {par}", warning=True
        )


def _nothing_found(found: Study) -> str:
    if found.is_proof:
        return f"no solution; every one of its {found.states:,} states was searched"
    return f"none found within the budget of {BUDGET:,} states, though there may be one"
