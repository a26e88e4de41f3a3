"""`new` makes a pack that is the author's own, and that works before they have touched it."""

import errno
import json
import shlex
import shutil
import stat
from functools import cache
from pathlib import Path

import pytest
import tomli
from hatchling.builders.wheel import WheelBuilder
from jsonschema import Draft202012Validator

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.packs.manifest import Pack
from pentacade.studio import new
from pentacade.studio.check import check
from pentacade.studio.schemas import DIRECTIVE
from pentacade.studio.simulate import simulate
from tests.support.playing import Playing

ROOT = Path(__file__).parents[2]

every_game = pytest.mark.parametrize("game", games.GAME_IDS)


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    @cache
    def made(game):
        new.make(game, folder := tmp_path_factory.mktemp(game) / "mine", full=False)
        return folder

    return made


@pytest.fixture
def quickly(tmp_path, monkeypatch):
    """Makes a pack in the current folder, with no schemas, and gives what was printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(new, "write_schemas", lambda folder: None)
    return lambda name, game="sprq", full=False: new.make(game, Path(name), full=full)


def poster(folder):
    return PackFolder(Path(folder), poster_only=True).load(Pack)


def tables(folder):
    paths = Path(folder).rglob("*.toml")
    return {str(path.relative_to(folder)): tomli.loads(path.read_text("utf-8")) for path in paths}


@every_game
def test_a_starter_has_no_error_or_warning_and_can_be_won(starter, game):
    checked = check(PackFolder(starter(game)))
    assert (checked.findings, checked.verdict.answer) == ([], "yes")


@pytest.mark.parametrize("game", [game for game in games.GAME_IDS if game != "turkey"])
def test_the_solvers_commands_win_a_starter(starter, game, scale):
    referee = games.load(game, starter(game))
    for seed in range(1, scale(1, 20) + 1):
        playing = Playing(referee, seed)
        replies = [playing(command) for command in referee.game.bot().solve(referee.pack, seed)]
        assert any("THE END" in reply for reply in replies)
        assert playing["outcome"] == "won"


@every_game
def test_bots_can_simulate_a_starter(starter, game):
    report = simulate(PackFolder(starter(game)), 1, 1)
    assert report.rows
    assert report.claims


@every_game
def test_each_file_is_valid_by_the_schema_that_it_names(starter, game):
    for path in starter(game).rglob("*.toml"):
        text = path.read_text("utf-8")
        schema = json.loads((path.parent / text.split("\n")[0].removeprefix(DIRECTIVE)).read_text())
        errors = Draft202012Validator(schema).iter_errors(tomli.loads(text))
        assert [(path.name, error.json_path, error.message[:80]) for error in errors] == []


@every_game
def test_a_starter_has_a_look_that_a_lobby_can_show(starter, game):
    pack = poster(starter(game))
    assert pack.pack.cover in pack.art
    assert pack.theme.dark != games.poster(game).theme.dark


@every_game
def test_each_line_of_a_kit_names_something_that_is_shipped(game):
    shipped = games.shipped_pack(game)
    lines = (shipped.with_name("starter") / new.KIT_LIST).read_text().splitlines()
    for pattern, *wanted in (line.split() for line in lines if not line.startswith("#")):
        first, *_ = shipped.glob(pattern)
        assert all(tomli.loads(new._only([it], first.read_text("utf-8"))) for it in wanted)


def test_a_kit_takes_only_the_tables_that_it_names_with_their_comments():
    text = "# File.\n\n[a.x]\nn = 1\n\n# About b.\n[b]\nn = 2\n\n# About y.\n[[a.y]]\nn = 3\n"
    assert new._only(["a.*"], text) == "[a.x]\nn = 1\n\n# About y.\n[[a.y]]\nn = 3\n"


def test_the_starters_are_in_the_wheel():
    packed = {file.path for file in WheelBuilder(str(ROOT)).recurse_included_files()}
    starters = {str(path) for path in ROOT.glob("src/*/games/*/starter/**/*.*")}
    assert len(starters) > len(games.GAME_IDS)
    assert starters <= packed


@every_game
def test_full_copies_the_shipped_pack_under_a_name_of_its_own(quickly, game):
    quickly("second-go", game, full=True)
    expected = tables(games.shipped_pack(game))
    expected["pack.toml"]["pack"].pop("prefix", None)
    expected["pack.toml"]["pack"].update(id="second-go", title="Second Go")
    assert tables("second-go") == expected


def test_a_full_copy_loads_and_names_its_schemas(tmp_path):
    new.make("mobquest", folder := tmp_path / "again", full=True)
    assert len(games.load("mobquest", folder).pack.stages) > 20
    assert all(path.read_text("utf-8").startswith(DIRECTIVE) for path in folder.rglob("*.toml"))


@pytest.mark.parametrize(
    ("name", "pack_id", "title"),
    [
        ("little-wick", "little-wick", "Little Wick"),
        ("deep/er/NASA_base 2", "nasa-base-2", "NASA Base 2"),
        ('bo\'s "big" \\ day', "bos-big-day", 'Bo\'s "big" \\ Day'),
        ("Vancouver", "my-vancouver", "My Vancouver"),
        ("雨", "e99ba8", "雨"),
        ("_", "unnamed", "Unnamed"),
    ],
)
def test_the_folder_names_the_pack(quickly, name, pack_id, title):
    quickly(name)
    assert (poster(name).pack.id, poster(name).pack.title) == (pack_id, title)


def test_the_current_folder_will_do_if_it_is_empty(quickly, monkeypatch):
    Path("here").mkdir()
    monkeypatch.chdir("here")
    quickly(".")
    assert poster(".").pack.id == "here"


@pytest.mark.parametrize(
    ("name", "typed"),
    [("my world; $x", "my world; $x"), ("womon", "./womon"), ("-x", "./-x")],
)
def test_what_to_type_next_can_be_pasted_into_a_shell(quickly, name, typed):
    assert shlex.split(quickly(name)[-1])[-3:] == ["pentacade", "check", typed]


@every_game
def test_a_starter_says_which_file_to_read_first(quickly, game):
    [line] = [line for line in quickly("mine", game) if line.startswith("Start by reading")]
    assert Path(line.split()[-1].removesuffix(".")).is_file()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("taken", "is not empty"),
        ("taken/.notes", "is a file"),
        ("taken/.notes/pack", "Not a directory"),
        ("x" * 300, "too long"),
        ("bell\a", "can't be shown"),
        ("loop", "Too many levels"),
    ],
)
def test_a_folder_that_wont_do_is_refused_and_left_alone(quickly, name, cause):
    Path("taken").mkdir()
    Path("taken/.notes").write_text("Mine.")
    Path("loop").symlink_to("loop")
    with pytest.raises(Failure, match=cause):
        quickly(name)
    assert sorted(map(str, Path().rglob("*"))) == ["loop", "taken", "taken/.notes"]
    assert Path("taken/.notes").read_text() == "Mine."


@pytest.mark.parametrize("name", ["empty", "empty/new/er"])
@pytest.mark.parametrize(
    ("mishap", "raised"),
    [(OSError(errno.ENOSPC, "No space left"), Failure), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_nothing_is_left_half_written(quickly, monkeypatch, name, mishap, raised):
    def fail(folder):
        (folder / ".schemas").mkdir()
        raise mishap

    monkeypatch.setattr(new, "write_schemas", fail)
    Path("empty").mkdir()
    with pytest.raises(raised):
        quickly(name)
    assert list(Path().rglob("*")) == [Path("empty")]


def test_a_read_only_installation_gives_files_that_can_be_edited(quickly, monkeypatch, tmp_path):
    for name in ("pack", "starter"):
        copy = shutil.copytree(games.shipped_pack("turkey").with_name(name), tmp_path / name)
        for path in copy.rglob("*.*"):
            path.chmod(0o444)
    monkeypatch.setattr(games, "shipped_pack", lambda game: tmp_path / "pack")
    quickly("mine", "turkey")
    assert {path.stat().st_mode & stat.S_IWUSR for path in Path("mine").rglob("*")} == {
        stat.S_IWUSR
    }
