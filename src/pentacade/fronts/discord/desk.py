"""Answers whatever a user does: a slash command, a click, or a typed line.

An interaction is acknowledged before anything else is done. If Discord won't take that, it has been
answered already or is too old, and its user sees it fail, so it is not played.
"""

import logging
import re
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
from discord import Interaction, InteractionType

from pentacade.engine.errors import Failure
from pentacade.engine.words import MAX_COMMAND, words
from pentacade.fronts.discord import controls
from pentacade.fronts.discord.controls import Ticket
from pentacade.fronts.discord.markup import clipped, escaped, size
from pentacade.fronts.discord.parlour import NoGameYet, Parlour, Want
from pentacade.fronts.discord.placard import TROUBLE, cause_of
from pentacade.fronts.discord.table import Table
from pentacade.host.gate import Gate

_WELCOME = "What would you like to play?"
_MOST_COMPLETIONS, _LONGEST_COMPLETION = 25, 100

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
        posters = gate.host.shelf.posters
        self.titles = {game: poster.pack.title for game, poster in posters.items()}
        self.prefixes = {it.pack.prefix: game for game, it in posters.items() if it.pack.prefix}

    @asynccontextmanager
    async def _answering(self, interaction: Interaction) -> AsyncIterator[None]:
        try:
            yield
        except NoGameYet:
            offer = controls.games_on_offer(interaction.user.id, self.titles)
            with suppress(*TROUBLE):
                await interaction.edit_original_response(content=_WELCOME, view=offer)
        except Failure as failure:
            await whisper(interaction, worded(failure))

    async def play(self, interaction: Interaction, want: Want) -> None:
        if not await acknowledged(interaction.response.defer(thinking=True)):
            return
        async with (
            self._answering(interaction),
            self._parlour.table(interaction.user, want) as table,
        ):
            table.placard.bring_to(interaction.channel_id or 0)
            await table.show(interaction)

    async def do(self, interaction: Interaction, line: str) -> None:
        if not await acknowledged(interaction.response.defer(thinking=True, ephemeral=True)):
            return
        async with (
            self._answering(interaction),
            self._parlour.table(interaction.user, Want()) as table,
        ):
            await table.play(line, f"discord {interaction.id}")
            table.placard.bring_to(interaction.channel_id or 0)
            if await table.show():
                with suppress(*TROUBLE):
                    await interaction.delete_original_response()
            else:  # The bot may not write here, but it may still answer.
                await table.show(interaction, may_post=False)

    async def complete(self, user: int, begun: str) -> list[str]:
        if not (table := self._parlour.open_for(user)):
            return []
        likely = [it.command for it in controls.offered(table.visit.latest) if it.featured]
        lines = await table.visit.complete(begun) if begun.strip() else likely
        return [line for line in lines if size(line) <= _LONGEST_COMPLETION][:_MOST_COMPLETIONS]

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
            opening = self._parlour.table(interaction.user, Want(ticket.game, save=ticket.save))
            async with self._answering(interaction), opening as table:
                if interaction.message:
                    table.placard.adopt(interaction.message)
                await _obey(table, ticket, data, f"discord {interaction.id}")
                await table.show(interaction)

    async def read(self, message: discord.Message) -> bool:
        """Says whether the message was meant for the bot."""
        if not (meant := self._meaning(message)):
            return False
        game, line = meant
        reply: dict[str, Any] = {}
        try:
            async with self._parlour.table(message.author, Want(game)) as table:
                if line:
                    await table.play(line, f"discord {message.id}")
                table.placard.bring_to(message.channel.id)
                await table.show()
        except NoGameYet:
            offer = controls.games_on_offer(message.author.id, self.titles)
            reply = {"content": _WELCOME, "view": offer}
        except Failure as failure:
            reply = {"content": worded(failure)}
        if reply:
            with suppress(*TROUBLE):
                await message.channel.send(**reply)
        return True

    def _meaning(self, message: discord.Message) -> tuple[str | None, str] | None:
        """The game, if it is named, and the command."""
        bot = self._client.user.id if self._client.user else 0
        text, mentions = re.subn(rf"\A\s*<@!?{bot}>", "", message.content)
        first, *rest = text.split(maxsplit=1) or [""]
        if game := self.prefixes.get(first.lower()):
            return game, "".join(rest).strip()
        if not (mentions or isinstance(message.channel, discord.DMChannel)):
            return None
        for game, title in self.titles.items():
            if words(text) in (("play", game), ("play", *words(title))):
                return game, ""
        return None, text.strip()


async def _obey(table: Table, ticket: Ticket, data: dict[str, Any], id: str) -> None:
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
                await table.show(may_post=False)
                raise Failure("That is no longer on offer.")
            await table.play(command, id)


def _typed(component: dict[str, Any]) -> str:
    """The box's one field, however Discord has wrapped it."""
    inner = component.get("components") or [component.get("component")]
    return _typed(inner[0]) if inner[0] else str(component.get("value", ""))
