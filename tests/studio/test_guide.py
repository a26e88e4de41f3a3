"""The author's guide, followed from top to bottom in an empty folder.

A `console` block is run. A `toml` block is added to, and a `diff` block is applied to, the last
file that the prose above it names.
"""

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

GUIDE = Path(__file__).parents[2] / "docs" / "authors.md"

_BLOCK = re.compile(r"(?P<prose>.*?)^```(?P<kind>\w*)\n(?P<body>.*?)^```\n", re.DOTALL | re.M)
_FILE = re.compile(r"`([\w/-]+\.toml)`")


def squeezed(text):
    return " ".join(text.split())


def shows(printed, shown):
    """Whatever the spacing, and with anything at all for each `...`."""
    pattern = ".*".join(re.escape(squeezed(part)) for part in shown.split("..."))
    return re.fullmatch(pattern, squeezed(printed))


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


def run(session):
    for step in re.split(r"^\$ ", session, flags=re.M)[1:]:
        command, shown = step.split("\n", 1)
        printed, status = outcome(command, "".join(re.findall(r"^> (.*\n)", shown, re.M)))
        assert shows(printed, shown), f"$ {command}\n{printed}"
        assert status == bool(re.search(r"^[1-9]\d* errors?,", printed, re.M))


def add(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def patch(path, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(it[1:] for it in lines if it[0] != other) for other in "+-")
    text = path.read_text("utf-8")
    assert text.count(old) == 1, f"{path} should have this once:\n{old}"
    path.write_text(text.replace(old, new), "utf-8")


def test_every_example_does_what_the_guide_says(tmp_path, monkeypatch, home, sqlite_template):
    monkeypatch.chdir(tmp_path)
    home.mkdir()
    shutil.copy(sqlite_template, home / "pentacade.db")
    for block in _BLOCK.finditer(GUIDE.read_text("utf-8")):
        if block["kind"] == "console":
            run(block["body"])
        else:
            edit = {"toml": add, "diff": patch}[block["kind"]]
            edit(Path(_FILE.findall(block["prose"])[-1]), block["body"])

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
