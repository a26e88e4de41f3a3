import re

import pytest

from pentacade.engine.errors import Failure
from pentacade.engine.packs import loader
from pentacade.engine.packs.problems import BrokenPack


def findings(pack):
    with pytest.raises(BrokenPack) as broken:
        pack.referee()
    return [str(finding) for finding in broken.value.findings]


SAVED_ELSEWHERE = {
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "HP for hp": lambda text: text.replace("hp =", "HP =").replace("north =", "North =").encode(),
    "n for north": lambda text: text.replace("north =", "n =").encode(),
    "quoted numbers": lambda text: re.sub(r"= (\d+)\b", r'= "\1"', text).encode(),
    "trailing spaces": lambda text: f"\n\n{text}\n\n".replace("\n", "  \n").encode(),
}


@pytest.mark.parametrize("save", SAVED_ELSEWHERE.values(), ids=SAVED_ELSEWHERE)
def test_a_pack_saved_by_another_editor_loads_the_same(village, save):
    village.edit("rooms.toml", '"Stalls."', '"""Café stalls,\nthe baker’s too."""')
    original = village.referee().pack
    for path in village.path.iterdir():
        path.write_bytes(save(path.read_text()))
    assert village.referee().pack.model_dump() == original.model_dump()
    assert original.rooms["market"].text == "Café stalls, the baker’s too."


def test_blank_lines_and_spaces_round_a_picture_are_ignored(village):
    art = '[art.dot]\nalt = "A dot."\ninks = { k = "#000000" }\npixels = """\n\n  k. \n .k\n\n"""'
    (village.path / "art.toml").write_text(art)
    assert village.referee().pack.art["dot"].rows == ["k.", ".k"]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("foes.toml", "hp = 30", "hp = -3", "expected greater than or equal to 1, but found -3"),
        ("foes.toml", "hp = 30", 'hp = "lots"', "expected a whole number, but found 'lots'"),
        ("foes.toml", "hp = 30", "hp = true", "expected a number, not true or false"),
        ("foes.toml", "defence = 1", "defense = 1", "unknown key; did you mean 'defence'?"),
        (
            "foes.toml",
            'weak_to = "cake"',
            'weak_to = "caek"',
            "no item 'caek'; did you mean 'cake'?",
        ),
        ("foes.toml", "hp = 30", "hp =\xa030", "no-break space"),
        ("foes.toml", "power = 3", "powr = 3", "unknown key; did you mean 'power'?"),
        ("foes.toml", 'look = "Large."', "look = “Large.”", "not curly ones"),
        ("foes.toml", 'look = "Large."', 'look = "\\u001b[2J"', "control character U+001B"),
        ("foes.toml", 'beaten = "The Troll sinks."', "beaten = []", "this can't be empty"),
        ("rooms.toml", 'to = "cellar"', 'to = "celar"', "no room 'celar'; did you mean 'cellar'?"),
        ("rooms.toml", '{ west = "moor" }', '{ up = "moor" }', "ways run north, south"),
        ("rooms.toml", '{ west = "moor" }', '{ left = "moor" }', "but found 'left'"),
        ("pack.toml", 'game = "sprq"', 'game = "chess"', "which game this is for: one of sprq"),
        ("pack.toml", 'title = "The Village"', 'format = 2\ntitle = "x"', "from a newer Pentacade"),
    ],
)
def test_a_mistake_is_told_with_its_file_line_and_cause(village, file, old, new, cause):
    village.edit(file, old, new)
    (finding,) = findings(village)
    assert finding.startswith(village.place_of(file, new.split("\n")[0]))
    assert cause in finding


def test_a_mistake_in_a_whole_entry_is_told_at_its_heading(village):
    village.edit("foes.toml", "purse = 4\n", "").edit("foes.toml", '"smash"]', '"smush"]')
    assert findings(village) == [
        f"{village.place_of('foes.toml', '[foes.rat]')} foes.rat: 'purse' is missing",
        f"{village.place_of('foes.toml', '[bosses.troll]')} bosses.troll: "
        "its plan has no move 'smush'; did you mean 'smash'?",
    ]


def test_a_key_given_in_two_cases_is_ambiguous(village):
    assert (
        "'hp' is given twice" in findings(village.edit("foes.toml", "hp = 30", "hp = 3\nHP = 4"))[0]
    )


def test_syntax_schema_and_reference_errors_all_come_at_once(village):
    village.edit("foes.toml", "hp = 30", "hp = = 30")
    village.edit("rooms.toml", "fare = 5", "fare = -5")
    village.edit("pack.toml", 'start = "square"', 'start = "circle"')
    assert [finding.split(" ")[0] for finding in findings(village)] == [
        village.place_of("foes.toml", "= = 30"),
        village.place_of("pack.toml", "circle"),
        village.place_of("rooms.toml", "-5"),
    ]


def test_an_id_defined_in_two_files_names_both(village):
    (village.path / "zoo.toml").write_text('\n[foes.rat]\nname = "other rat"')
    (finding,) = findings(village)
    assert finding.startswith(f"{village.path / 'zoo.toml'}:2: foes.rat is already defined at")
    assert finding.endswith("foes.toml:1")


def test_a_ragged_picture_is_refused(village):
    (village.path / "art.toml").write_text('[art.a]\nalt = "A."\ninks = {}\npixels = "... .."')
    assert "row 2 has 2 pixels, but row 1 has 3" in findings(village)[0]


def test_editors_hidden_files_are_passed_over(village):
    (village.path / "._rooms.toml").write_bytes(b"\x00\x05\x16\x07")
    assert village.referee().pack.pack.id == "village"


def test_a_folder_with_no_manifest_is_not_a_pack(tmp_path):
    with pytest.raises(Failure, match=r"holds a pack\.toml"):
        loader.PackFolder(tmp_path)


def test_a_pack_over_the_limit_is_refused_unread(village):
    with (village.path / "huge.toml").open("wb") as file:
        file.truncate(loader.MAX_PACK_BYTES)
    with pytest.raises(Failure, match="at most 64 MB"):
        village.folder()
