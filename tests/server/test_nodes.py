"""Two server processes on one PostgreSQL, behind nginx, which takes them in turn."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.support import nginx
from tests.support.nodes import Node
from tests.support.serving import PASSWORD, Client, words_in

NEVER = 3600
"""As a heartbeat, so that news can come only by a bell."""


class Arcade:
    def __init__(self, nodes, proxy):
        self.nodes, self._proxy = nodes, proxy

    def stranger(self):
        return self._proxy.clients.enter_context(closing(Client(self._proxy, {})))

    def guests(self, count):
        guests = [self.stranger() for _ in range(count)]
        for guest in guests:
            guest.name = guest.post("/web/guest")["name"]
        return guests

    def apart(self, clients, path):
        """A socket for each, and not all on one node."""
        sockets = [client.socket(path) for client in clients]
        assert len({it.connection.response.headers["x-node"] for it in sockets}) == 2
        for socket in sockets:
            socket.next()
        return sockets

    def wait(self, seconds):
        for node in self.nodes:
            node.step(seconds)


@pytest.fixture
def arcade(postgres_server, home, village, tmp_path):
    village.edit("rules.toml", "money = 12", "money = 200")
    village.edit("rooms.toml", 'when = { flag = "gate-open" }, ', "")
    settings = {
        "db": postgres_server.new_database(),
        "ssh": True,
        "ssh_port": 0,
        "packs": {"sprq": str(village.path)},
        "games": {"turkey": {"windows": "always"}},
    }
    with ExitStack() as stack:
        nodes = [stack.enter_context(closing(Node(home, NEVER, **settings))) for _ in range(2)]
        at_once(Node.start, nodes)  # Each finds no tables and no host key.
        yield Arcade(nodes, stack.enter_context(nginx.balancing(nodes, tmp_path)))
    assert [line for node in nodes for line in node.log if "Traceback" in line] == []


def at_once(act, things):
    with ThreadPoolExecutor(len(things)) as pool:
        return list(pool.map(act, things))


def status(socket):
    return socket.command("look")["view"]["status"]


def times_heard(socket, text):
    return sum(words_in(message).count(text) for message in socket.heard)


def test_logins_presence_and_chat_cross_nodes_and_outlast_one(arcade):
    assert len({node.doors.fingerprint for node in arcade.nodes}) == 1
    (ann := arcade.stranger()).post("/web/signup", name="Ann", password=PASSWORD)
    (again := arcade.stranger()).post("/web/login", name="Ann", password=PASSWORD)
    [bo] = arcade.guests(1)
    anns, bos = arcade.apart([again, bo], "/web/lobby")
    anns.say("Anyone there?")
    bos.hears("Ann: Anyone there?")
    bos.say("Over here.")
    anns.hears(f"{bo.name}: Over here.")

    games = arcade.apart([bo, bo], "/web/play/mobquest")
    for lobby in (anns, bos):
        lobby.until(lambda it: "Mob Quest" in [who["playing"] for who in it.get("people", [])])
    games[0].command("stage")
    games[1].hears("On your other screen: stage")

    screens = arcade.apart([again, again], "/web/lobby")
    again.post("/web/logout")
    assert all("log" in screen.goodbye() for screen in screens)

    arcade.nodes[0].kill()
    for _ in range(2):
        ann.socket("/web/lobby").hears("Over here.")


def test_a_party_on_two_nodes_trades_and_fights_and_its_timer_fires_once(arcade):
    guests = arcade.guests(2)
    (ann, bo), (anns_name, bos_name) = (
        arcade.apart(guests, "/web/play/sprq"),
        [guest.name for guest in guests],
    )
    ann.command("yes setmode coop", "west", "buy 3 soup")
    bo.command("yes setmode coop", "west", "buy cake", f"party {anns_name}")
    ann.hears("invites you to a party")
    ann.command(f"party {bos_name}", f"trade {bos_name}", "offer 2 soup, $10")
    bo.command("offer cake")
    for player in (ann, bo):
        player.command(f"accept {status(player)['trade']}")
    ann.hears("Done.")
    holdings = [(it["inventory"], it["money"]) for it in map(status, (ann, bo))]
    assert holdings == [({"soup": 1, "cake": 1}, 187), ({"soup": 2}, 202)]

    for player in (ann, bo):
        player.command("east", "north", "north")
    ann.command("use cake")
    bo.hears("uses the cake")
    bo.command("block")
    ann.hears("It prods.")
    assert status(ann)["foe"]["hp"] == status(bo)["foe"]["hp"] < 52
    ann.command("block")
    arcade.wait(21)
    at_once(status, [ann, bo])
    ann.hears("is skipped")
    assert (status(ann)["foe"]["max_hp"], times_heard(ann, "is skipped")) == (30, 1)


def test_a_race_on_two_nodes_starts_once_and_pays_once(arcade):
    owners = arcade.apart(arcade.guests(4), "/web/play/turkey")
    at_once(lambda owner: owner.command("queue"), owners)
    arcade.wait(100)
    at_once(status, owners)  # Only those whose presence is renewed are told of the start.
    arcade.wait(21)
    assert {it["state"] for it in at_once(status, owners)} == {"racing"}
    owners[0].command("say faster, you casserole")
    owners[1].hears("faster, you casserole")
    arcade.wait(600)
    at_once(status, owners)
    assert [(it["races"], it["cluckbucks"]) for it in map(status, owners)] == [(1, 1)] * 4
    assert [times_heard(owner, "They're at the line!") for owner in owners] == [1] * 4
