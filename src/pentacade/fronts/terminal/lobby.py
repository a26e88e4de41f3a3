"""Runs the lobby on this machine. A server's has company, which is in `lounge.py`."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from prompt_toolkit.layout import Window
from prompt_toolkit.styles import BaseStyle, DynamicStyle

from pentacade.fronts import leaderboards
from pentacade.fronts.dialogue import Cancelled
from pentacade.fronts.terminal import app as game_app
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.canvas import Line
from pentacade.fronts.terminal.controls import Drawing, application, bind, leave, run
from pentacade.fronts.terminal.dialogue import ScreenDialogue
from pentacade.fronts.terminal.lobby_screen import LobbyScreen, key_line
from pentacade.fronts.terminal.menus import QUIT, menu_keys
from pentacade.host.host import Host
from pentacade.host.lobby import Choice, Lobby


async def enter(lobby: Lobby, abilities: Abilities) -> None:
    """Leaving a game comes back here."""
    while wanted := await _choose(lobby, await lobby.choices(), abilities):
        if isinstance(wanted, Choice):
            await game_app.play(await lobby.choose(wanted), abilities)
        else:
            await browse_boards(
                lobby.host, ScreenDialogue("Pentacade", lobby.host.shelf, abilities)
            )


async def browse_boards(host: Host, dialogue: ScreenDialogue) -> None:
    tables = await leaderboards.tables(host)
    index, options = 0, ["Next board", "Choose a board", "Back to the lobby"]
    with suppress(Cancelled):
        while True:
            dialogue.tell(tables[index])
            match await dialogue.pick("Leaderboards", options):
                case 0:
                    index = (index + 1) % len(tables)
                case 1:
                    index = await dialogue.pick("Which board?", [it.title for it in tables])
                case _:
                    return


def style_of_choice(screen: LobbyScreen, abilities: Abilities) -> BaseStyle:
    styles = {choice.cabinet: abilities.style(choice.poster.theme) for choice in screen.choices}
    return DynamicStyle(lambda: styles[screen.choice.cabinet])


async def _choose(
    lobby: Lobby, choices: Sequence[Choice], abilities: Abilities
) -> Choice | Literal["boards"] | None:
    screen = LobbyScreen(lobby.account.name, choices, pictures=abilities.pictures)

    def draw(columns: int, rows: int) -> list[Line]:
        advice = key_line("↑ ↓ choose · Enter plays · b boards · q quits", columns)
        return [*screen.draw(columns, rows - 1), advice]

    keys = menu_keys(screen, len(choices), lambda index: leave(app, choices[index]))
    bind(keys, "b B", lambda: leave(app, "boards"))
    bind(keys, QUIT, lambda: leave(app))
    window = Window(Drawing(draw, abilities), style="class:plain", always_hide_cursor=True)
    app = application(window, keys, style_of_choice(screen, abilities), abilities)
    wanted: Choice | Literal["boards"] | None = await run(app, abilities)
    return wanted
