"""Runs a game's screen, and connects its keys to the host."""

import asyncio

from prompt_toolkit.filters import Condition
from prompt_toolkit.layout import (
    BufferControl,
    CompletionsMenu,
    Float,
    FloatContainer,
    HSplit,
    Window,
)
from prompt_toolkit.layout.processors import AfterInput, AppendAutoSuggestion, BeforeInput

from pentacade.engine.view import Reply
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.blocks import Painter
from pentacade.fronts.terminal.command_line import command_line
from pentacade.fronts.terminal.controls import Drawing, application, leave, run
from pentacade.fronts.terminal.instant import Keystroke, bind_instant_keys, instant_keys
from pentacade.fronts.terminal.mural import Mural
from pentacade.fronts.terminal.play_screen import PlayScreen
from pentacade.fronts.text import echoed
from pentacade.host.chores import alongside
from pentacade.host.visit import Visit

_MOST_TYPED_AHEAD = 5000


async def play(visit: Visit, abilities: Abilities) -> None:
    pack = visit.pack
    screen = PlayScreen(pack.pack.title, Painter.for_pack(pack, abilities), visit.latest)
    inputs: asyncio.Queue[str | Keystroke | None] = asyncio.Queue()

    def give(given: str | Keystroke) -> None:
        if inputs.qsize() < _MOST_TYPED_AHEAD:
            inputs.put_nowait(given)

    def submit(line: str) -> None:
        if line.strip():
            give(line)
        elif not screen.read_on():
            give(Keystroke("enter"))

    def finish() -> None:
        """After the commands already typed, and whatever state the store is in."""
        inputs.put_nowait(None)

    buffer, keys = command_line(visit, submit)
    bind_instant_keys(keys, buffer, visit, give)
    keys.add("pageup")(lambda event: screen.story.turn_page(-1))
    keys.add("pagedown")(lambda event: screen.story.turn_page(1))
    keys.add("c-d", filter=Condition(lambda: not buffer.text))(lambda event: finish())
    keys.add("<sigint>")(lambda event: finish())
    keys.add("c-c")(lambda event: buffer.reset() if buffer.text else finish())

    prompt = BeforeInput(abilities.spell(" › "), "class:title")
    advice = AfterInput(lambda: "" if buffer.text else visit.latest.view.keys_help, "class:faint")
    entry = BufferControl(buffer, [prompt, AppendAutoSuggestion(), advice])
    mural = Mural(Drawing(screen.draw, abilities, 1, screen.stays_fresh_for), abilities)
    body = HSplit([mural, Window(entry, height=1)], style="class:plain")
    menu = Float(CompletionsMenu(max_height=10), xcursor=True, ycursor=True)
    app = application(FloatContainer(body, [menu]), keys, abilities.style(pack.theme), abilities)
    mural.hang_in(app)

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
        leave(app)

    async with visit.attended(show_news, live=True), alongside(obey()):
        await run(app, abilities)
