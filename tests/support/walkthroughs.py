"""Ways through any game: a win, or play at random."""

import fcntl
import json
import os
import random
from functools import cache
from pathlib import Path

from tests.support.playing import Playing, shipped

ENDLESS = {"turkey"}


@cache
def solution(edition, seed):
    """Of a game, or of one of its modes, as "sprq:1.0". With nothing to solve, a long evening.

    Each run of the tests finds it afresh, in whichever worker needs it first.
    """
    with Path(os.environ["SOLUTIONS_FOLDER"], f"{edition}-{seed}.json").open("a+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        file.seek(0)
        if not (found := file.read()):
            file.write(found := json.dumps(_solve(edition, seed)))
    return json.loads(found)


def _solve(edition, seed):
    game_id, _, mode = edition.partition(":")
    referee = shipped(game_id)
    if mode:
        return referee.game.bot().solve_mode(referee.pack, mode, seed)
    if game_id not in ENDLESS:
        return referee.game.bot().solve(referee.pack, seed)
    game, chance = Playing(referee, seed), random.Random(seed)
    return [command for _ in range(150) for command in timeless_turn(game, chance)]


def timeless_turn(game, chance):
    """Plays any action, and skips whatever it leaves running on the clock."""
    game(command := any_action(game, chance))
    if not game.reply.view.changes_at:
        return [command]
    game("skip")
    return [command, "skip"]


def any_action(game, chance):
    """A group first, or the many ways of dropping things would crowd out the rest."""
    groups = {}
    for action in game.reply.actions:
        groups.setdefault(action.group, []).append(action.command)
    return chance.choice(chance.choice(list(groups.values())))
