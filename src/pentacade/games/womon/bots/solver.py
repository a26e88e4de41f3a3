"""`solve` and the verdict of `check`: bots play whole terms, by the real rules."""

from pentacade.engine.errors import Failure
from pentacade.engine.game import Progress, Verdict
from pentacade.engine.packs.problems import Problem
from pentacade.engine.prose import counted, listed
from pentacade.games.womon.bots.students import CHARACTERS, Student
from pentacade.games.womon.schema.pack import WomonPack

_ROUNDS = 3
"""How many terms each kind of bot is given, to find an ending that none has reached."""
_BEST_ROUNDS = 8
"""The same for the best kind, since the best ending is meant to be missed as often as not."""


def solve(pack: WomonPack, seed: int, progress: Progress = lambda news: None) -> list[str]:
    """The first kind of bot that passes."""
    for character in CHARACTERS:
        progress(f"A term as the {character.name}")
        student = Student(pack, seed, character).play()
        if student.status["outcome"] == "won":
            return student.commands
    raise Failure(f"None of {len(CHARACTERS)} kinds of bot passed the trial with seed {seed}.")


def endings_reached(pack: WomonPack, progress: Progress) -> tuple[set[str], int]:
    """With the number of terms that it took."""
    reached: set[str] = set()
    best, *others = CHARACTERS
    terms = [
        *((1, character) for character in CHARACTERS),
        *((seed, best) for seed in range(2, _BEST_ROUNDS + 1)),
        *((seed, character) for seed in range(2, _ROUNDS + 1) for character in others),
    ]
    for played, (seed, character) in enumerate(terms):
        if reached == pack.endings.keys():
            return reached, played
        progress(f"A term as the {character.name}, with seed {seed}")
        reached.add(Student(pack, seed, character).play().status["ending"])
    return reached, len(terms)


def judge(pack: WomonPack, progress: Progress) -> Verdict:
    if not (pack.wildlife and any(ending.passes for ending in pack.endings.values())):
        return Verdict("no", "passing takes a monster in a wild, and an ending that `passes`")
    try:
        reached, terms = endings_reached(pack, progress)
    except Failure as failure:
        return Verdict("undecided", f"a bot failed. {failure}")
    problems = [
        Problem(("endings", id), f"no bot reached this in {counted(terms, 'term')}", warning=True)
        for id in pack.endings
        if id not in reached
    ]
    endings = [ending for ending in pack.endings.values() if ending.id in reached]
    names = listed(f"'{ending.name}'" for ending in endings)
    reason = f"in {counted(terms, 'term')} by the real rules, bots reached {names}"
    sampled = [f"{counted(terms, 'term')}. An ending that no bot reached may still be possible"]
    if not any(ending.passes for ending in endings):
        return Verdict("undecided", reason, problems, sampled=sampled)
    return Verdict("yes", reason, problems, ["the trial can be passed, since a bot did"], sampled)
