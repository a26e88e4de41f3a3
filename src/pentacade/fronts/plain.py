"""`play --plain`: line by line, for screen readers and pipes."""

import asyncio
import json
import re
import textwrap
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass

from pentacade.engine.view import Block, Meters, Reply
from pentacade.engine.words import words
from pentacade.fronts.dialogue import Cancelled, File
from pentacade.fronts.text import echoed, plain_text
from pentacade.host.visit import Visit

PROMPT = "> "

_NOT_ASCII = re.compile("[^ -~]+")


@dataclass
class Teletype:
    """Lines in and text out. It is also a `Dialogue`."""

    lines: AsyncIterator[str]
    write: Callable[[str], None]
    columns: int | None = None
    """Where to wrap. With None, a paragraph is one line."""
    echo: bool = False
    """Whether to repeat each command, as a terminal would have, so that a transcript reads well."""
    drain: Callable[[], Awaitable[object]] | None = None
    """Waits for the reader to catch up, where `write` doesn't."""
    _is_prompting: bool = False
    _reading: asyncio.Future[str | None] | None = None

    def say(self, text: str) -> None:
        if self.columns:
            text = "\n".join(textwrap.fill(line, self.columns) for line in text.split("\n"))
        self.write(f"{text}\n\n")

    def interject(self, text: str) -> None:
        """Say something that may come while the player is at the prompt."""
        if self._is_prompting:
            self.write("\n")
        self.say(text)
        if self._is_prompting:
            self.write(PROMPT)

    async def line(self, *, secret: bool = False) -> str | None:
        """The next line, or None at the end of the input."""
        self.write(PROMPT)
        self._is_prompting = True
        try:
            line = await self._next_line()
        finally:
            self._is_prompting = False
        if line is None or self.echo:
            self.write(echoed("" if secret else line or "") + "\n")
        return line

    def tell(self, *blocks: Block) -> None:
        self.say(plain_text(blocks))

    async def ask(self, question: str, *, secret: bool = False) -> str:
        self.write(f"{question} (It may show as you type.)\n" if secret else f"{question}\n")
        if not (answer := await self.line(secret=secret)):
            raise Cancelled
        return answer

    async def pick(self, title: str, options: Sequence[str]) -> int:
        """By its number, or by words that are in it alone."""
        self.say("\n".join([title, *(f"  {n}. {it}" for n, it in enumerate(options, start=1))]))
        while True:
            said = set(words(await self.ask("Type a number, or nothing to leave.")))
            if said & {"quit", "back"}:
                raise Cancelled
            fitting = [n for n, it in enumerate(options) if said == {str(n + 1)}] or [
                n for n, it in enumerate(options) if said and said <= set(words(it))
            ]
            if len(fitting) == 1:
                return fitting[0]

    async def hand_over(self, file: File) -> None:
        """As one line of JSON, in ASCII so that no terminal's alphabet can spoil it."""
        async for piece in await file():
            self.write(_NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], piece.decode()))
            if self.drain:
                await self.drain()
        self.write("\n\n")

    async def _next_line(self) -> str | None:
        """Shielded, so that giving up on one question doesn't end the input for the next."""
        self._reading = self._reading or asyncio.ensure_future(anext(self.lines, None))
        line = await asyncio.shield(self._reading)
        self._reading = None
        return line


async def play(visit: Visit, teletype: Teletype) -> None:
    last_asides: list[str] = []
    last_spoken: Sequence[Block] = ()

    def told(reply: Reply) -> str:
        """The stage, the meters and the music's mood are read out only when they change."""
        nonlocal last_asides, last_spoken
        meters = ", ".join(plain_text([it]) for it in reply.view.side if isinstance(it, Meters))
        asides = [meters, f"Music: {reply.view.sound.mood}" if reply.view.sound else ""]
        changed = "".join(f"\n[{it}]" for it in asides if it and it not in last_asides)
        last_asides = asides
        spoken = reply.view.spoken if reply.view.spoken != last_spoken or not reply.log else ()
        last_spoken = reply.view.spoken
        return (plain_text([*reply.log, *spoken]) + changed).strip("\n")

    def interrupt(reply: Reply) -> None:
        if reply.log:
            teletype.interject(told(reply))

    teletype.say(told(visit.latest))
    async with visit.attended(interrupt):
        while (line := await teletype.line()) is not None:
            teletype.say(told(reply := await visit.send(line)))
            if reply.farewell:
                return
