"""`pentacade replay`, as it is typed."""

import pytest
from typer.testing import CliRunner

from pentacade import games
from pentacade.cli.commands import app
from pentacade.engine.errors import Failure
from tests.support.playing import shipped
from tests.support.program import run
from tests.support.replays import RELEASED, lines_of, written
from tests.support.terminal import Terminal


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False).stdout


def test_a_host_exports_a_players_game_and_anyone_verifies_it(serve, home, tmp_path, monkeypatch):
    serve().member("Ann").play("turkey", "seed=1").command("name Gobbler")
    monkeypatch.setattr(games, "load", lambda game, pack: shipped(game))
    export = ("export", "turkey", file := tmp_path / "ann.replay", "--player", "ann")
    assert "Ann's Turkey Races, slot 1" in replay(*export)
    assert replay("verify", file).startswith("Verified. Turkey Races, as Ann played it")

    written(file, [*(lines := lines_of(file))[:2], lines[2] | {"input": "name Cheat"}, *lines[3:]])
    with pytest.raises(Failure, match=r"step 2 \('name Cheat'\)(.|\n)*- .*Gobbler.*\n.*\+ .*Cheat"):
        replay("verify", file)

    before = file.read_bytes()
    for arguments, cause in {
        export: "add --yes",
        (*export, "--slot", 4): r"no slot 4 \(Ann has: 1\)",
        (*export[:-1], "Anne"): "did you mean 'Ann'",
        ("export", "sprq", *export[2:]): "Ann has no save of sprq",
        ("export", "turkey", home / "pentacade.db", *export[3:], "--yes"): "the store itself",
        (*export, "--db", tmp_path / "none.db"): "There is no store",
        ("verify", RELEASED / "1-sprq-shared.replay"): "Missing:\n  A private world",
        ("watch", tmp_path): "can't be read",
    }.items():
        with pytest.raises(Failure, match=cause):
            replay(*arguments)
    assert file.read_bytes() == before
    replay(*export, "--yes")
    assert "Verified" in replay("verify", file)


def test_a_pipe_gets_a_transcript_with_no_store_and_no_such_game(home, tmp_path):
    lines = lines_of(RELEASED / "1-mobquest.replay")
    lines[0]["look"]["pack"]["game"] = "chess"
    done = run("replay", "watch", file := written(tmp_path / "chess.replay", lines))
    assert (done.returncode, done.stderr) == (0, "")
    assert "> undo\nBack to turn 0." in done.stdout
    assert not (home / "pentacade.db").exists()
    with pytest.raises(Failure, match="none called chess"):
        replay("verify", file)


def test_a_terminal_steps_jumps_and_plays():
    with Terminal("replay", "watch", RELEASED / "1-mobquest.replay") as terminal:
        terminal.shows("Mob Quest", "Playing")
        terminal.type("h0ll")
        terminal.shows("Paused", "3/5", "There is a win in 12 moves")
        terminal.type("++++ ")
        terminal.shows("The end", "16×", "Back to turn 0")
        terminal.type("q")
        assert terminal.exit_status() == 0
