"""Another player's screen, with no command line."""

from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import Window

from pentacade.engine.view import Reply
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.blocks import Painter
from pentacade.fronts.terminal.canvas import Line
from pentacade.fronts.terminal.controls import Drawing, application, bind, leave, run
from pentacade.fronts.terminal.lobby_screen import key_line
from pentacade.fronts.terminal.menus import BACK
from pentacade.fronts.terminal.play_screen import PlayScreen
from pentacade.host.watching import Scene, Spectator


async def watch(spectator: Spectator, abilities: Abilities) -> None:
    pack, opening = spectator.referee.pack, spectator.opening
    painter = Painter.for_pack(pack, abilities)
    screen = PlayScreen(pack.pack.title, painter, Reply(True, (), opening.view, ()), keys="")

    def show(scene: Scene) -> None:
        screen.show(Reply(True, (), scene.view, ()))
        for exchange in scene.exchanges:
            screen.show(Reply(True, exchange.log, scene.view, ()), exchange.command)
        app.invalidate()

    def draw(columns: int, rows: int) -> list[Line]:
        advice = key_line(f"Watching {opening.name} · PgUp scrolls · q stops", columns)
        return [*screen.draw(columns, rows)[: rows - 1], advice]

    keys = KeyBindings()
    bind(keys, BACK, lambda: leave(app))
    bind(keys, "pageup", lambda: screen.story.turn_page(-1))
    bind(keys, "pagedown enter", lambda: screen.story.turn_page(1))
    drawing = Drawing(draw, abilities, stays_fresh_for=screen.stays_fresh_for)
    window = Window(drawing, style="class:plain", always_hide_cursor=True)
    app = application(window, keys, abilities.style(pack.theme), abilities)
    async with spectator.followed(show):
        await run(app, abilities)
