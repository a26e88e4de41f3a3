import asyncio
import json
import subprocess

import asyncssh
import pytest

from pentacade.engine.prose import prose
from pentacade.fronts.ssh import session
from pentacade.store import credentials, journal, paging, saves
from tests.support.serving import PASSWORD, eventually

TYPED = "account\nexport\n"


@pytest.fixture(autouse=True)
def long_journal(server, ann):
    def write_at_length(db):
        (save,) = saves.of_account(db, ann.me["id"])
        for _ in range(100):
            journal.append(db, save.id, server.now, "command", "look", [prose("🐎" * 500)])

    ann.play()
    server.transact(write_at_length)


def horses_in(said):
    line = next(line for line in said.splitlines() if '"account"' in line)
    assert line.isascii()
    (save,) = json.loads(line.removeprefix("> "))["saves"]
    return str(save["journal"]).count("🐎")


def test_it_waits_for_a_slow_reader(server, monkeypatch):
    monkeypatch.setattr(session, "MOST_UNREAD", 100_000)
    monkeypatch.setattr(paging, "PAGE", 5)

    async def sip():
        alone = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        async with asyncssh.connect(
            "127.0.0.1", server.doors.ssh_port, username="Ann", password=PASSWORD, **alone
        ) as link:
            process, said = await link.create_process(input=TYPED, window=8000), ""
            while text := await process.stdout.read(8000):
                said += text
                await asyncio.sleep(0.005)
            return said

    assert horses_in(asyncio.run(sip())) == 50_000


def test_its_end_can_be_read_long_after_the_session_is_over(server, ssh, ann, monkeypatch):
    def ways_in():
        return server.transact(lambda db: credentials.of_account(db, ann.me["id"]))

    monkeypatch.setattr(session, "_LINGER_SECONDS", 0)
    before, pipes = ways_in(), dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(ssh.command("-T", keys=["key"]), text=True, **pipes) as client:
        client.stdin.write(TYPED)
        client.stdin.close()
        assert "Welcome" in client.stdout.readline()
        eventually(lambda: len(ways_in()) == len(before))
        ann.get("/healthz")  # By now the server would have hung up, if it meant to.
        assert horses_in(client.stdout.read()) == 50_000
