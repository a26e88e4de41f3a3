"""Runs the lobby and the game screen, and connects their keys to the host."""

import asyncio

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    BufferControl,
    CompletionsMenu,
    Float,
    FloatContainer,
    HSplit,
    Window,
)
from prompt_toolkit.layout.processors import AfterInput, AppendAutoSuggestion, BeforeInput
from prompt_toolkit.styles import DynamicStyle

from pentacade.engine.view import Reply
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.blocks import Painter
from pentacade.fronts.terminal.command_line import command_line
from pentacade.fronts.terminal.controls import Drawing, application
from pentacade.fronts.terminal.instant import Keystroke, bind_instant_keys, instant_keys
from pentacade.fronts.terminal.lobby_screen import LobbyScreen
from pentacade.fronts.terminal.play_screen import PlayScreen
from pentacade.fronts.text import echoed
from pentacade.host.host import Host
from pentacade.host.lobby import Choice
from pentacade.host.visit import Visit
from pentacade.store.accounts import Account


async def lobby(host: Host, account: Account, abilities: Abilities) -> None:
    """Leaving a game comes back here."""
    while choice := await _choose(account, await host.lobby(account), abilities):
        await play(await host.choose(account, choice), abilities)


async def _choose(account: Account, choices: list[Choice], abilities: Abilities) -> Choice | None:
    screen = LobbyScreen(account.name, choices, pictures=abilities.pictures)
    keys = KeyBindings()
    for key, step in {"up": -1, "k": -1, "s-tab": -1, "down": 1, "j": 1, "tab": 1}.items():
        keys.add(key)(lambda event, step=step: screen.move(step))
    for key in ("q", "Q", "c-c", "c-d", "<sigint>"):
        keys.add(key)(lambda event: event.app.exit())

    @keys.add("enter")
    @keys.add("c-j")
    @keys.add(" ")
    def choose(event: KeyPressEvent) -> None:
        event.app.exit(result=screen.choice)

    @keys.add("<any>")
    def choose_by_number(event: KeyPressEvent) -> None:
        numbered = {str(number): choice for number, choice in enumerate(choices, start=1)}
        if event.data in numbered:
            event.app.exit(result=numbered[event.data])

    styles = {choice.game: abilities.style(choice.poster.theme) for choice in choices}
    style = DynamicStyle(lambda: styles[screen.choice.game])
    window = Window(Drawing(screen.draw, abilities), style="class:plain", always_hide_cursor=True)
    chosen: Choice | None = await application(window, keys, style, abilities).run_async()
    return chosen


async def play(visit: Visit, abilities: Abilities) -> None:
    pack = visit.pack
    screen = PlayScreen(pack.pack.title, Painter.for_pack(pack, abilities), visit.latest)
    inputs: asyncio.Queue[str | Keystroke | None] = asyncio.Queue()

    def submit(line: str) -> None:
        if line.strip():
            inputs.put_nowait(line)
        elif screen.story.has_more:
            screen.story.turn_page(1)
        else:
            inputs.put_nowait(Keystroke("enter"))

    def leave() -> None:
        """After the commands already typed, and whatever state the store is in."""
        inputs.put_nowait(None)

    buffer, keys = command_line(visit, submit)
    bind_instant_keys(keys, buffer, visit, inputs.put_nowait)
    keys.add("pageup")(lambda event: screen.story.turn_page(-1))
    keys.add("pagedown")(lambda event: screen.story.turn_page(1))
    keys.add("c-d", filter=Condition(lambda: not buffer.text))(lambda event: leave())
    keys.add("<sigint>")(lambda event: leave())
    keys.add("c-c")(lambda event: buffer.reset() if buffer.text else leave())

    prompt = BeforeInput(abilities.spell(" › "), "class:title")
    advice = AfterInput(lambda: "" if buffer.text else visit.latest.view.keys_help, "class:faint")
    entry = BufferControl(buffer, [prompt, AppendAutoSuggestion(), advice])
    body = HSplit(
        [Window(Drawing(screen.draw, abilities, rows_below=1)), Window(entry, height=1)],
        style="class:plain",
    )
    menu = Float(CompletionsMenu(max_height=10), xcursor=True, ycursor=True)
    app = application(FloatContainer(body, [menu]), keys, abilities.style(pack.theme), abilities)

    def show_news(reply: Reply) -> None:
        screen.show(reply, is_news=True)
        app.invalidate()

    async def obey() -> None:
        while (given := await inputs.get()) is not None:
            # A key means what it means by now, after all that was typed ahead of it.
            line = given if isinstance(given, str) else instant_keys(visit.latest).get(given.name)
            if line:
                reply = await visit.send(line)
                if reply.farewell:
                    break
                screen.show(reply, echoed(given) if isinstance(given, str) else "")
                app.invalidate()
        app.exit()

    def begin() -> None:
        app.create_background_task(obey())

    async with visit.attended(show_news):
        await app.run_async(pre_run=begin)
