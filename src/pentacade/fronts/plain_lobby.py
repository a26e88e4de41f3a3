"""The lobby, line by line. On a server it has company, which is in `plain_lounge.py`."""

from collections.abc import Sequence

from pentacade.engine.words import words
from pentacade.fronts import leaderboards, plain
from pentacade.fronts.plain import Teletype
from pentacade.host.lobby import Choice, Lobby

QUIT = (("quit",), ("q",), ("exit",))


async def run(lobby: Lobby, teletype: Teletype) -> None:
    choices = await lobby.choices()
    teletype.say(welcome(lobby, choices))
    teletype.say("Type a number or a game's name, 'boards' or 'quit'.")
    while (line := await teletype.line()) is not None and words(line) not in QUIT:
        if choice := chosen(choices, line):
            await plain.play(await lobby.choose(choice), teletype)
            return
        if words(line) == ("boards",):
            teletype.tell(*await leaderboards.tables(lobby.host))
        else:
            teletype.say(f"Type a number from 1 to {len(choices)}, or 'quit'.")


def welcome(lobby: Lobby, choices: Sequence[Choice], arcade: str = "Pentacade") -> str:
    menu = [f"  {n}. {choice.label}. {choice.detail}" for n, choice in enumerate(choices, start=1)]
    blurbs = {f"{c.poster.pack.title}: {c.poster.pack.blurb}": None for c in choices}
    return "\n".join([f"Welcome to {arcade}, {lobby.account.name}.", *blurbs, "", *menu])


def chosen(choices: Sequence[Choice], line: str) -> Choice | None:
    said = set(words(line))
    for number, choice in enumerate(choices, start=1):
        if said and said <= {str(number), choice.game, *words(choice.label.partition(",")[0])}:
            return choice
    return None
