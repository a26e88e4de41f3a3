"""One Discord user's open game. It closes by itself when they have been quiet for a while."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

import discord

from pentacade.engine.errors import Failure
from pentacade.engine.view import Prose, Reply, Span
from pentacade.fronts.discord import controls, embeds
from pentacade.fronts.discord.blocks import Scribe
from pentacade.fronts.discord.controls import Ticket
from pentacade.fronts.discord.markup import lines_of
from pentacade.fronts.discord.placard import Frame, Placard
from pentacade.fronts.discord.story import Story
from pentacade.fronts.text import echoed
from pentacade.host.clerk import Clerk
from pentacade.host.visit import Visit

PRESENT_FOR = timedelta(minutes=5)
"""After a command."""
_WATCHES_FOR, _IN_MOTION = timedelta(minutes=15), timedelta(seconds=30)
"""One whose screen is about to change by itself, as in a race, stays longer."""
_REMEMBERED_FOR = timedelta(hours=6)

_log = logging.getLogger(__name__)


class Table:
    def __init__(
        self,
        client: discord.Client,
        clerk: Clerk,
        cabinet: str,
        visit: Visit,
        owner: int,
        name: str,
    ) -> None:
        self.cabinet = cabinet
        self.visit = visit
        self.ticket = Ticket(owner, visit.save.game, visit.save.id[:8])
        self.placard = Placard(client, visit.pack)
        self.story = Story()
        self.choices = 0
        """The page of the select."""
        self._clerk = clerk
        self._name = name
        self._scribe = Scribe(visit.pack)
        self._last_used = clerk.clock()
        self._obeyed: deque[str] = deque(maxlen=50)
        self._has_news = self._has_quit = False
        self._drawing = asyncio.Lock()
        self._is_seated, self._is_leaving = asyncio.Event(), asyncio.Event()
        self.story.answer(self._told(visit.latest))
        self._sitting = asyncio.create_task(self._sit())

    @property
    def is_open(self) -> bool:
        return not (self._is_leaving.is_set() or self._sitting.done())

    @property
    def is_recent(self) -> bool:
        """Whether its message is still worth going back to, once it has closed."""
        return abs(self._clerk.clock() - self._last_used) < _REMEMBERED_FOR

    def touch(self) -> None:
        self._last_used = self._clerk.clock()

    async def play(self, line: str, id: str) -> None:
        """A command that is delivered twice is played once, and told of once."""
        if id in self._obeyed:
            return
        self._obeyed.append(id)
        await self._is_seated.wait()
        reply = await self.visit.send(line, id)
        echo = lines_of([Span("› "), Span(echoed(line), "command")])
        self.story.answer([*echo, *self._told(reply)])
        self.choices, self._has_quit = 0, reply.farewell

    async def show(
        self, by: discord.Interaction | None = None, *, typed_in: int = 0, may_post: bool = True
    ) -> bool:
        """The placard is moved only in here, or an edit that is under way would move it back."""
        async with self._drawing:
            if by and by.message:
                self.placard.adopt(by.message)
            elif typed_in:
                self.placard.bring_to(typed_in)
            self._has_news, mark = False, self.story.mark()
            if is_shown := await self.placard.show(self._frame(), by, may_post=may_post):
                self.story.was_shown(mark)
        if self._has_quit:
            self._is_leaving.set()
        return is_shown

    async def close(self, *, at_once: bool = False) -> None:
        if at_once and self._drawing.locked():
            self._sitting.cancel()
        self._is_leaving.set()
        await asyncio.wait([self._sitting])

    def _frame(self) -> Frame:
        reply, pack, pages = self.visit.latest, self.visit.pack, self.story.pages()
        page = self.story.page % len(pages)
        if self._has_quit:
            buttons = controls.after_leaving(self.ticket)
        else:
            buttons = controls.for_a_game(self.ticket, reply, self.choices, (page, len(pages)))
        embed = embeds.screen(pack, reply.view, pages[page], self._name)
        return Frame(embed, buttons, embeds.picture_in(pack, reply.view))

    def _told(self, reply: Reply) -> Iterator[str]:
        """Without a heading that would only repeat the message's own."""
        repeats = [Prose((Span(reply.view.title, tone),)) for tone in ("title", "place")]
        return self._scribe.story(block for block in reply.log if block not in repeats)

    def _hear(self, reply: Reply) -> None:
        self.story.hear(self._told(reply))
        self._has_news = True

    def _is_present(self) -> bool:
        now, next_change = self._clerk.clock(), self.visit.latest.view.changes_at
        is_watching = next_change is not None and next_change - now < _IN_MOTION
        return abs(now - self._last_used) < (_WATCHES_FOR if is_watching else PRESENT_FOR)

    async def _sit(self) -> None:
        try:
            async with self.visit.attended(self._hear, by_post=True):
                self._is_seated.set()
                await self._draw_news()
                self._is_leaving.set()
        except Failure:
            pass  # A ban, say. The player's next command meets it, and is told.
        except Exception:
            _log.exception("A game on Discord ran into a bug. Its next command opens it again")

    async def _draw_news(self) -> None:
        """Once a heartbeat at most, which keeps within a channel's rate of edits."""
        while self.is_open and self._is_present():
            with suppress(TimeoutError):
                async with asyncio.timeout(self._clerk.bells.heartbeat):
                    await self._is_leaving.wait()
            if self._has_news and self.is_open:
                await self.show(may_post=False)
