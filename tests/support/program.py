"""Running the real program, in a process of its own."""

import json
import os
import subprocess
import sys

import pytest

PENTACADE = [sys.executable, "-m", "pentacade"]


def lacking(program, package):
    """Skips a test that needs another program, or in CI fails it."""
    advice = f"{program} isn't installed. On Debian: apt install {package}"
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


def run(*arguments, typed="", **environment):
    data = typed if isinstance(typed, bytes) else typed.encode()
    done = subprocess.run(
        [*PENTACADE, *map(str, arguments)],
        input=data,
        capture_output=True,
        env=os.environ | {"LC_ALL": "C.UTF-8"} | environment,
        timeout=300,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def play_json(*arguments, typed="", game="sprq", **environment):
    done = run("play", game, "--json", *arguments, typed=typed, **environment)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]
