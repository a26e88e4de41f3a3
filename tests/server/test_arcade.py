import socket

import pytest

from pentacade.engine.errors import Failure
from pentacade.store.base import Unavailable


@pytest.mark.parametrize(("setting", "option"), [("port", "--port"), ("ssh_port", "--ssh-port")])
def test_a_busy_port_is_named_with_its_remedy(serve, setting, option):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(Failure, match=f"Port {port} on 127.0.0.1 is in use.*with {option}"):
            serve(**{setting: port})


def test_a_damaged_host_key_is_told_and_left_as_it_is(serve, home):
    (home / "ssh_host_key").write_text("oops")
    with pytest.raises(Failure, match="not an SSH private key"):
        serve()
    assert (home / "ssh_host_key").read_text() == "oops"


def test_ssh_can_be_turned_off(serve):
    server = serve(ssh=False)
    assert server.doors.ssh_port is server.stranger().get("/web/arcade")["ssh"] is None


def test_a_hosts_own_pack_takes_the_shipped_ones_place(serve, village):
    guest = serve(packs={"sprq": str(village.path)}).guest()
    assert guest.get("/web/arcade")["games"][0]["title"] != "SPRQ"
    assert guest.play().opened["reply"]["view"]["title"] != "Auntie's Kitchen"


def test_while_the_store_is_away_health_fails_and_players_are_told_and_both_recover(
    serve, monkeypatch, caplog
):
    def away(work):
        raise Unavailable("/srv/private.db is away.")

    server = serve()
    guest = server.guest()
    page = guest.play()
    with monkeypatch.context() as patch:
        patch.setattr(server.store, "submit", away)
        health = guest.http.get("/healthz")
        assert health.status_code == 503
        page.send(type="command", id="once", line="buy soup")
        for told in (health.text, page.answer("once")["reason"]):
            assert ("can't reach its saves" in told, "private" in told) == (True, False)
    assert caplog.text.count("/srv/private.db is away.") == 1
    assert guest.http.get("/healthz").status_code == 200
    assert page.command("buy soup")["view"]["status"]["inventory"] == {"soup": 1}
