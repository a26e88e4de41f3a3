"""Dice against the importer and what it makes.

Set PENTACADE_ROOMS_JSON to a world of your own, and it is played in place of the built one.
"""

import json
import os
import random
from pathlib import Path

import pytest

from pentacade.engine.errors import Failure
from pentacade.studio.importing import source
from tests.support.fuzzing import corrupted, reshaped
from tests.support.mistyping import mistyped
from tests.support.old_world import Imported, old_world, saved_player
from tests.support.walkthroughs import any_action

MODES = ("SP", "1.0", "1.1", "coop", "randomizer")
STRETCH = 100


def test_an_imported_world_takes_random_commands_in_every_mode(tmp_path, scale):
    own = os.environ.get("PENTACADE_ROOMS_JSON")
    world = Path(own).read_bytes() if own else old_world(maze_size=scale(20, 777))
    imported, chance = Imported(world, tmp_path), random.Random(1)
    rooms, visited, refusals = list(imported.pack.rooms), set(), 0
    commands = scale(1500, 100_000)

    for seed in range(commands // STRETCH):
        # Left to itself, random play would seldom get far from the start.
        game = imported.play(seed).in_mode(MODES[seed % len(MODES)])
        game.arrange(room=rooms[seed % len(rooms)], money=chance.choice((0, 1000)))
        for _ in range(STRETCH):
            visited.add(game["room"])
            before = dict(game.documents)
            if chance.random() < 0.7:
                game(any_action(game, chance))
            elif not game.send(line := mistyped(game, chance)).ok:
                refusals += 1
                assert game.documents == before, line
    assert len(visited) >= min(len(rooms), commands // STRETCH)
    assert refusals > commands // 20


def test_a_damaged_world_imports_and_plays_unless_it_has_no_rooms(tmp_path, scale):
    fight = {"state": "battle", "battle": {"name": "Heron", "hp": 5, "charge": 4}}
    players = {"players": {"Ann": saved_player(), "Bo": saved_player(**fight)}}
    played, refusals = 0, []
    for seed in range(scale(12, 600)):
        chance = random.Random(seed)
        world = old_world() | (players if seed % 6 == 0 else {})
        world = reshaped(world, chance, chance.choice((3, 10, 40)))
        try:
            imported = Imported(world, tmp_path / str(seed), str(tmp_path / "store.db"))
        except Failure as refusal:
            refusals.append(str(refusal))
            continue
        for room in chance.choices(list(imported.pack.rooms), k=3):
            game = imported.play(seed).arrange(room=room, money=500)
            for _ in range(8):
                game(any_action(game, chance))
        played += 1
    assert [it for it in refusals if "it has no rooms" not in it] == []
    assert played > 2 * len(refusals)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_damaged_bytes_are_read_or_refused_by_name(tmp_path, scale, encoding):
    raw = json.dumps(old_world(), ensure_ascii=False).encode(encoding)
    file, chance, refusals = tmp_path / "rooms.json", random.Random(1), []
    for _ in range(tries := scale(100, 5000)):
        file.write_bytes(corrupted(raw, chance))
        try:
            source.read(file)
        except Failure as refusal:
            refusals.append(str(refusal))
    assert tries // 5 < len(refusals) < tries
    assert all(it.startswith(str(file)) and it.isprintable() for it in refusals)
