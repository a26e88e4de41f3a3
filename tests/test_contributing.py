"""The contributing page's sixth game, added to a copy of the source."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pentacade
from tests.support.guides import follow


def test_the_sixth_game_plays_as_the_page_says(tmp_path, home, sqlite_template):
    package = shutil.copytree(Path(pentacade.__file__).parent, tmp_path / "src" / "pentacade")
    home.mkdir()
    shutil.copy(sqlite_template, home / "pentacade.db")
    environment = os.environ | {"PYTHONPATH": str(package.parent), "LC_ALL": "C.UTF-8"}

    def outcome(pipeline, typed):
        for command in pipeline.split(" | "):
            words = [sys.executable, "-m", *shlex.split(command)]
            done = subprocess.run(
                words, input=typed, env=environment, capture_output=True, encoding="utf-8"
            )
            assert not done.stderr
            typed = done.stdout
        return typed, done.returncode

    follow("contributing.md", package / "games" / "biscuit", outcome)
    assert "Play Last Biscuit" in outcome("pentacade --player Bo", "")[0]
