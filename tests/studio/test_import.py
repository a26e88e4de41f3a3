"""`import` from the outside: files however they were saved, the folder, and players' saves."""

import json
import re
from contextlib import closing

import pytest

from pentacade.engine.errors import Failure
from pentacade.engine.packs.loader import MAX_PACK_BYTES
from pentacade.host.clerk import real_time
from pentacade.store import accounts
from pentacade.store.opening import open_store
from pentacade.studio.importing import import_world, source, writing
from tests.support.old_world import Imported, old_world, saved_player
from tests.support.program import play_json, run


def as_text(world):
    return json.dumps(world, indent=2, ensure_ascii=False)


def western_world():
    """With nothing that Windows-1252 lacks."""
    world = json.loads(json.dumps(old_world(maze_size=1)).replace(r" \ud83c\udf72", ""))
    world["rooms"]["Pier"]["info"] = "The café’s shut."
    return world


@pytest.fixture(scope="module")
def as_first_saved(tmp_path_factory):
    return Imported(western_world(), tmp_path_factory.mktemp("western")).pack


SAVED_ELSEWHERE = {
    "UTF-8": lambda text: text.encode(),
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "HP for hp": lambda text: text.replace('"hp"', '"HP"').replace('"rooms"', '"Rooms"').encode(),
    "quoted numbers": lambda text: re.sub(r": (-?\d+)\b", r': "\1"', text).encode(),
    "12.0 for 12": lambda text: re.sub(r": (-?\d+)\b", r": \1.0", text).encode(),
    "7 for the line": lambda text: text.replace('"name": "7"', '"name": 7').encode(),
    "real line breaks in text": lambda text: text.replace("\\n", "\r\n").encode(),
    "trailing spaces": lambda text: f"\n\n{text}\n\n".replace("\n", " \t\n").encode(),
}


