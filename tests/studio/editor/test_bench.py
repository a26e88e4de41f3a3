"""Changes to a pack on disk: what follows them, what they keep, and when they are refused."""

import errno
import os
import shutil

import pytest

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.packs.loader import LONE_ID
from pentacade.studio.check import check_path
from pentacade.studio.editor.bench import Bench
from pentacade.studio.editor.edits import Create, Delete, Link, Move, Rename, Revise, Unlink
from pentacade.studio.editor.values import Clash

HUT = ("rooms", "hut")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def comments_in(folder):
    lines = (line for path in folder.rglob("*.toml") for line in path.read_text().splitlines())
    return sorted(line.partition("# ")[2] for line in lines if "# " in line)


def retitle(bench, name, was=None):
    """As a form does it, from the room as it `was` when the form was drawn."""
    was = was or bench.folder.tables["rooms"]["hut"]
    bench.apply(Revise(HUT, {**was, "name": name}, was))


def loaded(pack):
    return games.referee_for(games.open_pack(pack)).pack


@pytest.mark.parametrize("game", games.GAME_IDS)
def test_references_follow_whatever_is_renamed(game, new_pack, scale):
    bench = Bench(pack := new_pack(game))
    comments = comments_in(pack)
    tables = (
        "rooms",
        "items",
        "foes",
        "bosses",
        "regions",
        "planets",
        "stages",
        "people",
        "species",
    )
    for table in (each for each in tables if each in bench.folder.tables):
        for id in list(bench.folder.tables[table])[: scale(1, 100)]:
            bench.apply(Rename(table, id, f"{id}-two"))
            assert f"{id}-two" in getattr(loaded(pack), table)
    assert check_path(pack).passed
    assert comments_in(pack) == comments


def test_saves_are_told_of_a_rename_only_if_they_could_know_the_old_id(pack):
    bench = Bench(pack)
    bench.apply(Create("rooms", "Shed"))
    for old, new in (("shed", "barn"), ("hut", "cabin"), ("cabin", "bothy")):
        bench.apply(Rename("rooms", old, new))
    assert loaded(pack).renamed == {"rooms": {"hut": "bothy"}}
    bench.apply(Rename("rooms", "bothy", "hut"))
    assert not loaded(pack).renamed


def test_a_new_entry_does_not_take_an_id_that_old_saves_follow_elsewhere(pack):
    bench = Bench(pack)
    bench.apply(Rename(*HUT, "bothy"))
    assert bench.apply(Create("rooms", "Hut")) == ("rooms", "hut-2")


@pytest.mark.parametrize("game", ["sprq", "moonchild", "mobquest"])
def test_a_new_entry_loads_as_it_is(game, new_pack):
    bench = Bench(pack := new_pack(game))
    for table in bench.workshop.blanks:
        assert bench.apply(Create(table, f"Zoë's {table}")) == (table, f"zoes-{table}")
        assert f"zoes-{table}" in getattr(loaded(pack), table)


def test_links_go_both_ways_and_go_with_their_room(pack):
    bench = Bench(pack)
    bench.apply(Create("rooms", "Cellar", at=(0, 9), beside="hut", direction="south"))
    bench.apply(Link("cellar", "east", "rock-pools", both_ways=False))
    bench.apply(Unlink("hut", "headland"))
    bench.apply(Delete("rooms", "lamp-room"))
    rooms = loaded(pack).rooms.values()
    assert {room.id: {way: it.to for way, it in room.exits.items()} for room in rooms} == {
        "hut": {"south": "cellar"},
        "headland": {"east": "rock-pools"},
        "rock-pools": {"west": "headland"},
        "cellar": {"north": "hut", "east": "rock-pools"},
    }


def test_undo_and_redo_give_back_every_byte(new_pack):
    bench = Bench(pack := new_pack("mobquest"))
    history = [files_in(pack)]
    for edit in (
        Create("stages", "Fair"),
        Rename("stages", "after-it", "onward"),
        Delete("stages", "finders-keepers"),
    ):
        bench.apply(edit)
        history.append(files_in(pack))
    assert sorted(path.stem for path in (pack / "stages").iterdir()) == ["fair", "onward"]
    for files in history[-2::-1]:
        bench.undo()
        assert files_in(pack) == files
    for files in history[1:]:
        bench.redo()
        assert files_in(pack) == files


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\n"), ("utf-8", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_file_keeps_its_encoding_line_endings_and_permissions(pack, encoding, newline):
    text = (rooms := pack / "rooms.toml").read_text()
    rooms.write_text(text, encoding, newline=newline)
    rooms.chmod(0o640)
    retitle(Bench(pack), "Café")
    wanted = text.replace("The Keeper's Hut", "Café").replace("\n", newline)
    assert rooms.read_bytes() == wanted.encode(encoding)
    assert rooms.stat().st_mode & 0o777 == 0o640


