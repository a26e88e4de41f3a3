"""The author's guide, followed from top to bottom in an empty folder."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pentacade import games
from pentacade.cli.commands import app
from pentacade.server.cabinets import stocked
from pentacade.server.settings import load
from pentacade.studio import new
from tests.support import program
from tests.support.guides import DOCS, follow, shows

GUIDE = DOCS / "authors.md"


def outcome(pipeline, typed):
    for command in pipeline.split(" | "):
        name, *arguments = shlex.split(command)
        assert name == "pentacade"
        if arguments[0] == "play":  # It reads the real standard input.
            done = program.run(*arguments, typed=typed)
            typed, status = done.stdout, done.returncode
        else:
            done = CliRunner().invoke(app, arguments, catch_exceptions=False)
            typed, status = done.stdout, done.exit_code
    return typed, status


def test_every_example_does_what_the_guide_says(tmp_path, monkeypatch, home, sqlite_template):
    monkeypatch.chdir(tmp_path)
    home.mkdir()
    shutil.copy(sqlite_template, home / "pentacade.db")
    follow(GUIDE.name, tmp_path, outcome)

    assert "<svg" in Path("wick.html").read_text("utf-8")
    shelf = stocked(load(home, Path("config.toml"), {}, {}))
    assert list(shelf.posters)[-2:] == ["sprq.wick", "mobquest.the-ford"]


def test_the_file_to_read_first_is_the_one_that_says_so():
    rows = re.findall(r"^\| `pentacade new (\w+) DIR` \|.*\| `(.*)` \|$", GUIDE.read_text(), re.M)
    assert {game for game, _ in rows} == {*games.GAME_IDS} - {"sprq"}
    for game, name in rows:
        first = games.shipped_pack(game).with_name("starter") / name
        assert first.read_text("utf-8").startswith(new.FIRST_FILE_SAYS)


@pytest.mark.parametrize("shown", ["a c", "a b", "... a", "a ... x ... c"])
def test_output_that_differs_from_the_guide_is_noticed(shown):
    assert shows("a\n b  c\n", "a ... c")
    assert not shows("a\n b  c\n", shown)
