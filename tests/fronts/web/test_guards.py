import re
import socket
from datetime import timedelta

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from pentacade.fronts.web import wire
from pentacade.fronts.web.pages import STATIC
from pentacade.server import arcade, ports
from tests.support.serving import PASSWORD, eventually, words_in


def test_every_answer_has_a_policy_that_allows_no_inline_script(serve):
    client = serve().stranger()
    for path in ("/", "/play/sprq", "/web/arcade", "/art/sprq/cover.svg", "/static/icon.svg", "/x"):
        policy = client.http.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
        assert "unsafe" not in policy
    assert not re.search(r"<script(?![^>]* src=)|\son\w+=", (STATIC / "index.html").read_text())


def test_the_cookie_is_http_only_and_same_site_and_secure_under_tls(serve):
    server = serve(public_url="https://Arcade.example.org:443/")
    plain = server.stranger().http.post("/web/guest").headers["set-cookie"].lower()
    assert ("httponly" in plain, "samesite=lax" in plain, "secure" in plain) == (True, True, False)
    behind_tls = server.stranger(origin="https://arcade.example.org").http.post("/web/guest")
    assert "; secure" in behind_tls.headers["set-cookie"].lower()


@pytest.mark.parametrize(
    "origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null", None]
)
def test_another_origin_can_neither_write_nor_open_a_socket(serve, origin):
    ann = serve().member("Ann")
    paths = ["/web/play/sprq", "/web/lobby", "/web/watch/x"]
    for path in [*paths, "/api/v1/play/sprq"] if origin else paths:
        with pytest.raises(InvalidStatus, match="403"):
            ann.socket(path, origin=origin)
    del ann.http.headers["origin"]
    ann.http.headers.update({"origin": origin} if origin else {})
    assert ann.refused("/web/account/watchable", allowed=True)[0] == 403
    assert ann.http.delete("/web/games/sprq/saves/1").status_code == 403


def test_on_loopback_it_answers_only_to_its_own_names(serve):
    server = serve(public_url="https://arcade.example.org")
    port, client = server.doors.port, server.stranger()
    for host in (f"localhost:{port}", f"[::1]:{port}", "127.0.0.1", "Arcade.example.org:443"):
        assert client.http.get("/healthz", headers={"host": host}).status_code == 200
    for host in (f"rebound.example:{port}", "127.0.0.1.example", "localhost.example", "[", ""):
        rebound = {"host": host, "origin": f"http://{host}"}
        assert client.http.get("/web/boards", headers=rebound).status_code == 421
        assert client.http.post("/web/guest", headers=rebound).status_code == 421
    site = f"rebound.example:{port}"
    with (
        socket.create_connection(("127.0.0.1", port)) as line,
        pytest.raises(InvalidStatus, match="403"),
    ):
        connect(f"ws://{site}/web/lobby", sock=line, origin=f"http://{site}")


def test_nobody_reads_or_moves_anothers_game(serve):
    server = serve()
    ann, bob, stranger = server.member("Ann"), server.member("Bob"), server.stranger()
    page = ann.play()
    page.send(type="command", id="same", line="buy soup")
    page.answer("same")
    for path in ("/web/play/sprq", "/web/lobby", f"/web/watch/{ann.me['id']}"):
        assert "aren't logged in" in stranger.socket(path).goodbye()
    assert stranger.http.get("/web/account/export").status_code == 401
    assert "no slot 1" in bob.socket("/web/play/sprq?slot=1").goodbye()
    assert "doesn't allow" in bob.socket(f"/web/watch/{ann.me['id']}").goodbye()
    (own := bob.play("mobquest")).send(type="command", id="same", line="rewards")
    assert "soup" not in str(own.answer("same"))

    ann.post("/web/account/watchable", allowed=True)
    (watching := bob.socket(f"/web/watch/{ann.me['id']}")).send(type="command", id="1", line="west")
    assert "can't give commands" in watching.goodbye()
    assert page.command("look")["view"]["title"] == "Auntie's Kitchen"