def test_a_change_on_disk_is_merged_or_else_left_alone(pack):
    bench, rooms = Bench(pack), pack / "rooms.toml"
    was, text = bench.folder.tables["rooms"]["hut"], rooms.read_text()
    rooms.write_text(text.replace("mostly stove", "mostly cat"))
    retitle(bench, "Bothy", was)
    assert "mostly cat" in rooms.read_text()

    rooms.write_text(theirs := rooms.read_text().replace('"Bothy"', '"Shack"'))
    for attempt in (
        lambda: retitle(bench, "Cabin", was),
        lambda: bench.rewrite("rooms.toml", text, "# Mine."),
        bench.undo,
    ):
        with pytest.raises(Clash, match="changed elsewhere"):
            attempt()
        assert rooms.read_text() == theirs


def test_a_full_disk_changes_no_file(pack, monkeypatch):
    bench, before, room = Bench(pack), files_in(pack), iter([True])

    def sync(descriptor):
        if not next(room, False):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(Failure, match="No space left"):
        bench.apply(Rename(*HUT, "bothy"))
    assert files_in(pack) == before


def test_nothing_is_written_outside_the_pack(pack, tmp_path):
    shutil.move(pack / "rooms.toml", elsewhere := tmp_path / "elsewhere")
    (pack / "rooms.toml").write_bytes(elsewhere.read_bytes())
    (places := tmp_path / "places").write_text("{}")
    (pack / ".map.json").symlink_to(places)
    bench, before = Bench(pack), files_in(tmp_path)
    for attempt, cause in (
        (lambda: bench.apply(Move("hut", (5, 5))), "outside this pack"),
        (lambda: bench.rewrite("../elsewhere", None, ""), "no longer in the pack"),
        (lambda: bench.apply(Revise(("../up",), {"a": 1})), "no table"),
        (lambda: bench.apply(Rename(*HUT, "../up")), "An id is"),
    ):
        with pytest.raises(Failure, match=cause):
            attempt()
    assert files_in(tmp_path) == before


def test_a_lone_stage_is_edited_but_not_the_pack_that_it_borrows(new_pack, tmp_path):
    stage = shutil.copy(new_pack("mobquest") / "stages/after-it.toml", tmp_path / "mine.toml")
    bench = Bench(stage)
    bench.apply(Revise(("stages", LONE_ID), {"turn_limit": 30}, {"turn_limit": 18}))
    assert "turn_limit = 30" in stage.read_text()
    assert list(bench.snapshot().files) == ["mine.toml"]
    with pytest.raises(Failure, match="outside this pack"):
        bench.apply(Create("monsters", "Gnat"))


def test_what_can_not_be_written_is_refused_in_words(pack):
    (pack / "zoo.toml").write_text("rooms = 3")
    bench, before = Bench(pack), files_in(pack)
    for edit in (Create("rooms", "Shed"), Revise(HUT, {"items": [None]}, {})):
        with pytest.raises(Failure, match="in the text"):
            bench.apply(edit)
    assert files_in(pack) == before


def test_a_new_stage_follows_a_stop_that_is_half_written(new_pack):
    ((pack := new_pack("mobquest")) / "campaign.toml").write_text("[route.after-it]\nx = 1")
    (bench := Bench(pack)).apply(Create("stages", "Fair"))
    assert bench.folder.tables["route"]["fair"] == {"x": 2, "after": "after-it"}


def test_the_flag_does_not_take_the_mark_of_a_piece():
    brushes = games.workshop("mobquest").easel.brushes({}, {"legend": {"X": {"monster": "troll"}}})
    assert [brush.label for brush in brushes if brush.mark == "X"] == ["troll"]


@pytest.mark.parametrize(
    "rooms",
    ["rooms = 3", "[rooms]\nhut = 3", "[rooms.hut]\nexits = 3", "[rooms.hut.exits]\nup = []"],
)
@pytest.mark.parametrize(
    "edit",
    [Link("hut", "up", "hut"), Unlink("hut", "hut"), Rename(*HUT, "a"), Delete(*HUT)],
)
def test_a_pack_that_does_not_load_is_edited_or_refused_in_words(pack, rooms, edit):
    (pack / "rooms.toml").write_text(rooms)
    bench = Bench(pack)
    try:
        bench.apply(edit)
    except Failure:
        assert (pack / "rooms.toml").read_text() == rooms
    assert bench.snapshot().tables
