"""A real server on loopback, in a thread of its own, on a clock that the test winds."""

import asyncio
import json
import os
import time
from concurrent.futures import Future
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import httpx
import uvicorn.server
from websockets.sync.client import connect

from pentacade.host.admin import Admin
from pentacade.host.host import Host
from pentacade.server.arcade import serving
from pentacade.server.settings import load
from pentacade.store.opening import open_store

PATIENCE = 60
PASSWORD = "correct horse"


def hurry(monkeypatch):
    """uvicorn takes two naps of a tenth of a second to stop, which is most of a short test."""
    napping = {"sleep": lambda seconds: asyncio.sleep(seconds / 10)}
    monkeypatch.setattr(uvicorn.server, "asyncio", SimpleNamespace(**vars(asyncio) | napping))


class Server:
    """Settings are those of the config file: `Server(signup="closed", limits={"guests": 1})`."""

    def __init__(self, heartbeat=0.1, discord=None, **settings):
        self.now = datetime(2027, 1, 1, 12, tzinfo=UTC)
        self._home = Path(os.environ["PENTACADE_HOME"])
        self._settings = {"port": 0, "ssh_port": 0, **settings}
        self._heartbeat = heartbeat
        self._discord = discord
        self._thread = None
        self.clients = ExitStack()

    def start(self):
        """Again after `stop`, it has the same ports and store."""
        self.config = load(self._home, None, {}, self._settings)
        ready = Future()
        (thread := Thread(target=asyncio.run, args=[self._run(ready)], daemon=True)).start()
        self.doors, self.stop_soon = ready.result(PATIENCE)
        self._thread = thread
        self._settings |= {"port": self.doors.port, "ssh_port": self.doors.ssh_port or 0}
        self.url = f"http://127.0.0.1:{self.doors.port}"
        return self

    def stop(self):
        if self._thread and self._thread.is_alive():
            self.stop_soon()
            self._thread.join(PATIENCE)
            assert not self._thread.is_alive()

    def restart(self, **settings):
        self.stop()
        self._settings |= settings
        self.start()

    def close(self):
        self.clients.close()
        self.stop()

    def transact(self, work):
        return self.store.submit(work).result(PATIENCE)

    def admin(self, act):
        """As `pentacade admin` does it, so the server is told nothing."""
        return asyncio.run_coroutine_threadsafe(
            act(Admin(Host(self.store, lambda: self.now).clerk)), self._loop
        ).result(PATIENCE)

    def stranger(self, **headers):
        return self.clients.enter_context(closing(Client(self, headers)))

    def guest(self):
        client = self.stranger()
        client.me = client.post("/web/guest")
        return client

    def member(self, name="Ann"):
        client = self.stranger()
        client.me = client.post("/web/signup", name=name, password=PASSWORD)
        return client

    def login(self, name="Ann"):
        client = self.stranger()
        client.me = client.post("/web/login", name=name, password=PASSWORD)
        return client

    async def _run(self, ready):
        stop, self._loop = asyncio.Event(), asyncio.get_running_loop()
        try:
            with closing(open_store(self.config.db)) as self.store:
                async with serving(
                    self.config, self.store, lambda: self.now, self._heartbeat, self._discord
                ) as it:
                    ready.set_result((it, lambda: self._loop.call_soon_threadsafe(stop.set)))
                    await stop.wait()
        except Exception as error:
            if ready.done():
                raise
            ready.set_exception(error)


class Client:
    """What a browser would send, without the browser."""

    def __init__(self, server, headers):
        self.server = server
        headers = {"origin": server.url} | {k.replace("_", "-"): v for k, v in headers.items()}
        self.http = httpx.Client(
            base_url=server.url, headers=headers, timeout=PATIENCE, trust_env=False, verify=False
        )

    def close(self):
        self.http.close()

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def post(self, path, **body):
        response = self.http.post(path, json=body)
        assert response.is_success, response.text
        return response.json()

    def token(self):
        return self.post("/web/account/token", password=PASSWORD)["token"]

    def add_key(self, key):
        return self.post("/web/account/keys", key=key, password=PASSWORD)

    def refused(self, path, **body):
        """The status and the error."""
        response = self.http.post(path, json=body)
        return response.status_code, response.json()["error"]

    def socket(self, path, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        options = {"origin": self.server.url, "additional_headers": {"cookie": cookies}} | options
        url = self.server.url.replace("http", "ws") + path
        options = {
            "proxy": None,
            "close_timeout": 0.2,
            "max_queue": None,
            "max_size": None,
        } | options
        return Socket(self.server.clients.enter_context(connect(url, **options)))

    def play(self, game="sprq", query=""):
        socket = self.socket(f"/web/play/{game}?{query}")
        socket.opened = socket.next()
        assert socket.opened["type"] == "opened", socket.opened
        return socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self):
        self.heard.append(json.loads(self.connection.recv(PATIENCE)))
        return self.heard[-1]

    def until(self, condition):
        while not condition(message := self.next()):
            assert message.get("type") != "goodbye", message
        return message

    def answer(self, id):
        return self.until(lambda message: message.get("id") == id)

    def command(self, *lines):
        """The last one's reply."""
        for line in lines:
            self.send(type="command", id=(id := os.urandom(8).hex()), line=line)
            reply = self.answer(id)["reply"]
        return reply

    def say(self, text, id=None):
        """In the lobby. The error, if there is one."""
        self.send(type="say", id=(id := id or os.urandom(8).hex()), text=text)
        return self.answer(id)["error"]

    def hears(self, text):
        """It may have done so already."""
        if not any(text in words_in(message) for message in self.heard):
            self.until(lambda message: text in words_in(message))

    def goodbye(self):
        return self.until(lambda message: message["type"] == "goodbye")["reason"]


def words_in(message):
    """All that a message from the page's sockets, or a reply, says in prose."""
    logs = [
        message.get("reply", message).get("log", []),
        *(it["log"] for it in message.get("exchanges", [])),
    ]
    paragraphs = [block["spans"] for log in logs for block in log if block["type"] == "prose"]
    chat = [f"{line['name']}: {line['text']}" for line in message.get("chat", [])]
    return "\n".join([*("".join(span[0] for span in spans) for spans in paragraphs), *chat])


def eventually(condition):
    deadline, pause = time.monotonic() + PATIENCE, 0.001
    while not condition():
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(pause := min(0.02, pause * 1.5))
