"""The one message that shows a game, and every way of getting a new screen on to it."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import aiohttp
import discord

from pentacade.engine.packs.manifest import Pack
from pentacade.fronts.discord.pictures import png

TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)
"""Whatever Discord, or the way to it, can do to a request."""

_BURIED_UNDER = 4
"""So many later messages, and a typed command brings the game back down."""

_log = logging.getLogger(__name__)

Send = Callable[..., Awaitable[discord.Message]]


@dataclass(frozen=True)
class Frame:
    embed: discord.Embed
    controls: discord.ui.View
    art: str


class Placard:
    def __init__(self, client: discord.Client, pack: Pack) -> None:
        self._client = client
        self._pack = pack
        self._channel = self._wanted_in = 0
        self._message: int | None = None
        self._art: str | None = None
        """What is attached, if that is known."""
        self._later_messages = 0
        self._answered: discord.Interaction | None = None
        """The last whose answer the message was. Only through it can a private one be edited."""

    def adopt(self, message: discord.Message) -> None:
        """One whose button has been pressed."""
        if message.id != self._message:
            self._message, self._art, self._later_messages = message.id, None, 0
            self._answered = None
        self._channel = self._wanted_in = message.channel.id

    def note(self, message: discord.Message) -> None:
        self._later_messages += message.channel.id == self._channel and message.id != self._message

    def bring_to(self, channel: int) -> None:
        """Where its player is typing."""
        is_in_sight = channel == self._channel and self._later_messages < _BURIED_UNDER
        self._wanted_in = channel
        if not is_in_sight:
            self._later_messages = _BURIED_UNDER

    async def show(
        self, frame: Frame, by: discord.Interaction | None = None, *, may_post: bool = True
    ) -> bool:
        """Through an interaction's own answer, or by an edit, or else in a new message."""
        is_a_click = by is not None and by.message is not None
        ways: list[Callable[[], Awaitable[discord.Message]]] = []
        if by:
            ways.append(
                partial(self._edit, by.edit_original_response, frame, is_new=not is_a_click)
            )
        is_buried = may_post and self._later_messages >= _BURIED_UNDER
        if self._message and (is_a_click or not (by or is_buried)):
            ways.append(partial(self._edit, self._existing(self._message).edit, frame))
        if self._answered and not (by or may_post):
            ways.append(partial(self._edit, self._answered.edit_original_response, frame))
        if may_post:
            ways.append(partial(self._post, frame))
        for way in ways:
            try:
                message = await way()
            except TROUBLE as trouble:
                _log.info("Discord didn't take a screen: %s", cause_of(trouble))
            else:
                await self._settle_on(message, frame)
                if by and way is ways[0]:
                    self._answered = by
                return True
        self._answered = None  # It has expired, most likely.
        return False

    def _existing(self, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(self._channel).get_partial_message(message)

    def _files(self, frame: Frame) -> list[discord.File]:
        if not (art := self._pack.art.get(frame.art)):
            return []
        return [discord.File(png(art), f"{frame.art}.png", description=art.alt[:1000])]

    async def _edit(self, edit: Send, frame: Frame, *, is_new: bool = False) -> discord.Message:
        is_attached = frame.art == self._art and not is_new
        files: dict[str, Any] = {} if is_attached else {"attachments": self._files(frame)}
        return await edit(content=None, embed=frame.embed, view=frame.controls, **files)

    async def _post(self, frame: Frame) -> discord.Message:
        channel = self._client.get_partial_messageable(self._wanted_in)
        return await channel.send(embed=frame.embed, view=frame.controls, files=self._files(frame))

    async def _settle_on(self, message: discord.Message, frame: Frame) -> None:
        old = self._existing(self._message) if self._message else message
        self.adopt(message)
        self._art = frame.art
        if old.id != message.id:
            with suppress(*TROUBLE):
                await old.delete()


def cause_of(trouble: Exception) -> str:
    """Not the whole error, since an address in it may hold an interaction's token."""
    if isinstance(trouble, discord.HTTPException):
        return f"{trouble.status}, code {trouble.code}"
    return type(trouble).__name__
