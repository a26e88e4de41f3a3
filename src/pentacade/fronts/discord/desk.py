"""Answers whatever a user does: a slash command, a click, or a typed line.

An interaction is acknowledged before anything else is done. If Discord won't take that, it has been
answered already or is too old, and its user sees it fail, so it is not played.
"""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
from discord import Interaction, InteractionType

from pentacade.engine.errors import Failure
from pentacade.engine.words import MAX_COMMAND
from pentacade.fronts.discord import controls
from pentacade.fronts.discord.catalogue import Catalogue
from pentacade.fronts.discord.controls import LONGEST_OPTION, Ticket
from pentacade.fronts.discord.markup import clipped, escaped, size
from pentacade.fronts.discord.parlour import NoGameYet, Parlour, User, Want
from pentacade.fronts.discord.placard import TROUBLE, cause_of
from pentacade.fronts.discord.table import Table
from pentacade.host.gate import Gate
from pentacade.host.host import Wish

_WELCOME = "What would you like to play?"
_BUG = "Sorry: that ran into a bug in Pentacade. Your game is saved."
_SECONDS_TO_COMPLETE = 1.5
"""Completions can't be deferred, and may be waiting behind a hint."""

_log = logging.getLogger(__name__)


async def acknowledged(response: Awaitable[object]) -> bool:
    try:
        await response
    except TROUBLE as trouble:
        _log.info("An interaction couldn't be acknowledged: %s", cause_of(trouble))
        return False
    return True


async def whisper(interaction: Interaction, text: str, **more: Any) -> None:
    """After the acknowledgement, to its user alone."""
    with suppress(*TROUBLE):
        await interaction.followup.send(text, ephemeral=True, **more)


def worded(failure: Failure) -> str:
    return escaped(clipped(str(failure).replace("`", ""), 1000))


