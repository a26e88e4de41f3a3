"""Buttons and selects. Each carries all that is needed to obey it, so it outlives a restart."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Self, get_args
from zlib import crc32

import discord
from discord import ButtonStyle, ui

from pentacade.engine.view import Action, Dials, Reply
from pentacade.fronts.discord.markup import clipped, size
from pentacade.host.shelf import is_extra

Deed = Literal["do", "pick", "type", "read", "choices", "resume", "open", "games"]

LONGEST_OPTION, MOST_OPTIONS = 100, 25

_PREFIX = "pentacade"
_LONGEST_ID = 100
_LONGEST_LABEL = 80
_ACROSS, _BUTTON_ROWS = 5, 3
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_COMPASS = {"west": "left", "north": "up", "south": "down", "east": "right"}


class Ticket(NamedTuple):
    """A component's `custom_id`: whose it is, for which save, and what it does."""

    owner: int
    game: str = ""
    save: str = ""
    """The start of its id, since a slot can come to mean another, and a pack can change cabinets.
    By default, the one last played in the game's own cabinet."""
    deed: Deed = "resume"
    detail: str = ""

    @classmethod
    def read(cls, text: str) -> Self | None:
        match text.split(":", 5):
            case [prefix, owner, game, save, deed, detail] if prefix == _PREFIX:
                known = next((it for it in get_args(Deed) if it == deed), None)
                return known and cls(int(owner), game, save, known, detail)
        return None

    def to(self, deed: Deed, detail: str = "") -> str:
        start = f"{_PREFIX}:{self.owner}:{self.game}:{self.save}:{deed}:"
        return start + shortened(detail, _LONGEST_ID - len(start))


def shortened(command: str, most: int) -> str:
    """One that won't fit goes by its checksum."""
    is_whole = size(command) <= most and not command.startswith("#")
    return command if is_whole else f"#{crc32(command.encode()):x}"


def command_meant(detail: str, reply: Reply) -> str | None:
    """None for a checksum that nothing now on offer has."""
    if not detail.startswith("#"):
        return detail
    return next((it.command for it in offered(reply) if shortened(it.command, 0) == detail), None)


def offered(reply: Reply) -> list[Action]:
    """Each command once, and no secret."""
    dials = (dial for it in reply.view.stage if isinstance(it, Dials) for dial in it.dials)
    steps = [
        Action(command, f"{dial.label} {sign}", "Dials")
        for dial in dials
        for command, sign in ((dial.less, "down"), (dial.more, "up"))
        if command
    ]
    found: dict[str, Action] = {}
    for action in (*(it for it in reply.actions if not it.secret), *steps):
        found.setdefault(action.command, action)
    return list(found.values())


def _view(items: Sequence[ui.Item[ui.View]]) -> ui.View:
    """It is stopped, so that the library keeps nothing of it: the bot reads every click itself."""
    view = ui.View(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def _button(
    label: str, id: str, row: int, style: ButtonStyle = ButtonStyle.secondary, *, off: bool = False
) -> ui.Button[ui.View]:
    label = clipped(label.strip() or "?", _LONGEST_LABEL)
    return ui.Button(label=label, custom_id=id, row=row, style=style, disabled=off)


def for_a_game(ticket: Ticket, reply: Reply, choices: int, story: tuple[int, int]) -> ui.View:
    """`choices` is the page of the select, and `story` the story's page and how many it has."""
    actions = offered(reply)
    rows = [*_pad(ticket, actions)]
    on_the_pad = {action.command for action in actions if action.command in _COMPASS}
    likely = [it for it in actions if (it.featured or it.key) and it.command not in on_the_pad]
    first_row = 1 if rows else 0
    for number, action in enumerate(likely[: (_BUTTON_ROWS - first_row) * _ACROSS]):
        style = ButtonStyle.success if action.key == "enter" else ButtonStyle.primary
        row = first_row + number // _ACROSS
        rows.append(_button(action.label, ticket.to("do", action.command), row, style))

    pages = _pages_of(actions)
    choices %= pages
    tools = [_button("Type…", ticket.to("type"), 4)]
    tools += (_button(verb.title(), ticket.to("pick", verb), 4) for verb in ("hint", "help"))
    if pages > 1:
        label = f"More choices ({choices + 1}/{pages})"
        tools.append(_button(label, ticket.to("choices", str(choices + 1)), 4))
    if story[1] > 1:
        label, following = f"Read on ({story[0] + 1}/{story[1]})", (story[0] + 1) % story[1]
        tools.append(_button(label, ticket.to("read", str(following)), 4, ButtonStyle.success))
    page = actions[choices * MOST_OPTIONS :][:MOST_OPTIONS]
    return _view([*rows, *_select(ticket.to("pick"), "All that you can do", page), *tools])


def _pages_of(options: Sequence[Action]) -> int:
    return -(-len(options) // MOST_OPTIONS) or 1


def _pad(ticket: Ticket, actions: Sequence[Action]) -> Iterator[ui.Button[ui.View]]:
    """All four ways, if there is any, so that none of them moves from under a thumb."""
    commands = {action.command for action in actions}
    for way, arrow in _COMPASS.items() if commands & _COMPASS.keys() else ():
        label, is_shut = f"{_ARROWS[arrow]} {way[0].upper()}", way not in commands
        yield _button(label, ticket.to("do", way), 0, ButtonStyle.primary, off=is_shut)


def _select(id: str, prompt: str, actions: Sequence[Action]) -> Iterator[ui.Select[ui.View]]:
    options = [
        discord.SelectOption(
            label=clipped(action.label.strip() or action.command, LONGEST_OPTION),
            value=shortened(action.command, LONGEST_OPTION),
            description=clipped(action.group, LONGEST_OPTION) or None,
        )
        for action in actions
    ]
    if options:
        yield ui.Select(custom_id=id, options=options, placeholder=prompt, row=3)


def after_leaving(ticket: Ticket) -> ui.View:
    return _view([_button("Play on", ticket.to("resume"), 0, ButtonStyle.success)])


def games_on_offer(owner: int, titles: dict[str, str], page: int = 0) -> ui.View:
    """A button for each game, and the extra packs in a list."""
    games = {cabinet: title for cabinet, title in titles.items() if not is_extra(cabinet)}
    buttons = [
        _button(title, Ticket(owner, game).to("resume"), number // _ACROSS, ButtonStyle.primary)
        for number, (game, title) in enumerate(games.items())
    ]
    extras = [Action(cabinet, title, "") for cabinet, title in titles.items() if is_extra(cabinet)]
    ticket, pages = Ticket(owner), _pages_of(extras)
    page %= pages
    if pages > 1:
        label = f"More games ({page + 1}/{pages})"
        buttons.append(_button(label, ticket.to("games", str(page + 1)), 4))
    shown = extras[page * MOST_OPTIONS :][:MOST_OPTIONS]
    return _view([*buttons, *_select(ticket.to("open"), "Also in this arcade", shown)])


def typing_box(ticket: Ticket, most: int) -> ui.Modal:
    modal = ui.Modal(title="What do you do?", custom_id=ticket.to("type"))
    modal.add_item(ui.TextInput(label="Command", custom_id="line", max_length=most))
    modal.stop()
    return modal
