"""The JSON Schemas agree with the loader about what an author may write."""

import json
import shutil

import pytest
import tomli
from jsonschema import Draft202012Validator

from pentacade import games
from pentacade.studio.schemas import DIRECTIVE, pack_schema, write_schemas


def complaints(game, text):
    validator = Draft202012Validator(pack_schema(games.game(game).pack_model))
    return [error.json_path for error in validator.iter_errors(tomli.loads(text))]


@pytest.mark.parametrize("game", games.GAME_IDS)
def test_each_shipped_file_is_valid_by_the_schema_that_it_names(game, tmp_path, scale):
    folder = shutil.copytree(games.shipped_pack(game), tmp_path / game)
    write_schemas(folder)
    files = sorted(folder.rglob("*.toml"))
    for path in files[:: scale(4, 1)]:
        text = path.read_text("utf-8")
        schema = json.loads((path.parent / text.split("\n")[0].removeprefix(DIRECTIVE)).read_text())
        errors = Draft202012Validator(schema).iter_errors(tomli.loads(text))
        assert [(path.name, error.json_path, error.message[:80]) for error in errors] == []


ROOM = "[rooms.pier]\nname = 'Pier'\ntext = 'Wet.'\nregion = 'docks'\n"


@pytest.mark.parametrize(
    "line",
    [
        "exits.north = 'shed'",
        "exits.north = { to = 'shed', when.has = 'key' }",
        "items = 'key'",
        "items = ['key', { item = 'soup', count = 2 }]",
        "things.gull = 'It stares.'",
    ],
)
def test_the_short_ways_of_writing_are_valid(line):
    assert complaints("sprq", ROOM + line) == []


@pytest.mark.parametrize(
    ("line", "where"),
    [
        ("exitz = {}", "$.rooms.pier"),
        ("exits.sideways = 'shed'", "$.rooms.pier.exits"),
        ("safe = 'very'", "$.rooms.pier.safe"),
        ("items = { count = 2 }", "$.rooms.pier.items"),
    ],
)
def test_a_mistake_is_invalid(line, where):
    assert complaints("sprq", ROOM + line) == [where]


def test_a_key_is_explained():
    room = pack_schema(games.game("sprq").pack_model)["$defs"]["Room"]["properties"]
    assert room["ambush"]["description"] == "A foe that is waiting on the first visit."
    assert room["ambush"]["x-refers"] == "foes"