@pytest.mark.parametrize("save", SAVED_ELSEWHERE.values(), ids=SAVED_ELSEWHERE)
def test_a_file_saved_by_another_editor_imports_the_same(tmp_path, as_first_saved, save):
    pack = Imported(save(as_text(western_world())), tmp_path).pack
    assert pack.model_dump() == as_first_saved.model_dump()
    assert pack.rooms["pier"].text == "The café’s shut."


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b" \n", "is empty"),
        (b'{\n"rooms": {"Hall": {},\n}}', "remove the comma after the last entry"),
        (b'{\n// mine\n"rooms": {}}', ":2: this is not valid JSON: it can't have comments"),
        ("{\n\n“rooms”: {}}".encode(), ":3: this is not valid JSON: put straight double quotes"),
        (b"{'rooms': {}}", "put straight double quotes"),
        ('{\n\xa0"rooms": {}}'.encode(), "no-break space"),
        (b'{"rooms": {"Hall": {"info": "A ha', "may have been cut short"),
        (b'{"rooms": {}\n"items": {}}', ":2: this is not valid JSON: expecting ',' delimiter"),
        (b'{\n<<<<<<< ours\n"rooms": {}}', "merge conflict"),
        (b"{\\rtf1\\ansi \\{\\}}", "save it as plain text"),
        (b"\n<!DOCTYPE html><html></html>", "save the raw file"),
        (b"```json\n{}\n```", "wrapped in backticks"),
        (b"PK\x03\x04\x14\x00", "zip archive"),
        (b"\x89PNG\x81\x8d", "is not text"),
        (b"[" * 100_000, "more than 50 deep"),
        (b'{"rooms": ' + b"[" * 60 + b"]" * 60 + b"}", "more than 50 deep"),
        (b'{"rooms": ' + b"9" * 5000 + b"}", "thousands of digits"),
        (b'{"name": "left-pad"}', "it has no rooms"),
        (b"[1, 2]", "it has no rooms"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(tmp_path, raw, cause):
    with pytest.raises(Failure) as refusal:
        Imported(raw, tmp_path)
    assert str(refusal.value).startswith(str(tmp_path / "rooms.json"))
    assert cause in str(refusal.value)
    assert [path.name for path in tmp_path.iterdir()] == ["rooms.json"]


def test_a_file_over_the_limit_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.delattr(source, "decoded")
    with (file := tmp_path / "rooms.json").open("wb") as stream:
        stream.truncate(MAX_PACK_BYTES + 1)
    with pytest.raises(Failure, match="at most 64 MB"):
        import_world(file, tmp_path / "pack", "")


def test_a_key_given_twice_is_reported(tmp_path):
    imported = Imported(
        b'{"rooms": {"Hall": {"info": "Old."}, "Hall": {"info": "New."}}}', tmp_path
    )
    assert imported.pack.rooms["hall"].text == "New."
    assert "the last was kept (1)\n\n  'Hall'" in imported.report


def test_a_folder_with_something_in_it_is_left_alone(tmp_path):
    (tmp_path / "old-town").mkdir()
    (tmp_path / "old-town/notes.txt").write_text("Mine.")
    with pytest.raises(Failure, match="is not empty"):
        Imported(old_world(), tmp_path)
    assert [path.name for path in (tmp_path / "old-town").iterdir()] == ["notes.txt"]


def test_a_long_region_goes_on_in_another_file(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "LARGEST_FILE", 1000)
    imported = Imported(old_world(), tmp_path)
    assert (imported.folder / "regions/campus.part2.toml").exists()
    assert len(imported.pack.rooms) == len(old_world()["rooms"])


def test_the_summary_counts_what_the_report_lists(tmp_path):
    imported = Imported(old_world(), tmp_path)
    counts = re.findall(r"^ +(\d+)  (.+)$", imported.summary, re.MULTILINE)
    assert len(counts) > 5
    for count, heading in counts:
        section = imported.report.partition(f"\n{heading} ({count})\n\n")[2].split("\n\n")[0]
        assert len(section.splitlines()) == int(count)


def test_the_command_makes_a_pack_that_checks_and_a_save_that_plays(tmp_path):
    (file := tmp_path / "rooms.json").write_text(
        json.dumps(old_world() | {"players": {"Ann": saved_player()}})
    )
    done = run("import", file, pack := tmp_path / "town")
    assert (done.returncode, done.stderr) == (0, "")
    assert f"pentacade play sprq --pack {pack} --player=Ann" in done.stdout
    assert (pack / "pack.toml").read_text().startswith("#:schema")
    assert run("check", pack).returncode == 0

    opening, stored = play_json("--pack", pack, "--player=Ann", typed="storage\n")
    assert opening["status"].items() >= {"room": "Tuck Shop", "hp": 14, "money": 321}.items()
    assert "pebble" in stored["text"]


def test_the_command_exits_1_for_a_file_that_is_not_there(tmp_path):
    done = run("import", tmp_path / "absent.json", tmp_path / "town")
    assert (done.returncode, done.stdout) == (1, "")
    assert "No such file" in done.stderr


def account_names(location, *names):
    def work(connection):
        return [name for name in names if accounts.named(connection, name)]

    with closing(open_store(location)) as store:
        return store.submit(work).result()


def test_a_second_import_never_overwrites_a_save(tmp_path, location):
    world = old_world() | {"players": {"Ann": saved_player(), "\x1b[2J": {}, "x" * 40: {}}}
    first = Imported(world, tmp_path / "first", location)
    second = Imported(world, tmp_path / "second", location)
    assert "\x1b" not in first.summary + first.report
    assert "--player='Ann 2'  # 'Ann': Ann has a save in this world already" in second.summary
    names = ["Ann", "Ann 2", "x" * 32, "x" * 30 + " 2"]
    assert account_names(location, *names) == names


def test_an_account_that_somebody_logs_in_to_is_not_given_the_save(tmp_path, location):
    with closing(open_store(location)) as store:
        store.submit(lambda it: accounts.create(it, "Ann", real_time(), guest=True)).result()
    imported = Imported(old_world() | {"players": {"Ann": {}}}, tmp_path, location)
    assert "--player='Ann 2'  # 'Ann': the account Ann belongs to somebody" in imported.summary


def test_if_the_players_cannot_be_saved_nothing_is_left_behind(tmp_path):
    (not_a_store := tmp_path / "notes.txt").write_text("Not a database. " * 20)
    with pytest.raises(Failure, match=r"notes\.txt"):
        Imported(old_world() | {"players": {"Ann": {}}}, tmp_path, str(not_a_store))
    assert not (tmp_path / "old-town").exists()
