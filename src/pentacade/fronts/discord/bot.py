"""The bot: logging in, staying connected, and passing each event to whoever answers it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

import discord
from discord import InteractionType, app_commands

from pentacade.engine.errors import Failure
from pentacade.fronts.discord import Token, slash
from pentacade.fronts.discord.desk import Desk
from pentacade.fronts.discord.parlour import Parlour
from pentacade.fronts.discord.placard import TROUBLE, cause_of
from pentacade.fronts.discord.race_night import RaceNight
from pentacade.host.broadcast import Broadcast
from pentacade.host.chores import alongside
from pentacade.host.gate import Gate

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)

_AUTHENTICATION_FAILED = 4004
_FIRST_PAUSE, _LONGEST_PAUSE = 10, 300
"""In heartbeats. It doubles, since Discord resets the token of a bot that logs in too often."""

_log = logging.getLogger(__name__)
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # It has no use for voice.


async def run(gate: Gate, token: Token, on_login: Callable[[str, str], None]) -> None:
    """Until it is cancelled, or the token is refused. `on_login` gets its name and invite link."""
    broadcast, can_read = await Broadcast.of_the_league(gate), True
    greetings, heartbeat, pause = [on_login], gate.host.clerk.bells.heartbeat, _FIRST_PAUSE
    while True:
        began = time.monotonic()
        try:
            async with Bot(gate, broadcast, can_read=can_read) as bot:
                await bot.login(token.secret)
                while greetings:
                    greetings.pop()(str(bot.user), bot.invite_link)
                await bot.work()
        except discord.PrivilegedIntentsRequired:
            can_read = False
            _log.warning(
                "Commands typed in a server's channels, and race chat from there, won't be heard: "
                "%s. All else works. Turn it on under Bot in Discord's developer portal.",
                slash.NO_INTENT,
            )
            continue
        except (discord.LoginFailure, discord.ConnectionClosed) as refusal:
            if getattr(refusal, "code", _AUTHENTICATION_FAILED) == _AUTHENTICATION_FAILED:
                raise Failure(
                    f"Discord refused the token in {token.variable}. In its developer portal, open "
                    f"Bot, press Reset Token, and put the new one in {token.variable}."
                ) from None
            _log.warning("Discord closed the connection, and it will be made again: %s", refusal)
        except TROUBLE as trouble:
            _log.warning("Discord can't be reached, and will be tried again: %s", cause_of(trouble))
        except Exception:  # The library has one, if its first connection to the gateway fails.
            _log.exception("The bot ran into a bug, and will be started again")
        if time.monotonic() - began > _LONGEST_PAUSE * heartbeat:
            pause = _FIRST_PAUSE
        _log.info("The bot's next try is in %g s", pause * heartbeat)
        await asyncio.sleep(pause * heartbeat)
        pause = min(2 * pause, _LONGEST_PAUSE)


class Bot(discord.Client):
    def __init__(self, gate: Gate, broadcast: Broadcast, *, can_read: bool) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=can_read),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._parlour = Parlour(self, gate)
        self._desk = Desk(self, gate, self._parlour)
        self._race_night = RaceNight(self, gate.host.clerk, broadcast)
        self._tree = app_commands.CommandTree(self)
        slash.add_playing(self._tree, self._desk)
        slash.add_linking(self._tree, gate)
        slash.add_race_night(self._tree, self._race_night)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def work(self) -> None:
        await self._tree.sync()
        connection = asyncio.create_task(self.connect())
        try:
            async with alongside(self._race_night.keep_up()):
                # On Python 3.11 the library can swallow a cancellation that comes as it connects.
                await asyncio.shield(connection)
        finally:
            connection.cancel()
            await self._parlour.close()
            await self.close()
            await asyncio.wait([connection])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            await self._desk.click(interaction)

    async def on_message(self, message: discord.Message) -> None:
        self._parlour.note(message)
        if message.author.bot or message.is_system() or not message.content.strip():
            return
        is_a_command = await self._desk.read(message)
        if not is_a_command and self._race_night.is_bridged(message.channel.id):
            # It was said in the channel either way, so one who is muted or banned isn't told.
            with suppress(Failure):
                account = await self._parlour.account_of(message.author)
                await self._race_night.pass_on(account.id, message)
