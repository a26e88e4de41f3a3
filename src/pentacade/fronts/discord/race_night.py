"""Race night: the league's programme in a channel of each server that asks, and its chat."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime
from typing import Any
from zlib import crc32

import discord
from sqlalchemy import Connection

from pentacade.engine.errors import Failure
from pentacade.engine.game import Feature
from pentacade.fronts.discord import embeds
from pentacade.fronts.discord.blocks import Scribe
from pentacade.fronts.discord.markup import lines_of, packed
from pentacade.fronts.discord.placard import TROUBLE, cause_of
from pentacade.host.broadcast import Airing, Broadcast
from pentacade.host.clerk import Clerk
from pentacade.store import outlets
from pentacade.store.outlets import Outlet

_LONGEST_MESSAGE = 2000
_MOST_UNSENT = 100

_log = logging.getLogger(__name__)


class RaceNight:
    def __init__(self, client: discord.Client, clerk: Clerk, broadcast: Broadcast) -> None:
        self._client = client
        self._clerk = clerk
        self._broadcast = broadcast
        self._outlets: dict[Outlet, dict[str, str]] = {}
        self._shown: dict[str, Any] = {}
        """What each message was last given, by its id."""
        self._unsent: dict[Outlet, list[str]] = {}
        self._said_in: dict[int, str] = {}
        """The channel that each line of chat came from, by its number, so as not to echo it."""
        self._cursor: int | None = None
        self._one_at_a_time = asyncio.Lock()

    async def choose(self, server: int, channel: int | None, *, has_chat: bool = False) -> None:
        def work(connection: Connection, now: datetime) -> dict[Outlet, dict[str, str]]:
            if channel:
                outlets.put(connection, Outlet(str(server), str(channel), has_chat))
            else:
                outlets.remove(connection, str(server))
            return outlets.every(connection)

        self._outlets = await self._clerk.transact(work)

    def is_bridged(self, channel: int) -> bool:
        return any(it.has_chat and it.channel == str(channel) for it in self._outlets)

    async def pass_on(self, account: str, message: discord.Message) -> None:
        async with self._one_at_a_time:
            line_id = f"discord {message.id}"
            if number := await self._broadcast.say(account, message.clean_content, line_id):
                self._said_in[number] = str(message.channel.id)

    async def keep_up(self) -> None:
        while True:
            with suppress(Failure):
                await self._air()
            await asyncio.sleep(self._clerk.bells.heartbeat)

    async def _air(self) -> None:
        self._outlets = await self._clerk.transact(lambda db, _: outlets.every(db))
        if not self._outlets:
            self._cursor = None
            return
        async with self._one_at_a_time:
            airing = await self._broadcast.look(self._cursor)
            self._cursor = airing.newest
            self._unsent = {it: self._chat_for(it, airing) for it in self._outlets if it.has_chat}
            self._said_in.clear()
        messages = {id for posted in self._outlets.values() for id in posted.values()}
        self._shown = {id: it for id, it in self._shown.items() if id in messages}
        await asyncio.gather(*(self._serve(*outlet, airing) for outlet in self._outlets.items()))

    def _chat_for(self, outlet: Outlet, airing: Airing) -> list[str]:
        others = (post for post in airing.chat if self._said_in.get(post.number) != outlet.channel)
        new = [line for post in others for line in lines_of(post.text.spans)]
        return [*self._unsent.get(outlet, ()), *new][-_MOST_UNSENT:]

    async def _serve(self, outlet: Outlet, posted: dict[str, str], airing: Airing) -> None:
        """Whatever fails is tried again at the next heartbeat."""
        channel = self._client.get_partial_messageable(int(outlet.channel))
        try:
            for feature in airing.features:
                if message := await self._show(channel, feature, posted.get(feature.id)):
                    await self._note(outlet, feature, message, airing)
            if lines := self._unsent.get(outlet):
                await channel.send(text := next(packed(lines, _LONGEST_MESSAGE)))
                del lines[: text.count("\n") + 1]
        except (discord.Forbidden, discord.NotFound) as refusal:
            _log.warning(
                "Race night is off in channel %s, which is gone or shut to the bot (%s). "
                "/racenight turns it on again.",
                outlet.channel,
                cause_of(refusal),
            )
            await self.choose(int(outlet.id), None)
        except TROUBLE as trouble:
            _log.info("Discord didn't take race night: %s", cause_of(trouble))

    async def _note(self, outlet: Outlet, feature: Feature, message: str, airing: Airing) -> None:
        current = [each.id for each in airing.features]
        await self._clerk.transact(
            lambda db, _: outlets.note(db, outlet, feature.id, message, current)
        )

    async def _show(
        self, channel: discord.PartialMessageable, feature: Feature, message: str | None
    ) -> str | None:
        """Returns the id of a new message, if it took one."""
        pack = self._broadcast.pack
        text = next(packed(Scribe(pack).story(feature.blocks), embeds.PAGE), "")
        embed = embeds.plain(pack, feature.title, text)
        if message and self._shown.get(message) == embed.to_dict():
            return None
        if message:
            with suppress(discord.NotFound):
                await channel.get_partial_message(int(message)).edit(embed=embed)
                self._shown[message] = embed.to_dict()
                return None
            self._shown[message] = embed.to_dict()
        if not feature.is_news:
            return None
        # Discord drops a second message with one nonce, so a crash just here posts nothing twice.
        nonce = crc32(f"{channel.id} {feature.id} {message}".encode())
        posted = str((await channel.send(embed=embed, nonce=nonce)).id)
        self._shown[posted] = embed.to_dict()
        return posted
