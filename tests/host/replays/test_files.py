"""A file of each released format must open for good. Add to them; never edit one."""

import gzip
import json
import random

import pytest

from pentacade.engine.errors import Failure
from pentacade.fronts.reel import frames, transcript
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.replaying import Projector
from pentacade.host.replays import files
from tests.support.replays import RELEASED, lines_of, written

SAYS = {
    "1-mobquest": "> hint\nTry 'south'. There is a win in 12 moves.",
    "1-moonchild": "Gaffer is running the planet from a trestle table",
    "1-sprq-shared": 'You say, "hello"',
    "1-turkey": "Race 1 pays 1 CluckBuck. You have 1.",
    "1-womon": "> chart\nWho likes whom: Nobody yet.",
}
SAMPLE = RELEASED / "1-mobquest.replay"


def words(file):
    return "\n".join(transcript(files.read(file)))


def screens(file):
    replay = files.read(file)
    projector = Projector(frames(replay), replay.look, Abilities())
    for at in range(projector.last + 1):
        projector.go_to(at)
        yield "\n".join("".join(text for _, text in line) for line in projector.draw(80, 24))


def with_block(tmp_path, block):
    lines = lines_of(SAMPLE)
    lines[2]["output"] = [block]
    return written(tmp_path / "odd.replay", lines)


@pytest.mark.parametrize("file", sorted(RELEASED.iterdir()), ids=lambda file: file.stem)
def test_a_released_replay_is_told_and_drawn(file):
    assert SAYS[file.stem] in words(file)
    drawn = list(screens(file))
    assert not any("damaged" in screen for screen in drawn)
    assert "The end" in drawn[-1]


def test_one_that_was_unpacked_and_saved_on_windows_reads_the_same(tmp_path):
    text = gzip.decompress(SAMPLE.read_bytes()).replace(b"\n", b"\r\n")
    (file := tmp_path / "a.jsonl").write_bytes(b"\xef\xbb\xbf" + text + b"\r\n")
    assert words(file) == words(SAMPLE)


def test_text_stays_text(tmp_path):
    nasty = "<h1>x</h1> [red]{0} %s \\u001b \\\x1b[2J\x9b\r\x08\u202e!"
    lines = lines_of(SAMPLE)
    lines[0]["player"] = lines[2]["input"] = lines[2]["scene"]["title"] = nasty
    lines[2]["output"] = [{"type": "prose", "spans": [[nasty]]}]
    file = written(tmp_path / "odd.replay", lines)
    for shown in (words(file), "\n".join(screens(file))):
        assert "<h1>x</h1> [red]{0} %s \\u001b \\?[2J????!" in shown
        assert not set(shown) & set("\x1b\x9b\r\x08\u202e")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is not a replay"),
        (lambda data: b"\x89PNG\xff", "is not a replay"),
        (lambda data: b'{"a":' * 100_000, "is not a replay"),
        (lambda data: gzip.compress(data)[:-99], "cut short"),
        (lambda data: gzip.compress(data)[:-8] + bytes(8), "can't be unpacked"),
        (lambda data: data.replace(b'"version":1', b'"version":2'), "newer Pentacade.*Upgrade"),
        (lambda data: data.replace(b'"#1b1424"', b'"url(x)"'), "line 1: in its look"),
        (lambda data: data.replace(b'"kind":"command"', b'"kind":7'), "line 3: Expected `str`"),
        (lambda data: data.replace(b'"2027-', b'"0001-'), "line 2: its time"),
        (lambda data: data[: data.rindex(b'{"at"')], "it has 5 steps, and its header says 6"),
        (lambda data: gzip.compress(data + b" " * 2**21), "too large.*1 MB a step"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, spoil, cause):
    (file := tmp_path / "bad.replay").write_bytes(spoil(gzip.decompress(SAMPLE.read_bytes())))
    with pytest.raises(Failure, match=cause):
        files.read(file)


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_STEPS"])
def test_what_is_too_large_is_neither_read_nor_written(tmp_path, monkeypatch, limit):
    replay = files.read(SAMPLE)
    monkeypatch.setattr(files, limit, 3)
    with pytest.raises(Failure, match="too large"):
        files.read(SAMPLE)
    with pytest.raises(Failure, match="too large"):
        files.write(replay, tmp_path / "large.replay")


@pytest.mark.parametrize(
    "block",
    [
        {"type": "table", "title": "", "rows": [[["a"]], []]},
        {"type": "cards", "title": "", "cards": [{"title": "", "gauge": 10**12}]},
        {"type": "tile-grid", "rows": []},
        {"type": "meters", "meters": [{"id": "", "label": "", "value": -(10**12), "maximum": 1}]},
        {"type": "ties", "title": "", "figures": [], "stances": [[1]]},
        {"type": "prose", "spans": [["é" * 10_001]]},
        {"type": "prose", "spans": [["x", "fg:red"]]},
    ],
)
def test_a_block_that_no_game_would_make_is_refused(tmp_path, block):
    with pytest.raises(Failure, match=r"damaged \(line 3"):
        files.read(with_block(tmp_path, block))


def test_a_mangled_file_is_refused_or_shown_and_never_a_bug(tmp_path, scale):
    def places(value):
        inside = value if isinstance(value, dict) else range(len(value))
        for key in inside:
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key])

    chance, outcomes = random.Random(1), set()
    for _ in range(scale(20, 1500)):
        lines = lines_of(chance.choice(sorted(RELEASED.iterdir())))
        holder, key = chance.choice(list(places(chance.choice(lines))))
        holder[key] = json.loads(chance.choice(["-1", "0", "999999999999", '""', '"x"', "[]"]))
        try:
            shown = words(file := written(tmp_path / "mangled.replay", lines))
            outcomes.add(bool(shown and list(screens(file))))
        except Failure:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}