class Desk:
    def __init__(self, client: discord.Client, gate: Gate, parlour: Parlour) -> None:
        self._client = client
        self._parlour = parlour
        self.catalogue = Catalogue(gate.host.shelf)

    @asynccontextmanager
    async def _answering(
        self, interaction: Interaction, *, in_public: bool = False
    ) -> AsyncIterator[None]:
        try:
            yield
        except NoGameYet:
            await self._offer_games(interaction)
        except Exception as error:
            if not isinstance(error, Failure):
                _log.exception("An interaction ran into a bug")
            if in_public:  # A whisper would take the place of "thinking", for all to see.
                with suppress(*TROUBLE):
                    await interaction.delete_original_response()
            await whisper(interaction, worded(error) if isinstance(error, Failure) else _BUG)

    async def _offer_games(self, interaction: Interaction, page: int = 0) -> None:
        offer = controls.games_on_offer(interaction.user.id, self.catalogue.titles, page)
        with suppress(*TROUBLE):
            await interaction.edit_original_response(content=_WELCOME, view=offer)

    def _cabinets(self, name: str | None) -> list[str]:
        if not name:
            return []
        if cabinet := self.catalogue.named(name):
            return [cabinet]
        raise Failure("There is no such game here. Pick one from the list that /play offers.")

    async def play(self, interaction: Interaction, game: str | None, wish: Wish) -> None:
        if not await acknowledged(interaction.response.defer(thinking=True)):
            return
        async with (
            self._answering(interaction, in_public=True),
            self._parlour.table(interaction.user, Want(self._cabinets(game), wish)) as table,
        ):
            await table.show(interaction, typed_in=interaction.channel_id or 0)

    async def do(self, interaction: Interaction, line: str) -> None:
        if not await acknowledged(interaction.response.defer(thinking=True, ephemeral=True)):
            return
        async with (
            self._answering(interaction),
            self._parlour.table(interaction.user, Want()) as table,
        ):
            await table.play(line, f"discord {interaction.id}")
            if await table.show(typed_in=interaction.channel_id or 0):
                with suppress(*TROUBLE):
                    await interaction.delete_original_response()
            else:  # The bot may not write here, but it may still answer.
                await table.show(interaction, may_post=False)

    async def complete(self, user: User, begun: str) -> list[str]:
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_COMPLETE):
                # Shielded, so that a game is never left half opened.
                lines = await asyncio.shield(self._completions(user, begun))
                return [line for line in lines if size(line) <= LONGEST_OPTION]
        return []

    async def _completions(self, user: User, begun: str) -> list[str]:
        with suppress(Failure):
            if await self._parlour.knows(user):
                async with self._parlour.table(user, Want()) as table:
                    if begun.strip():
                        return await table.visit.complete(begun)
                    actions = controls.offered(table.visit.latest)
                    return [action.command for action in actions if action.featured]
        return []

    async def click(self, interaction: Interaction) -> None:
        """A button, a select, or the box that one of them opened."""
        data: dict[str, Any] = dict(interaction.data or {})
        if not (ticket := Ticket.read(data.get("custom_id", ""))):
            return
        response = interaction.response
        if ticket.owner != interaction.user.id:
            refusal = "That is someone else's game. `/play` starts your own."
            await acknowledged(response.send_message(refusal, ephemeral=True))
        elif ticket.deed == "type" and interaction.type is InteractionType.component:
            await acknowledged(response.send_modal(controls.typing_box(ticket, MAX_COMMAND)))
        elif await acknowledged(response.defer()):
            async with self._answering(interaction):
                await self._honour(interaction, ticket, data)

    async def _honour(self, interaction: Interaction, ticket: Ticket, data: dict[str, Any]) -> None:
        if ticket.deed == "games":
            await self._offer_games(interaction, int(ticket.detail))
            return
        game = data["values"][0] if ticket.deed == "open" else ticket.game
        want = Want(save=ticket.save) if ticket.save else Want(self._cabinets(game))
        async with self._parlour.table(interaction.user, want) as table:
            if not await _obey(table, ticket, data, f"discord {interaction.id}"):
                await whisper(interaction, "That is no longer on offer.")
            await table.show(interaction)

    async def read(self, message: discord.Message) -> bool:
        """Says whether the message was meant for the bot."""
        if not (meant := self._meaning(message)):
            return False
        cabinets, line = meant
        reply: dict[str, Any] = {}
        try:
            async with self._parlour.table(message.author, Want(cabinets)) as table:
                if line:
                    await table.play(line, f"discord {message.id}")
                await table.show(typed_in=message.channel.id)
        except NoGameYet:
            offer = controls.games_on_offer(message.author.id, self.catalogue.titles)
            reply = {"content": _WELCOME, "view": offer}
        except Failure as failure:
            reply = {"content": worded(failure)}
        if reply:
            with suppress(*TROUBLE):
                await message.channel.send(**reply)
        return True

    def _meaning(self, message: discord.Message) -> tuple[list[str], str] | None:
        """The cabinets that it may be for, if it names any, and the command."""
        bot = self._client.user.id if self._client.user else 0
        text, mentions = re.subn(rf"\A\s*<@!?{bot}>", "", message.content)
        first, *rest = text.split(maxsplit=1) or [""]
        if cabinets := self.catalogue.with_prefix(first):
            return cabinets, "".join(rest).strip()
        if not (mentions or isinstance(message.channel, discord.DMChannel)):
            return None
        if first.lower() == "play" and rest and (cabinet := self.catalogue.named(*rest)):
            return [cabinet], ""
        return [], text.strip()


async def _obey(table: Table, ticket: Ticket, data: dict[str, Any], id: str) -> bool:
    """Says whether it could."""
    match ticket.deed:
        case "read" if ticket.detail.isdecimal():
            table.story.page = int(ticket.detail)
        case "choices" if ticket.detail.isdecimal():
            table.choices = int(ticket.detail)
        case "type":
            await table.play(_typed(data), id)
        case "do" | "pick":
            chosen, *_ = data.get("values") or [ticket.detail]
            if not (command := controls.command_meant(chosen, table.visit.latest)):
                return False
            await table.play(command, id)
    return True


def _typed(component: dict[str, Any]) -> str:
    """The box's one field, however Discord has wrapped it."""
    inner = component.get("components") or [component.get("component")]
    return _typed(inner[0]) if inner[0] else str(component.get("value", ""))