def test_wrong_passwords_are_limited_and_one_stranger_locks_nobody_out(serve):
    limits = {
        "failed_logins_per_minute": 2,
        "failed_logins_per_address": 3,
        "failed_logins_per_account": 5,
    }
    server = serve(limits=limits, trusted_proxies=["127.0.0.1"])
    ann = server.member("Ann")

    def tries(address, *names):
        client = server.stranger(x_forwarded_for=f"192.0.2.{address}")
        return [client.refused("/web/login", name=it, password="wrong horse")[0] for it in names]

    assert tries(1, *["Ann"] * 9, "Bob", "Cy") == [400] * 2 + [429] * 7 + [400, 429]
    for _ in range(4):
        server.login("Ann")
    assert tries(2, "Ann", "Ann") + tries(3, "Ann") == [400] * 3
    assert tries(4, "Ann", "Ann", "Ann", "Bob") == [429, 429, 429, 400]
    assert ann.token()
    server.now += timedelta(seconds=30)
    assert server.login("Ann").me["name"] == "Ann"


def test_wrong_passwords_from_an_open_screen_are_limited_apart_from_logins(serve):
    server = serve(limits={"failed_logins_per_minute": 1, "failed_logins_per_account": 1})
    ann = server.member("Ann")
    statuses = [ann.refused("/web/account/delete", password="wrong horse")[0] for _ in range(2)]
    assert statuses == [400, 429]
    assert server.login("Ann").me == ann.me


def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(serve):
    def statuses(**settings):
        server = serve(limits={"guests_per_hour": 1}, **settings)
        chains = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.2", "2001:db8::1", "2001:db8::2"]
        return [
            server.stranger(x_forwarded_for=it).http.post("/web/guest").status_code for it in chains
        ]

    assert statuses() == [200, 429, 429, 429, 429]
    assert statuses(trusted_proxies="127.0.0.0/8") == [200, 200, 429, 200, 429]


def test_sign_ups_and_guests_are_limited(serve):
    server = serve(limits={"signups_per_hour": 1, "guests": 1})
    server.member("Ann")
    assert server.guest().refused("/web/signup", name="Bob", password=PASSWORD)[0] == 429
    assert server.stranger().refused("/web/signup", name="Bob", password=PASSWORD) == (
        429,
        "Too many sign-ups from your address: the limit is 1 an hour. Try again later.",
    )
    assert "limit is 1 guests" in server.stranger().refused("/web/guest")[1]


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("connections", "1013"),
        ("connections_per_address", "1008"),
        ("connections_per_account", "1008"),
    ],
)
def test_connections_are_limited_and_a_closed_one_makes_room(serve, limit, code):
    ann = serve(limits={limit: 2}).guest()
    first, _ = ann.play(), ann.play()
    third = ann.socket("/web/lobby")
    assert "limit is 2" in third.goodbye()
    with pytest.raises(ConnectionClosed, match=code):
        third.next()
    first.connection.close()
    eventually(lambda: ann.socket("/web/lobby").next()["type"] == "lobby")


def test_commands_are_limited_across_an_accounts_screens_and_play_goes_on(serve):
    server = serve(limits={"commands_per_minute": 3})
    ann = server.guest()
    ann.play().command("look", "look", "look")
    refusal = (page := ann.play()).command("buy soup")
    assert (refusal["ok"], "limit is 3 commands a minute" in words_in(refusal)) == (False, True)
    assert server.guest().play().command("look")["ok"]
    server.now += timedelta(seconds=20)
    assert page.command("buy soup")["view"]["status"]["inventory"] == {"soup": 1}


def test_what_is_sent_again_gets_its_first_answer_even_beyond_the_limit(serve):
    ann = serve(limits={"commands_per_minute": 1, "chat_lines_per_minute": 1}).guest()
    page, lobby = ann.play(), ann.socket("/web/lobby")
    for _ in range(2):
        page.send(type="command", id="once", line="buy soup")
        reply = page.answer("once")["reply"]
        assert (reply["ok"], words_in(reply).count("You buy")) == (True, 1)
        assert reply["view"]["status"]["inventory"] == {"soup": 1}
        assert lobby.say("hello", "said once") is None
    assert not page.command("buy soup")["ok"]


