import pytest
from websockets.exceptions import ConnectionClosedError, ConnectionClosedOK

from tests.support.program import play_json


def bot(client, token, path="sprq"):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    return client.socket(f"/api/v1/play/{path}", origin=None, additional_headers=headers)


@pytest.mark.parametrize("game", ["sprq", "mobquest"])
def test_it_speaks_the_lines_of_play_json(serve, tmp_path, game):
    typed = ["look", "", "west", "stage", "nonsense", "x" * 2000, "east\n", "quit"]
    ann = serve().member("Ann")
    socket = bot(ann, ann.token(), f"{game}?seed=7")
    for line in typed:
        socket.connection.send(line)
    local = ("--seed", 7, "--db", tmp_path / "local.db")
    expected = play_json(*local, game=game, typed="\n".join(it.strip() for it in typed))
    assert [socket.next() for _ in range(len(typed) + 1)] == expected
    with pytest.raises(ConnectionClosedOK):
        socket.next()


def test_it_takes_a_live_token_and_nothing_else(serve):
    server = serve()
    ann = server.member("Ann")
    old = ann.token()
    (socket := bot(ann, old)).next()
    new = ann.token()
    assert "logged out" in socket.next()["error"]
    with pytest.raises(ConnectionClosedError, match="1008"):
        socket.next()
    for wrong in (None, old, *ann.http.cookies.values()):
        assert "needs a valid token" in bot(ann, wrong).next()["error"]
    assert "needs a valid token" in ann.socket("/api/v1/play/sprq").next()["error"]
    assert bot(ann, new).next()["ok"]
    assert "A guest can't" in server.guest().refused("/web/account/token")[1]


def test_a_token_is_no_login(serve):
    ann = serve().member("Ann")
    token = ann.token()
    (name,) = ann.http.cookies
    ann.http.cookies = {name: token}
    assert ann.get("/web/arcade")["me"] is None


def test_bytes_that_are_not_utf8_are_refused_and_play_goes_on(serve):
    ann = serve().member("Ann")
    socket = bot(ann, ann.token())
    for line in (b"\xff", b"look"):
        socket.connection.send(line)
    assert [socket.next()["ok"] for _ in range(3)] == [True, False, True]


def test_the_games_are_listed(serve):
    assert {"id": "sprq", "title": "SPRQ"} in serve().stranger().get("/api/v1/games")
