"""A `Dialogue` on a full screen: what was told, over a menu or a line to type in."""

from collections.abc import Sequence
from dataclasses import dataclass

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.layout import BufferControl, HSplit, VSplit, Window
from prompt_toolkit.layout.processors import BeforeInput, ConditionalProcessor, PasswordProcessor

from pentacade.engine.prose import prose
from pentacade.engine.view import Block
from pentacade.fronts.dialogue import Cancelled, File
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.blocks import Painter
from pentacade.fronts.terminal.canvas import Line, fit, length, toned, wrap
from pentacade.fronts.terminal.controls import SMALLEST, Drawing, application, bind, leave, run
from pentacade.fronts.terminal.entry import entry_keys
from pentacade.fronts.terminal.lobby_screen import (
    in_the_middle,
    key_line,
    marquee,
    menu_lines,
    sign,
    windowed,
)
from pentacade.fronts.terminal.logo import LOGO
from pentacade.fronts.terminal.menus import BACK, menu_keys
from pentacade.host.shelf import Shelf

_WIDEST = 64
_ROWS_UNDER_AN_ENTRY = 6


@dataclass
class _Cursor:
    index: int = 0


class ScreenDialogue:
    def __init__(self, arcade: str, shelf: Shelf, abilities: Abilities) -> None:
        """It borrows the first game's colours."""
        self.arcade = arcade
        self.abilities = abilities
        poster = next(iter(shelf.posters.values()))
        self._style = abilities.style(poster.theme)
        self._painter = Painter.for_pack(poster, abilities)
        self._told: list[Block] = []

    def tell(self, *blocks: Block) -> None:
        self._told += blocks

    def take_told(self) -> list[Block]:
        """For a screen that will show it in its own way."""
        told, self._told = self._told, []
        return told

    async def ask(self, question: str, *, secret: bool = False) -> str:
        told, buffer = self.take_told(), Buffer(multiline=False)

        def draw(columns: int, rows: int) -> list[Line]:
            page = self._page(told, question, [], columns, rows - 1)
            return [
                marquee(self.arcade, "", columns),
                *[[]] * (rows - 1 - len(page)),
                *in_the_middle(page, columns, len(page)),
            ]

        def draw_keys(columns: int, rows: int) -> list[Line]:
            return [*[[]] * (rows - 1), key_line("Enter answers · Esc goes back", columns)]

        mask = ConditionalProcessor(PasswordProcessor(), Condition(lambda: secret))
        prompt = BeforeInput(self.abilities.spell(" › "), "class:title")
        entry = Window(
            BufferControl(buffer, [mask, prompt]), width=38, height=1, style="class:panel"
        )
        below = Drawing(draw_keys, self.abilities, rows_elsewhere=SMALLEST[1])
        root = HSplit(
            [
                Window(Drawing(draw, self.abilities, rows_elsewhere=1 + _ROWS_UNDER_AN_ENTRY)),
                VSplit([Window(), entry, Window()], height=1),
                Window(below, height=_ROWS_UNDER_AN_ENTRY),
            ],
            style="class:plain",
        )
        keys = entry_keys(buffer, lambda line: leave(app, line))
        bind(keys, "escape c-c c-d <sigint>", lambda: leave(app))
        app = application(root, keys, self._style, self.abilities)
        if not (answer := await run(app, self.abilities)):
            raise Cancelled
        return str(answer)

    async def pick(self, title: str, options: Sequence[str]) -> int:
        told, cursor = self.take_told(), _Cursor()

        def draw(columns: int, rows: int) -> list[Line]:
            menu = menu_lines(options, cursor.index, columns)
            shown = windowed(menu, cursor.index, rows - 5)
            return [
                marquee(self.arcade, "", columns),
                *in_the_middle(
                    self._page(told, title, shown, columns, rows - 2), columns, rows - 2
                ),
                key_line("↑ ↓ choose · Enter picks · Esc goes back", columns),
            ]

        keys = menu_keys(cursor, len(options), lambda index: leave(app, index))
        bind(keys, BACK, lambda: leave(app))
        root = Window(Drawing(draw, self.abilities), style="class:plain", always_hide_cursor=True)
        app = application(root, keys, self._style, self.abilities)
        if (picked := await run(app, self.abilities)) is None:
            raise Cancelled
        return int(picked)

    async def hand_over(self, file: File) -> None:
        advice = (
            "A full screen can't give you a file. Download it from the site's account page, or "
            "choose this again over `ssh -T`, which prints it."
        )
        self.tell(prose(advice, tone="warning"))

    def _page(
        self, told: Sequence[Block], title: str, menu: list[Line], columns: int, rows: int
    ) -> list[Line]:
        """As much as fits, from the bottom up."""
        across = min(columns - 2, _WIDEST)
        said = self._painter.paragraphs(told, across)
        widest = max(map(length, said), default=0)
        lines = [*wrap([toned("title", title)], across), [], *menu]
        lines = [*(fit(line, widest) for line in said[: max(0, rows - len(lines) - 1)]), [], *lines]
        logo = [*sign(LOGO), []] if self.abilities.pictures else []
        fits = logo and length(logo[0]) <= columns and len(logo) + len(lines) < rows
        return [*logo, *lines] if fits else lines[-rows:]
