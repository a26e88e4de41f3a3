"""A replay on the game's own screen, with a transport in place of the command line."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import Window

from pentacade.engine.packs.manifest import Pack
from pentacade.engine.view import Reply, Track
from pentacade.fronts.reel import SPEEDS, Frame
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.blocks import Painter
from pentacade.fronts.terminal.canvas import Line, fit, length, toned, wrap
from pentacade.fronts.terminal.controls import Drawing, application, bind, leave, run
from pentacade.fronts.terminal.lobby_screen import key_line
from pentacade.fronts.terminal.menus import BACK
from pentacade.fronts.terminal.play_screen import PANEL, PlayScreen
from pentacade.host.chores import alongside

_RECALLED = 40
"""How many frames of the story come back after a jump."""
_KEYS = (
    "Space pauses · ← → step · + - speed · 0-9 End jump · PgUp scrolls · q quits",
    "Space pauses, ← → step, q quits",
)


class Projector:
    """Which frame is on the screen, and whether the next will follow by itself."""

    def __init__(self, frames: Sequence[Frame], look: Pack, abilities: Abilities) -> None:
        self._frames, self._title = frames, look.pack.title
        self._painter = Painter.for_pack(look, abilities)
        self.is_playing = True
        self.speed = 1.0
        self.at = 0
        self.screen = self._screen_at(0)

    @property
    def last(self) -> int:
        return len(self._frames) - 1

    @property
    def wait(self) -> float | None:
        """The seconds until the next frame, if one is coming."""
        is_running = self.is_playing and self.at < self.last
        return self._frames[self.at].seconds / self.speed if is_running else None

    def go_to(self, wanted: int) -> None:
        at = max(0, min(wanted, self.last))
        if at == self.at + 1:
            self._show(self.screen, self._frames[at])
        elif at != self.at:
            self.screen = self._screen_at(at)
        self.at = at

    def step(self, by: int) -> None:
        self.is_playing = False
        self.go_to(self.at + by)

    def toggle(self) -> None:
        """At the end, it plays again from the start."""
        self.is_playing = self.wait is None
        if self.at == self.last:
            self.go_to(0)

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + by, len(SPEEDS) - 1))]

    def stays_fresh_for(self) -> float | None:
        return self.screen.stays_fresh_for()

    def draw(self, columns: int, rows: int) -> list[Line]:
        try:
            # Its own last row is for suggestions, of which there are none.
            screen = self.screen.draw(columns, rows - 1)[: rows - 2]
        except (ArithmeticError, LookupError, ValueError):  # A file may name art that it lacks.
            screen = wrap([toned("warning", "This step is damaged, and can't be drawn.")], columns)
        blank: list[Line] = [[]] * (rows - 2 - len(screen))
        advice = next((it for it in _KEYS if len(it) <= columns), _KEYS[-1])
        return [*screen, *blank, self._transport(columns), key_line(advice, columns)]

    def _transport(self, columns: int) -> Line:
        state = "The end" if self.at == self.last else "Playing" if self.is_playing else "Paused"
        total = f"{self.last + 1:,}"
        left = [toned("title", f" {state:8}")]
        right = [toned("plain", f" {self.at + 1:{len(total)},}/{total} {self.speed:3g}× ")]
        room = columns - length(left) - length(right)
        done = room * (self.at + 1) // (self.last + 1)
        bar = [toned("title", "■" * done), toned("faint", "·" * (room - done))]
        return fit([*left, *bar, *right], columns, PANEL)

    def _screen_at(self, at: int) -> PlayScreen:
        recalled = self._frames[max(0, at - _RECALLED) : at + 1]
        screen = PlayScreen(
            self._title, self._painter, Reply(True, (), recalled[0].view, ()), "replay"
        )
        for frame in recalled:
            self._show(screen, frame)
        return screen

    def _show(self, screen: PlayScreen, frame: Frame) -> None:
        stage = [
            replace(it, glide=it.glide / self.speed) if isinstance(it, Track) else it
            for it in frame.scene.stage
        ]
        reply = Reply(True, frame.log, replace(frame.view, stage=stage), ())
        screen.show(reply, frame.command, is_news=frame.is_news)


async def watch(frames: Sequence[Frame], look: Pack, abilities: Abilities) -> None:
    projector, pressed = Projector(frames, look, abilities), asyncio.Event()

    def jump(tenths: int) -> None:
        projector.go_to(projector.last * tenths // 10)

    def read(pages: int) -> None:
        projector.is_playing = False
        projector.screen.story.turn_page(pages)

    async def roll() -> None:
        while True:
            pressed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(projector.wait):
                    await pressed.wait()
            if not pressed.is_set():
                projector.go_to(projector.at + 1)
                app.invalidate()

    keys = KeyBindings()
    bind(keys, BACK, lambda: leave(app))
    bind(keys, "space p", projector.toggle)
    bind(keys, "right l", partial(projector.step, 1))
    bind(keys, "left h", partial(projector.step, -1))
    bind(keys, "+ = up", partial(projector.change_speed, 1))
    bind(keys, "- down", partial(projector.change_speed, -1))
    bind(keys, "pageup", partial(read, -1))
    bind(keys, "pagedown enter", partial(read, 1))
    for tenths, names in enumerate(["0 home", *"123456789", "end"]):
        bind(keys, names, partial(jump, tenths))
    drawing = Drawing(projector.draw, abilities, 0, projector.stays_fresh_for)
    window = Window(drawing, style="class:plain", always_hide_cursor=True)
    app = application(window, keys, abilities.style(look.theme), abilities)
    app.key_processor.after_key_press += lambda _: pressed.set()
    async with alongside(roll()):
        await run(app, abilities)
