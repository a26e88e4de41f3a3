"""Packs of all five games as people really leave them: resaved, damaged, or with loose ends."""

import json
import os
import random
import re

import pytest

from pentacade import games
from pentacade.engine.context import ARRIVAL
from pentacade.engine.errors import Failure
from pentacade.engine.packs.fields import did_you_mean
from pentacade.engine.packs.loader import MAX_PACK_BYTES, PackFolder
from pentacade.engine.packs.problems import BrokenPack
from pentacade.games.womon import events
from pentacade.studio import new
from pentacade.studio.check import check_path
from tests.support.mangling import mangled
from tests.support.womon import Academy, Term

every_game = pytest.mark.parametrize("game", games.GAME_IDS)


@pytest.fixture
def starter(tmp_path, monkeypatch):
    monkeypatch.setattr(new, "write_schemas", lambda folder: None)

    def make(game="sprq"):
        new.make(game, folder := tmp_path / "mine", full=False)
        return folder

    return make


def content(folder):
    """A map or a melody is kept as it was typed, spaces and all."""
    dump = repr(games.referee_for(PackFolder(folder)).pack.model_dump())
    return dump.replace(" \\t\\n", "\\n").replace("'\\n", "'").replace('"\\n', '"')


def audited(folder):
    referee = games.referee_for(files := PackFolder(folder))
    return [files.locate(problem) for problem in referee.game.bot().audit(referee.pack)]


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@every_game
def test_damage_to_a_pack_is_told_at_a_line_of_one_of_its_files(starter, game, scale):
    folder, outcomes = starter(game), set()
    paths = sorted(path for path in folder.rglob("*.toml") if path.parent.name != "art")
    for seed in range(scale(12, 1000)):
        dice = random.Random(seed)
        text = (path := dice.choice(paths)).read_text()
        path.write_text(mangled(text, dice))
        try:
            findings = check_path(folder).findings if scale(False, True) else audited(folder)
        except BrokenPack as broken:
            findings = broken.findings
        for finding in findings:
            assert 1 <= finding.line <= finding.file.read_text().count("\n") + 1, f"seed {seed}"
            assert str(finding).isprintable(), f"seed {seed}"
        outcomes.add(bool(findings))
        path.write_text(text)
    assert True in outcomes


@pytest.mark.parametrize(
    ("game", "file", "key", "is_refused"),
    [
        ("sprq", "rules.toml", "capacity", False),
        ("moonchild", "rules.toml", "stat_points", True),
        ("womon", "figures.toml", "loved", False),
        ("womon", "figures.toml", "term", True),
        ("womon", "figures.toml", "moves", True),
        ("womon", "timetable.toml", "moves", True),
    ],
)
def test_a_vast_figure_is_refused_or_played_but_never_counted_up_to(
    starter, game, file, key, is_refused
):
    (path,) = (folder := starter(game)).rglob(file)
    edit(path, re.search(rf"\b{key} = [1-9]\d*", path.read_text())[0], f"{key} = 1000000000")
    checked = json.loads(check_path(folder).as_json())
    assert (checked["verdict"] is None) == is_refused
    assert any(key in finding["cause"] for finding in checked["findings"]) == is_refused


@every_game
def test_a_pack_resaved_on_windows_loads_the_same(starter, game):
    original = content(folder := starter(game))
    for number, path in enumerate(sorted(folder.rglob("*.toml"))):
        text = re.sub(r"(?m)^(hp|attack|level|cost) = (\d+)$", _shouted, path.read_text())
        text = f"\n{text}\n".replace("\n", " \t\r\n")
        encoding = ("utf-8-sig", "utf-16", "cp1252")[number % 3]
        is_encodable = text.encode(encoding, "replace").decode(encoding) == text
        path.write_bytes(text.encode(encoding if is_encodable else "utf-16"))
    assert content(folder) == original


def _shouted(pair):
    return f'{pair[1].upper()} = "{pair[2]}"'


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        (b"{\\rtf1\\ansi", "save it as plain text"),
        (b"```toml", "remove the backticks"),
        (b"<<<<<<< HEAD", "a merge left both versions"),
        (b"safe = True", "in small letters"),
        (b"cost = 1,000", "no comma"),
        (b"name = Hut", "put quotes round text"),
        (b'name: "Hut"', "not a colon"),
        (b"// a note", "begins with #"),
        ('\u200bname = "Hut"'.encode(), "invisible character"),
        ('name = "Ada’s '.encode() + 'café"'.encode("cp1252"), "save the file as UTF-8"),
        (b"\n" * 50_000 + b"=", "not valid TOML"),
        (b"a = " + b"[" * 50_000, "not valid TOML"),
        (b"a = " + b"9" * 50_000, "far too long"),
    ],
    ids=range(13),
)
def test_a_line_that_does_not_parse_comes_with_its_remedy(tmp_path, line, remedy):
    (tmp_path / "pack.toml").write_bytes(b"# Mine.\n" + line)
    (finding,) = check_path(tmp_path).findings
    assert finding.line == 2 + line.count(b"\n")
    assert remedy in finding.cause


