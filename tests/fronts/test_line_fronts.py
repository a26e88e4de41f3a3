import json
import subprocess

from pentacade.engine.view import Span, Table
from pentacade.fronts.text import plain_text, width
from pentacade.games import GAME_IDS
from tests.support.program import PENTACADE, play_json, run

STATUS_KEYS = {
    *("room", "region", "mode", "level", "xp", "hp", "max_hp", "sp", "max_sp", "attack", "defence"),
    *("money", "inventory", "capacity", "in_battle", "bosses_beaten", "outcome"),
}


def test_json_prints_one_line_on_start_and_one_for_each_line_read():
    lines = play_json(typed=b"look\n\n\xff\xfe\n" + b"x" * 100_000 + b"\nwest\r\nquit\nlook\n")
    assert [line["ok"] for line in lines] == [True, True, False, False, False, True, True]
    assert all(set(line) == {"ok", "text", "status", "actions"} for line in lines)
    assert set(lines[0]["status"]) >= STATUS_KEYS
    assert not {"quit", "hint", "setmode", "say"} & {a.split()[0] for a in lines[0]["actions"]}
    assert "isn't UTF-8" in lines[3]["text"]
    assert "1,000 characters" in lines[4]["text"]


def test_json_answers_each_line_before_the_next_is_sent():
    arguments = [*PENTACADE, "play", "sprq", "--json"]
    with subprocess.Popen(
        arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as game:
        game.stdout.readline()
        game.stdin.write(b"west\n")
        assert json.loads(game.stdout.readline())["status"]["in_battle"]
        game.stdin.close()
        assert game.wait() == 0


def test_a_reader_that_goes_away_causes_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PENTACADE, "play", "sprq", "--json"], **pipes) as game:
        game.stdout.close()
        game.stdin.close()
        assert game.stderr.read() == b""


def test_plain_is_the_default_in_a_pipe_and_reads_out_meters_that_change():
    done = run("play", "sprq", "--seed", 1, typed="look\nwest\nwait\nsay \x1b[2J\n")
    assert done.returncode == 0
    assert "\x1b" not in done.stdout
    assert "> west\nThe Steam Clock" in done.stdout
    assert done.stdout.count("[HP ") == 2


def test_plain_plays_in_ascii():
    done = run("play", "sprq", typed="talk\ninv\nquest\n", LC_ALL="C")
    assert "soup x2" in done.stdout
    assert done.stdout.isascii()


def test_the_lobby_goes_line_by_line_in_a_pipe():
    first = run(typed="7\nsprq\nwest\nquit\n")
    assert "1. Play SPRQ" in first.stdout
    assert f"Type a number from 1 to {len(GAME_IDS)}" in first.stdout
    second = run(typed="1\n")
    assert "1. Continue SPRQ. Downtown · level 1 · 0/12 bosses" in second.stdout
    assert "Entitled pigeon" in second.stdout
    assert "Day 100" in run(typed="new\n").stdout
    assert (first.returncode, second.returncode, run().returncode) == (0, 0, 0)


def test_columns_line_up_round_wide_text():
    rows = [(Span(name, "player"), Span("|")) for name in ("루시퍼", "🐎", "e\u0301", "Ann")]
    lines = plain_text([Table("Best", rows)]).split("\n")[1:]
    assert {width(line) for line in lines} == {11}