def test_opening_games_is_limited(serve):
    server = serve(limits={"games_opened_per_minute": 2})
    ann = server.guest()
    ann.play(), ann.play("mobquest")
    assert "limit is 2 games opened" in ann.socket("/web/play/sprq").goodbye()
    server.now += timedelta(seconds=30)
    assert ann.play().command("look")["ok"]


def test_a_key_held_down_never_meets_the_limit(serve, scale):
    server = serve()
    page = server.guest().play("mobquest")
    for _ in range(scale(30, 3000)):
        server.now += timedelta(seconds=1 / 33)
        assert page.command("next")["ok"]
    assert server.config.limits.commands_per_minute > 33 * 60


def test_chat_is_limited_in_the_lobby_and_in_games_together(serve):
    ann = serve(limits={"chat_lines_per_minute": 2}).guest()
    lobby, page = ann.socket("/web/lobby"), ann.play()
    assert (lobby.say("one"), page.command("say two")["ok"]) == (None, True)
    assert "limit is 2 lines" in lobby.say("three")
    assert "limit is 2 lines" in words_in(page.command("say three"))
    assert page.command("look")["ok"]


def test_sizes_are_limited(serve):
    ann = serve().guest()
    page, lobby = ann.play(), ann.socket("/web/lobby")
    assert "at most 1,000" in words_in(page.command("x" * 100_000))
    assert "at most 1,000" in lobby.say("x" * 1001)
    assert page.command("look")["ok"]
    assert ann.refused("/web/login", name="x" * 20_000, password="") == (
        413,
        "A request is at most 16 KB.",
    )
    assert ann.http.post("/web/login", content=iter([b"{}"])).status_code == 413
    with pytest.raises(ConnectionClosed):
        page.command("x" * 300_000)


@pytest.mark.parametrize(
    "junk",
    ["{", "[]", '{"type": "command", "id": "\\u0000", "line": ""}', "[" * 99_999, b"\xff"],
    ids=range(5),
)
def test_a_message_that_cant_be_read_is_told_so(serve, junk):
    page = serve().guest().play()
    page.connection.send(junk)
    assert "can't be read" in page.goodbye()


def test_a_wrong_address_is_told_so(serve):
    ann = serve().guest()
    ann.play(query="seed=1")
    causes = {
        "sprq?slot=2": "no slot 2",
        "sprq?seed=2": "another seed",
        "pong": "no such game",
        "sprq?seed=-1": "seed",
        "sprq?slot=x": "slot",
        "sprq?mark=[": "can't be read",
    }
    for path, cause in causes.items():
        reason = ann.socket(f"/web/play/{path}").goodbye()
        assert (cause in reason, "--" in reason) == (True, False)
    for path in (
        "/art/sprq/none.svg",
        "/web/games/pong/look",
        "/static/%2e%2e/app.py",
        "/enter/x/sprq",
    ):
        assert ann.http.get(path).status_code == 404


def test_a_client_that_stops_reading_is_cut_off_and_holds_up_nobody(serve, monkeypatch, caplog):
    def narrow(it):
        """Or the system would take megabytes before the server had to hold any."""
        for buffer in (socket.SO_SNDBUF, socket.SO_RCVBUF):
            it.setsockopt(socket.SOL_SOCKET, buffer, 2**16)
        return it

    monkeypatch.setattr(wire, "BACKLOG", 5)
    monkeypatch.setattr(arcade, "bind", lambda *where: narrow(ports.bind(*where)))
    server = serve(limits={"chat_lines_per_minute": 10**6, "commands_per_minute": 10**6})
    line = narrow(socket.create_connection(("127.0.0.1", server.doors.port)))
    deaf = server.guest().socket("/web/play/sprq", sock=line, max_queue=1)
    deaf.next()
    talker = server.guest().play()
    for _ in range(20_000):
        assert talker.command("say " + "🐎" * 990)["ok"]
        if "stopped reading" in caplog.text:
            break
    talker.hears("goes home")
