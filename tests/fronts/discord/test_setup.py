"""The real program, with the library pointed at the stand-in."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from discord import Permissions

from pentacade.engine.errors import Failure
from pentacade.server import tokens
from tests.support.discord.gateway import AUTHENTICATION_FAILED
from tests.support.discord.rest import Refusal
from tests.support.discord.standin import TOKEN
from tests.support.program import play_json, run
from tests.support.serving import PATIENCE, eventually

_POINTED = """
import sys
from tests.support.discord.standin import point_the_library_at
from pentacade.cli import main
point_the_library_at(sys.argv.pop(1))
main()
"""


@contextmanager
def running(discord, *arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", _POINTED, discord.url, *arguments]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_token_is_all_that_it_takes(discord, monkeypatch, home):
    monkeypatch.setenv("TOKEN", TOKEN)
    with running(discord, "discord") as process:
        discord.wait_for_the_bot()
        (ann := discord.person("Ann")).slash("play", game="sprq")
        ann.do("buy soup")
        process.send_signal(signal.SIGTERM)
        said, log = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0
    invite = parse_qs(urlsplit(next(word for word in said.split() if "://" in word)).query)
    assert invite["client_id"] == [discord.bot["id"]]
    assert {name for name, is_on in Permissions(int(*invite["permissions"])) if is_on} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "embed_links",
        "attach_files",
    }
    kept = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    assert TOKEN not in said + log + kept.decode(errors="replace")
    assert play_json("--player", "Ann")[0]["status"]["inventory"] == {"soup": 1}


def test_a_missing_token_names_the_variable_and_where_to_get_one():
    done = run("discord")
    assert done.returncode == 1
    assert "TOKEN or PENTACADE_DISCORD_TOKEN" in done.stderr
    assert "discord.com/developers" in done.stderr


def test_a_refused_token_names_its_variable_and_the_remedy_but_not_itself(discord, monkeypatch):
    monkeypatch.setenv("PENTACADE_DISCORD_TOKEN", "a-stale-secret")
    with running(discord, "discord") as process:
        said, log = process.communicate(timeout=PATIENCE)
    assert process.returncode == 1
    assert "refused the token in PENTACADE_DISCORD_TOKEN" in log
    assert "Reset Token" in log
    assert "a-stale-secret" not in said + log


def test_serve_runs_the_bot_too_and_outlives_its_token(discord, monkeypatch):
    monkeypatch.setenv("TOKEN", TOKEN)
    with running(discord, "serve", "--port", "0", "--ssh-port", "0") as process:
        discord.wait_for_the_bot()
        discord.run(discord.gateway.drop(code=AUTHENTICATION_FAILED))
        assert "Reset Token" in next(line for line in process.stderr if "refused" in line)
        process.send_signal(signal.SIGTERM)
        process.communicate(timeout=PATIENCE)
    assert process.returncode == 0


def test_it_tries_again_when_discord_is_away_at_the_start(discord, host, caplog):
    discord.rest.troubles.append(("users/@me", Refusal(503, 0, "Away").response))
    host(heartbeat=0.01)
    eventually(lambda: "will be tried again" in caplog.text)
    assert "Auntie" in discord.person("Ann").command("sp look")


@pytest.mark.parametrize("pasted", [f" {TOKEN}\n", f'"{TOKEN}"', f"Bot {TOKEN}"])
def test_a_token_may_be_pasted_carelessly(pasted):
    assert tokens.required({"TOKEN": pasted}).secret == TOKEN


def test_a_token_with_something_else_in_it_is_refused_unsent():
    with pytest.raises(Failure, match="TOKEN has more than a token in it"):
        tokens.required({"TOKEN": f"token: {TOKEN}"})


def test_a_server_never_sends_discord_some_other_secret(caplog):
    assert tokens.if_any({"TOKEN": "ghp_for-something-else"}) is None
    assert ("no bot is run" in caplog.text, "ghp_" in caplog.text) == (True, False)
    assert tokens.if_any({"TOKEN": TOKEN, "PENTACADE_DISCORD_TOKEN": "ours"}).secret == "ours"
