"""`pentacade admin`, beside a server that is running."""

import json

import pytest
from typer.testing import CliRunner

from pentacade.cli.commands import app
from pentacade.engine.errors import Failure
from tests.support.program import play_json, run
from tests.support.serving import PASSWORD, words_in
from tests.support.ssh import Ssh


def admin(*arguments, typed=""):
    """In this process for speed, but through a store of its own."""
    done = CliRunner().invoke(app, ["admin", *map(str, arguments)], typed, catch_exceptions=False)
    return done.stdout


def test_add_lets_someone_into_a_closed_arcade(serve, location, tmp_path):
    server, ssh = serve(signup="closed", db=location), Ssh(0, tmp_path)
    made = run("admin", "add", "Ann", "--db", location, "--key", ssh.key().with_suffix(".pub"))
    me = server.stranger().post("/web/login", name="Ann", password=made.stdout.split()[-1])
    assert len(me["keys"]) == 1
    assert PASSWORD not in admin("--db", location, "add", "Bob", "--ask-password", typed=PASSWORD)
    assert server.login("Bob").me["name"] == "Bob"
    with pytest.raises(Failure, match="Bob exists already"):
        admin("add", "bob", "--db", location)


@pytest.mark.parametrize("name", ["play", "Guest", "guest 1234", "p1ay"])
def test_add_refuses_the_names_that_the_ssh_door_and_guests_use(name):
    with pytest.raises(Failure, match="is reserved"):
        admin("add", name)
    assert "Added host." in admin("add", "host")


def test_reset_ends_every_other_way_in(serve):
    server = serve()
    ann = server.member("Ann")
    page = ann.play()
    ann.token()
    password = admin("reset", "ann").split()[-1]
    assert "logged out" in page.goodbye()
    assert ann.refused("/web/login", name="Ann", password=PASSWORD)[0] == 400
    assert not ann.post("/web/login", name="Ann", password=password)["has_token"]


def test_a_password_opens_a_local_players_saves_to_remote_play(serve):
    play_json(typed="buy soup\n")
    server = serve()
    assert server.stranger().refused("/web/login", name="Player", password="")[0] == 400
    admin("reset", "Player", "--ask-password", typed=PASSWORD)
    status = server.login("Player").play().opened["reply"]["view"]["status"]
    assert status["inventory"] == {"soup": 1}


def test_a_ban_puts_someone_out_until_it_is_lifted(serve):
    server = serve()
    ann = server.member("Ann")
    sockets = ann.play(), ann.socket("/web/lobby")
    admin("ban", "Ann")
    assert all("banned" in socket.goodbye() for socket in sockets)
    assert "banned" in ann.refused("/web/login", name="Ann", password=PASSWORD)[1]
    assert "registered, banned" in admin("list")
    admin("unban", "Ann")
    assert ann.play().command("look")["ok"]


def test_a_muted_player_can_play_but_not_speak(serve):
    ann = serve().member("Ann")
    page, lobby = ann.play(), ann.socket("/web/lobby")
    admin("mute", "Ann")
    assert "muted" in lobby.say("hello")
    assert "muted" in words_in(page.command("shout hello"))
    assert page.command("buy soup")["ok"]
    admin("unmute", "Ann")
    assert (lobby.say("hello"), page.command("say hello")["ok"]) == (None, True)


def test_export_token_and_delete(serve):
    ann = serve().member("Ann")
    assert json.loads(admin("export", "Ann"))["account"]["id"] == ann.me["id"]
    assert admin("token", "Ann").startswith("pentacade_")
    admin("delete", "Ann", typed="n\n")
    assert ann.get("/web/arcade")["me"]["has_token"]
    admin("delete", "Ann", "--yes")
    assert ann.get("/web/arcade")["me"] is None


def test_an_unknown_name_is_told_with_the_likely_one():
    admin("add", "Annabel")
    done = run("admin", "ban", "Anabel")
    assert (done.returncode, done.stderr) == (
        1,
        "There is no account named Anabel; did you mean 'Annabel'?\n",
    )
