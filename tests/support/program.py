"""Running the real program, in a process of its own."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import warm

PENTACADE = [sys.executable, "-m", "pentacade"]

_SECONDS = 300


def lacking(program, package):
    """Skips a test that needs another program, or in CI fails it."""
    advice = f"{program} isn't installed. On Debian: apt install {package}"
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


def run(*arguments, typed="", **environment):
    data, words = typed if isinstance(typed, bytes) else typed.encode(), [*map(str, arguments)]
    variables = os.environ | {"LC_ALL": "C.UTF-8"} | environment
    if warm.can_honour(environment):
        done = warm.run(words, data, variables, _SECONDS)
    else:
        done = subprocess.run(
            [*PENTACADE, *words], input=data, capture_output=True, env=variables, timeout=_SECONDS
        )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def play_json(*arguments, typed="", game="sprq", **environment):
    done = run("play", game, "--json", *arguments, typed=typed, **environment)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]