def test_a_file_that_an_editor_renamed_is_named(starter):
    folder = starter()
    (folder / "items.toml").rename(folder / "items.toml.txt")
    assert "items.toml.txt:1: warning: this file isn't read" in "\n".join(
        check_path(folder).lines()
    )
    assert f"Did you mean {folder}?" in check_path(folder.parent).lines()[0]
    (folder / "pack.toml").rename(folder / "pack.toml.txt")
    assert "Rename pack.toml.txt" in check_path(folder).lines()[0]


def test_a_files_name_cannot_drive_the_terminal(starter):
    ((folder := starter()) / "\x1b[2J.toml").write_text("=")
    assert "\\x1b[2J.toml:1:" in check_path(folder).lines()[0]


def test_a_manifest_that_never_ends_is_not_read(tmp_path):
    os.mkfifo(tmp_path / "pack.toml")
    assert "is not a pack" in check_path(tmp_path).lines()[0]


@pytest.mark.parametrize("name", ["pack.toml", "stage.toml"])
def test_a_file_past_the_limit_is_refused_unread(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(MAX_PACK_BYTES + 1)
    report = json.loads(check_path(tmp_path / name).as_json())
    assert (report["passed"], report["verdict"]) == (False, None)
    assert "at most 64 MB" in report["findings"][0]["cause"]
    with pytest.raises(Failure, match=r"at most 64 MB|not a pack"):
        PackFolder(tmp_path, poster_only=True)


@pytest.mark.parametrize("slip", ["salb-2345", "slb-2345", "slabb-2345", "Slap-2345"])
def test_a_slip_is_still_recognised_among_thousands_of_ids(slip):
    ids = dict.fromkeys(f"slab-{n}" for n in range(2500))
    assert did_you_mean(slip, ids) == "; did you mean 'slab-2345'?"


PICTURE = '[art.stray]\nalt = "A dot."\ninks.k = "#000000"\npixels = "k"'
UNREAD = (
    '[rooms.attic]\nname = "Attic"\n{}\ntext = "A box."\nthings.box.name = "box"\n'
    'things.box.look = [{{ say = "Ah.", then.set = "idle" }}, "Oh."]'
)


@pytest.mark.parametrize(
    ("game", "added", "causes"),
    [
        (
            "sprq",
            UNREAD.format('region = "island"'),
            ["no player can reach", "nothing asks for the flag 'idle'", "never happens"],
        ),
        (
            "moonchild",
            UNREAD.format('planet = "allegretto"'),
            ["no player can get to", "nothing asks for the flag 'idle'", "never happens"],
        ),
        ("mobquest", '[terrains.jam]\nname = "jam"\nloss = 1', ["no stage has this"]),
        ("turkey", '[plumages.odd]\nname = "Odd"\ninks.Q = "#000000"', ["has this ink"]),
        ("womon", '[tiles.odd]\nink = "#000000"', ["never asks for this id"]),
    ],
    ids=games.GAME_IDS,
)
def test_what_nothing_uses_is_a_warning(starter, game, added, causes):
    folder = starter(game)
    (path := folder / "more.toml").write_text(f"{PICTURE}\n{added}")
    findings = audited(folder)
    assert {(finding.file, finding.warning) for finding in findings} == {(path, True)}
    assert len(findings) == len(causes) + 1
    for cause in ("art.stray", *causes):
        assert any(cause in finding.cause for finding in findings), cause


def test_a_flood_of_one_warning_is_cut_short_except_in_the_json(starter):
    folder = starter()
    (folder / "more.toml").write_text(
        "\n".join(PICTURE.replace("stray", f"a{n}") for n in range(30))
    )
    checked = check_path(folder)
    assert checked.lines()[4].endswith("(and 25 more like this, which --json lists)")
    assert checked.lines()[5:] == ["0 errors, 30 warnings.", *checked.conclusion()]
    assert len(json.loads(checked.as_json())["findings"]) == 30


def test_a_choice_added_above_the_one_on_screen_moves_nothing(tmp_path, monkeypatch):
    academy = Academy(tmp_path / "academy")
    event = (
        '[events.knock]\nname = "A Knock"\nperiod = "morning"\nstep = "intro"\ntext = "A knock."\n'
        'choices.open = { label = "Open", say = "It is the post." }\n'
        'choices.wait = { label = "Wait", say = "It goes away." }\n'
    )
    (path := academy.path / "knock.toml").write_text(event)
    monkeypatch.setattr(
        events, "draw", lambda turn, step: next(iter(events.possible(turn, step)), None)
    )
    game = Term().given(day=5)
    game.referee = academy.referee()
    game.at("kitchen")
    assert game.screen == {"event": "knock"}
    edit(path, "choices.open", 'choices.hide = { label = "Hide", say = "Dust." }\nchoices.open')
    game.referee = academy.referee()
    game.wake(ARRIVAL)
    assert game.screen == {"event": "knock"}
    assert "It goes away." in game("choose wait")
