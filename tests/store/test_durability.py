import json
import random
import subprocess
import time
from contextlib import closing

from sqlalchemy import func, select

from pentacade.store.opening import open_store
from pentacade.store.schema import journal
from tests.support.playing import Playing, shipped
from tests.support.program import PENTACADE
from tests.support.walkthroughs import solution


def commands_saved(location):
    count = select(func.count()).select_from(journal).where(journal.c.kind == "command")
    with closing(open_store(location)) as store:
        return store.submit(lambda connection: connection.scalar(count)).result()


def test_kill_9_at_any_moment_loses_no_answered_command(bare_location, scale):
    """Kills a winning game again and again, each time going on from wherever the save is."""
    location, referee = bare_location, shipped("sprq")
    commands = solution("sprq", 1)
    game = Playing(referee, 1)
    states = [game.status] + [game.send(command).view.status for command in commands]
    chance = random.Random(1)
    arguments = [*PENTACADE, "play", "sprq", "--json", "--seed", "1", "--db", location]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}

    for delay in range(scale(1, 12)):  # While it starts, and makes its store.
        with subprocess.Popen(arguments, **pipes) as process:
            time.sleep(0.35 + delay * 0.03)
            process.kill()

    answered = 0
    for _ in range(scale(3, 60)):
        with subprocess.Popen(arguments, **pipes) as process:
            status = json.loads(process.stdout.readline())["status"]
            # The command in flight may have been saved as well, but only whole.
            saved = commands_saved(location)
            assert saved in (answered, answered + 1)
            assert status == states[saved]
            answered = saved
            process.stdin.write("\n".join(commands[answered : answered + 10]) + "\n")
            process.stdin.flush()
            lines = [process.stdout.readline() for _ in range(chance.randint(1, 6))]
            time.sleep(chance.uniform(0, 0.004))
            process.kill()
            lines += process.stdout.readlines()
        for line in (line for line in lines if line.endswith("\n")):
            answered += 1
            assert json.loads(line)["status"] == states[answered]
    assert answered >= 3
