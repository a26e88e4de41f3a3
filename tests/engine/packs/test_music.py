"""The notation for tunes: what it comes to as a score, and what its author is told of a slip."""

import json
import re
from pathlib import Path

import pytest

from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.packs.problems import BrokenPack

MANIFEST = '[pack]\nid = "songs"\ngame = "tiny"\ntitle = "Songs"\n'
TUNE = {"mood": "calm", "tempo": 120, "metre": "2/4", "melody": "C4 D4 E4 F4", "chords": "C"}


@pytest.fixture
def load(tmp_path):
    def load(music):
        (tmp_path / "pack.toml").write_text(MANIFEST)
        (tmp_path / "music.toml").write_text(music)
        return PackFolder(tmp_path).load(Pack)

    return load


def tune(**changes):
    """The keys that are given come first, from line 2."""
    keys = changes | TUNE | changes
    return "[tunes.song]\n" + "".join(f"{key} = {json.dumps(it)}\n" for key, it in keys.items())


def slips(load, music):
    with pytest.raises(BrokenPack) as broken:
        load(music)
    return [(finding.line, finding.cause) for finding in broken.value.findings]


def test_a_melody_is_pitches_that_are_held_and_parted_by_rests(load):
    music = tune(melody="C4 - . F#4 | Bb3 - - -\n\nC3 C7 B#4 . |", chords="C | C | C")
    assert [bar.melody for bar in load(music).tunes["song"].score().bars] == [
        [(0, 2, 60), (3, 1, 66)],
        [(0, 4, 58)],
        [(0, 1, 48), (1, 1, 96), (2, 1, 72)],
    ]


def test_chords_are_semitones_from_the_root_up(load):
    music = tune(melody=". . . . | . . . .", chords="C F#m Bb7 Am7 | Dsus Cb")
    assert [bar.chords for bar in load(music).tunes["song"].score().bars] == [
        [(0, 4, 7), (6, 9, 13), (10, 14, 17, 20), (9, 12, 16, 19)],
        [(2, 7, 9), (11, 15, 18)],
    ]


def test_a_score_has_only_the_patterns_that_were_written(load):
    score = load(tune(harp="1 - x .", drums="boom . tap tick", voice="bell")).tunes["song"].score()
    assert score.voice == "bell"
    assert score.patterns == {
        "harp": [(0, 2, "1"), (2, 1, "x")],
        "drums": [(0, 1, "boom"), (2, 1, "tap"), (3, 1, "tick")],
    }


@pytest.mark.parametrize(
    ("metre", "steps", "beats"), [("2/4", 4, 2), ("3/4", 6, 3), ("4/4", 8, 4), ("6/8", 6, 2)]
)
def test_the_tempo_counts_the_metres_own_beats(load, metre, steps, beats):
    score = load(tune(metre=metre, tempo=60, melody="C4 " * steps)).tunes["song"].score()
    assert score.steps == steps
    assert score.step * steps == pytest.approx(beats)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("melody", "C4 D4 E4", "in bar 1, 2/4 takes 4 steps to a bar, not 3"),
        ("melody", "C4 H4 . .", "'H4' is not a note; write one like 'G4'"),
        ("melody", "C4 B2 . .", "'B2' is out of range; a note is from C3 to C7"),
        ("melody", "C4 C#7 . .", "'C#7' is out of range"),
        ("melody", "- C4 . .", "'-' has no note to hold; a rest is '.'"),
        ("melody", "C4 . - .", "'-' has no note to hold"),
        ("melody", " | ", "a tune has from 1 to 64 bars, but this has 0"),
        pytest.param("melody", "C4 - - - |" * 65, "64 bars, but this has 65", id="too long"),
        ("chords", "C | G", "the chords end at bar 2, but the melody at bar 1"),
        ("chords", "C F G", "3 chords can't share 4 steps equally"),
        ("chords", "Cdim", "'Cdim' is not a chord; write one like 'G'"),
        ("bass", "1 x . .", "the bass can't play 'x'; use one of 1, 3, 5, 8"),
        ("harp", "1 3", "2/4 takes 4 steps to a bar, not 2"),
        ("drums", "bang . . .", "the drums can't play 'bang'; use one of boom, tap, tick"),
        ("mood", "m" * 22, "a mood is at most 21 characters, but this has 22"),
        ("tempo", 0, "30"),
        ("tempo", 241, "240"),
        ("metre", "5/4", "'6/8'"),
        ("voice", "kazoo", "'flute'"),
    ],
)
def test_a_slip_is_told_at_its_line_with_its_cause(load, key, value, cause):
    [(line, told)] = slips(load, tune(**{key: value}))
    assert line == 2
    assert told.startswith(f"tunes.song.{key}")
    assert cause in told


def test_every_slip_in_a_long_melody_is_told_at_its_own_row(load):
    rows = '"""\nC4 - - - | C4 - - -\nC4 - - - | X4 - - -\nC4 - -\n"""'
    music = tune(melody="ROWS", chords="C | C | C | C | C").replace('"ROWS"', rows)
    found = [(line, re.search(r"bar \d", cause)[0]) for line, cause in slips(load, music)]
    assert found == [(4, "bar 4"), (5, "bar 5")]


@pytest.mark.parametrize("setting", ["transpose = 13", "pace = 0", "brightness = 101", "echo = -1"])
def test_an_air_keeps_within_what_can_be_played(load, setting):
    [(line, cause)] = slips(load, f"[airs.odd]\n{setting}")
    assert line == 2
    assert cause.startswith(f"airs.odd.{setting.split()[0]}: expected")


def test_the_manuals_example_loads(load):
    manual = (Path(__file__).parents[3] / "docs/packs.md").read_text(encoding="utf-8")
    pack = load(re.search(r"## Music.*?```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert len(pack.tunes["title"].score().bars) == 2
    assert pack.airs["night"].transpose == -4
