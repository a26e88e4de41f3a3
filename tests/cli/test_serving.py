"""The real `serve` and `play --web`, each in a process of its own."""

import re
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.program import PENTACADE, play_json, run
from tests.support.serving import PASSWORD, PATIENCE, Client


@contextmanager
def running(*arguments):
    """The process, the link that it printed, and a client for it."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PENTACADE, *arguments], **pipes) as process, ExitStack() as clients:
        try:
            link = next(
                filter(None, (re.search(r"(http://[\d.:]+)\S*", it) for it in process.stdout))
            )
            client = Client(SimpleNamespace(url=link[1], clients=clients), {})
            clients.callback(client.close)
            yield process, link[0], client
        finally:
            process.kill()


def test_it_serves_with_no_configuration_logs_no_secret_and_stops_cleanly(monkeypatch):
    monkeypatch.setenv("PENTACADE_SIGNUP", "invite")
    with running("serve", "--port", "0", "--ssh-port", "0") as (process, link, client):
        assert link.startswith("http://127.0.0.1:")
        assert client.http.get(link).status_code == client.http.get("/healthz").status_code == 200
        code = link.partition("=")[2]
        client.post("/web/signup", name="Ann", password=PASSWORD, invite=code)
        client.refused("/web/login", name=PASSWORD, password=PASSWORD)
        secrets = [
            PASSWORD,
            code,
            client.token(),
            *client.http.cookies.values(),
        ]
        page = client.play()
        page.command("buy soup")
        process.send_signal(signal.SIGTERM)
        with pytest.raises(ConnectionClosed, match="1012"):
            page.next()
        _, log = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0
    assert [line.split(": ", 1)[1] for line in log.splitlines()] == [
        "'Ann' signed up from 127.0.0.1",
        "A login from 127.0.0.1 failed",
        "Stopping",
        "Stopped. Every answered move is saved",
    ]
    assert not any(secret in log for secret in secrets)
    assert play_json("--player", "Ann")[0]["status"]["inventory"] == {"soup": 1}


def test_play_web_opens_the_local_players_save_for_whoever_has_the_link(monkeypatch, tmp_path):
    play_json("--seed", 1, typed="buy soup\n")
    monkeypatch.setenv("BROWSER", f"sh -c 'echo $0 >{tmp_path}/opened' %s")
    assert "--new" in run("play", "sprq", "--web", "--seed", 2).stderr
    with running("play", "sprq", "--web", "--slot", "1") as (process, link, client):
        assert "aren't logged in" in client.socket("/web/play/sprq").goodbye()
        assert client.http.post("/web/guest").status_code == 404
        assert str(client.http.get(link, follow_redirects=True).url).endswith("/play/sprq?slot=1")
        assert client.get("/web/arcade")["solo"]
        assert client.play().opened["reply"]["view"]["status"]["inventory"] == {"soup": 1}
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=PATIENCE)[1] == ""
    assert process.returncode == 0
    assert (tmp_path / "opened").read_text().strip() == link
