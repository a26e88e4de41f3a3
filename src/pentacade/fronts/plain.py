"""`play --plain`, and the lobby to go with it: line by line, for screen readers and pipes."""

import textwrap
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass

from pentacade.engine.view import Block, Meters, Reply
from pentacade.engine.words import words
from pentacade.fronts.text import echoed, plain_text
from pentacade.host.host import Host
from pentacade.host.lobby import Choice
from pentacade.host.visit import Visit
from pentacade.store.accounts import Account

PROMPT = "> "


@dataclass
class Teletype:
    lines: AsyncIterator[str]
    write: Callable[[str], None]
    columns: int | None = None
    """Where to wrap. With None, a paragraph is one line."""
    echo: bool = False
    """Whether to repeat each command, as a terminal would have, so that a transcript reads well."""

    def say(self, text: str) -> None:
        if self.columns:
            text = "\n".join(textwrap.fill(line, self.columns) for line in text.split("\n"))
        self.write(f"{text}\n\n")

    async def ask(self) -> str | None:
        """The next line, or None at the end of the input."""
        self.write(PROMPT)
        line = await anext(self.lines, None)
        if line is None or self.echo:
            self.write(echoed(line or "") + "\n")
        return line


async def play(visit: Visit, teletype: Teletype) -> None:
    last_meters = ""
    last_spoken: Sequence[Block] = ()

    def show(reply: Reply) -> None:
        """The stage and the meters are read out only when they change."""
        nonlocal last_meters, last_spoken
        meters = plain_text(block for block in reply.view.side if isinstance(block, Meters))
        changed = f"\n[{meters}]" if meters and meters != last_meters else ""
        last_meters = meters
        spoken = reply.view.spoken if reply.view.spoken != last_spoken or not reply.log else ()
        last_spoken = reply.view.spoken
        teletype.say((plain_text([*reply.log, *spoken]) + changed).strip("\n"))

    def interrupt(reply: Reply) -> None:
        if reply.log:
            teletype.write("\n")
            show(reply)
            teletype.write(PROMPT)

    show(visit.latest)
    async with visit.attended(interrupt):
        while (line := await teletype.ask()) is not None:
            show(reply := await visit.send(line))
            if reply.farewell:
                return


async def lobby(host: Host, account: Account, teletype: Teletype) -> None:
    choices = await host.lobby(account)
    menu = [f"  {n}. {choice.label}. {choice.detail}" for n, choice in enumerate(choices, start=1)]
    blurbs = {f"{c.poster.pack.title}: {c.poster.pack.blurb}": None for c in choices}
    teletype.say("\n".join([f"Welcome to Pentacade, {account.name}.", *blurbs, "", *menu]))
    teletype.say("Type a number or a game's name, or 'quit'.")
    while (line := await teletype.ask()) is not None and words(line) not in (("quit",), ("q",)):
        if choice := _chosen(choices, line):
            await play(await host.choose(account, choice), teletype)
            return
        teletype.say(f"Type a number from 1 to {len(choices)}, or 'quit'.")


def _chosen(choices: Sequence[Choice], line: str) -> Choice | None:
    said = set(words(line))
    for number, choice in enumerate(choices, start=1):
        if said and said <= {str(number), choice.game, *words(choice.label.partition(",")[0])}:
            return choice
    return None
