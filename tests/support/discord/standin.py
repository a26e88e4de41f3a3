"""A stand-in for Discord on loopback, in a thread of its own: one server, and one bot."""

import asyncio
from itertools import count
from threading import Thread

import discord
from aiohttp import web
from yarl import URL

from tests.support.discord.gateway import Gateway
from tests.support.discord.people import Person
from tests.support.discord.rest import Rest
from tests.support.serving import PATIENCE, eventually

TOKEN = f"M{'a' * 24}.{'b' * 6}.{'c' * 30}"


def point_the_library_at(url, set=setattr):
    """Before any client starts."""
    set(discord.http.Route, "BASE", f"{url}/api")
    set(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(url.replace("http", "ws")))
    set(discord.Asset, "BASE", url)


class StandIn:
    def __init__(self):
        self.token = TOKEN
        self.now = 0
        """In seconds, for interactions. The test winds it."""
        self.messages = {}
        self.writes = []
        """Every state of every message of the bot's."""
        self._ids = count(1 << 60)
        self.bot = self.new_user("Pentacade") | {"bot": True}
        self.general, self.races = self.new_id(), self.new_id()
        channels = [
            {"id": id, "type": 0, "name": "a-channel", "position": 0}
            for id in (self.general, self.races)
        ]
        self.guild = {"id": self.new_id(), "name": "Friends", "channels": channels}
        self.gateway, self.rest = Gateway(self), Rest(self)
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.run(self._listen())

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def close(self):
        self.run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(PATIENCE)
        self._loop.close()

    def wait_for_the_bot(self):
        eventually(lambda: self.gateway.socket is not None)

    def restart(self, server, **settings):
        server.stop()
        eventually(lambda: self.gateway.socket is None)
        server.restart(**settings)
        self.wait_for_the_bot()

    def person(self, name, channel=None, *, manages=False):
        """In the general channel, unless another is named."""
        return Person(self, self.new_user(name), channel or self.general, manages)

    def posted_in(self, channel):
        """By the bot, for all to see."""
        found = (it for it in list(self.messages.values()) if it["channel_id"] == channel)
        return [it for it in found if it["author"] == self.bot and not it["flags"]]

    def new_id(self):
        return str(next(self._ids))

    def new_user(self, name):
        return {"id": self.new_id(), "username": name, "discriminator": "0", "avatar": None}

    def blank_message(self, channel, author):
        parts = {"content": "", "embeds": [], "components": [], "attachments": [], "flags": 0}
        return {"id": self.new_id(), "channel_id": channel, "type": 0, "author": author} | parts

    async def _listen(self):
        app = web.Application()
        app.add_routes([web.get("/", self.gateway.serve), *self.rest.routes()])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway_url = self.url.replace("http", "ws")
