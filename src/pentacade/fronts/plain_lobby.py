"""The lobby, line by line. On a server it has company, which is in `plain_lounge.py`."""

from collections.abc import Sequence

from pentacade.engine.words import Words, words
from pentacade.fronts import leaderboards, plain
from pentacade.fronts.plain import Teletype
from pentacade.host.lobby import Choice, Lobby
from pentacade.host.shelf import is_extra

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
    menu = [f"  {n}. {it.label}. {_detail(it)}".rstrip() for n, it in enumerate(choices, start=1)]
    manifests = (choice.poster.pack for choice in choices if not is_extra(choice.cabinet))
    blurbs = {f"{manifest.title}: {manifest.blurb}": None for manifest in manifests}
    return "\n".join([f"Welcome to {arcade}, {lobby.account.name}.", *blurbs, "", *menu])


def _detail(choice: Choice) -> str:
    """An extra pack has its blurb here, so that a long list is read out only once."""
    is_introduced = is_extra(choice.cabinet) and choice.slot is None
    if is_introduced:
        return choice.poster.pack.blurb
    if choice.slot and choice.earned:
        return f"{choice.detail} · {choice.earned}/{len(choice.poster.achievements)} achievements"
    return choice.detail


def chosen(choices: Sequence[Choice], line: str) -> Choice | None:
    """By its number, or else by the whole of its name, or else by some of its words."""
    said = set(words(line))
    numbered = {str(number): choice for number, choice in enumerate(choices, start=1)}
    if len(said) == 1 and (choice := numbered.get(min(said))):
        return choice
    fitting = [
        choice
        for number, choice in numbered.items()
        if said and said <= {number, *words(choice.cabinet), *_label_without_slot(choice)}
    ]
    return max(fitting, key=lambda choice: _is_named(choice, said), default=None)


def _label_without_slot(choice: Choice) -> Words:
    return words(choice.label.removesuffix(f", slot {choice.slot}"))


def _is_named(choice: Choice, said: set[str]) -> bool:
    return any(said >= {*words(name)} for name in (choice.cabinet, choice.poster.pack.title))
