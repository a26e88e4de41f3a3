"""A change to a file's tables changes as little of its text as it can."""

import tomllib
from copy import deepcopy
from random import Random

import pytest

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.studio.editor.splicing import edited
from pentacade.studio.editor.values import with_key_renamed, without_empties

TEXT = """\
#:schema pack.json

# The first room.
[rooms.hut] # Warm.
name = "Hut" # Short for hutch.
exits = { east = "yard", north = "loft" }
items = [
    "soup", # Hot.
    "spoon",
]

# The second room.
[rooms.yard]
exits.west = "hut" # Home.

[[rooms.yard.talk]]
say = 'Hello.'
"""


def change(text, work):
    work(tables := tomllib.loads(text))
    return edited(text, tables)


def rename(tables):
    tables["rooms"] = with_key_renamed(tables["rooms"], "yard", "court")


@pytest.mark.parametrize(
    ("work", "old", "new"),
    [
        (lambda it: it["rooms"]["hut"].update(name='A "hut"'), '"Hut"', r'"A \"hut\""'),
        (lambda it: it["rooms"]["hut"]["exits"].pop("east"), 'east = "yard", ', ""),
        (lambda it: it["rooms"]["hut"]["exits"].update(up="sky"), '"loft"', '"loft", up = "sky"'),
        (lambda it: it["rooms"]["hut"]["items"].pop(), '    "spoon",\n', ""),
        (lambda it: it["rooms"]["hut"]["items"].append("pot"), "\n]", '\n    "pot",\n]'),
        (
            lambda it: it["rooms"]["yard"]["exits"].update(up="sky"),
            "# Home.\n",
            '# Home.\nexits.up = "sky"\n',
        ),
        (
            lambda it: it["rooms"]["yard"]["talk"].append({"say": "Bye."}),
            "'Hello.'\n",
            "'Hello.'\n\n[[rooms.yard.talk]]\nsay = \"Bye.\"\n",
        ),
        (lambda it: it["rooms"].pop("yard"), TEXT[TEXT.index("\n# The second") :], ""),
        (rename, "rooms.yard", "rooms.court"),
    ],
)
def test_only_what_changed_is_rewritten(work, old, new):
    assert change(TEXT, work) == TEXT.replace(old, new)


@pytest.mark.parametrize(
    ("old", "items", "new"),
    [
        ('[\n  "a",\n  # "b",\n]', [], '[\n  # "b",\n]'),
        ('[\n  # "b",\n]', ["c"], '[\n  # "b",\n    "c",\n]'),
        ('["a", "b", # Hot.\n  "c"]', ["a", "c"], '["a", # Hot.\n  "c"]'),
        ('["a", "b", # Hot.\n  "c"]', ["a", "b"], '["a", "b", # Hot.\n  ]'),
        ('["#", "b"]', [], "[]"),
    ],
)
def test_comments_among_a_lists_items_stay(old, items, new):
    assert edited(f"items = {old}\n", {"items": items}) == f"items = {new}\n"


def test_a_new_file_keeps_its_schema_line_first():
    assert edited("#:schema a.json\n", {"name": "A"}) == '#:schema a.json\nname = "A"\n'


def test_the_first_entry_of_a_table_gets_a_header():
    assert edited("", {"rooms": {"hut": {"name": "Hut"}}}) == '[rooms.hut]\nname = "Hut"\n'


def test_headers_cannot_hold_a_string_and_are_not_rewritten_to_make_room_for_one():
    text = '# Why.\n[[on.play]]\nsay = "Loud."\n\n[[on.play]]\nsay = "Soft."\n'
    with pytest.raises(Failure, match="Make the change in its text"):
        edited(text, {"on": {"play": [{"say": "Loud."}, "Soft."]}})


VALUES = [7, -0.5, True, "", 'a "b" \\ \x1b é', 'two\n"""lines"', ["a", "b"], {"a b": {"c": 1}}]


def holders(value):
    if isinstance(value, dict | list) and value:
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from holders(each)


def meddle(tables, dice):
    """A table in a list stays a table, since it may be written as a header."""
    holder, value = dice.choice(list(holders(tables))), deepcopy(dice.choice(VALUES))
    key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    match dice.choice(["set", "remove", "add", "rename"]), holder:
        case "remove", _:
            del holder[key]
        case "add", list():
            holder.append(deepcopy(holder[key]))
        case "add", dict():
            holder["new-key"] = value
        case "rename", dict():
            holder["new-name"] = holder.pop(key)
        case _, list() if isinstance(holder[key], dict):
            holder[key]["new-key"] = value
        case _ if isinstance(holder[key], list) and isinstance(value, list):
            holder[key] = [it for it in holder[key] if isinstance(it, dict)][:1] or value
        case _:
            holder[key] = value


@pytest.mark.parametrize("game", games.GAME_IDS)
def test_any_change_to_a_shipped_file_can_be_made(game, scale):
    dice = Random(1)
    files = sorted(games.shipped_pack(game).parent.rglob("*.toml"))
    for _ in range(scale(20, 2000)):
        tables = tomllib.loads(text := dice.choice(files).read_text())
        meddle(tables, dice)
        assert without_empties(tomllib.loads(edited(text, tables))) == without_empties(tables)
