"""The lobby's screen: the chosen game's cover, and the list of choices."""

from collections.abc import Sequence

from pentacade.fronts.terminal.canvas import Line, centred, fit, length, spread, toned, wrap
from pentacade.fronts.terminal.pictures import draw_art
from pentacade.fronts.text import width
from pentacade.host.lobby import Choice


class LobbyScreen:
    def __init__(self, player: str, choices: Sequence[Choice], *, pictures: bool) -> None:
        self._player = player
        self._pictures = pictures
        self.choices = choices
        self.index = 0

    @property
    def choice(self) -> Choice:
        return self.choices[self.index]

    def move(self, by: int) -> None:
        self.index = (self.index + by) % len(self.choices)

    def draw(self, columns: int, rows: int) -> list[Line]:
        name = [("", " P E N T A C A D E")]
        top = fit(spread(name, [("nobold", f"{self._player} ")], columns), columns, "class:bar")
        keys = centred([toned("faint", "↑ ↓ choose · Enter plays · q quits")], columns)
        rows -= 2
        menu = self._menu(columns)
        blurb = wrap([toned("plain", self.choice.poster.pack.blurb)], columns - 4)
        lines = (
            [*blurb, [], *menu]
            if len(menu) + len(blurb) < rows
            else menu[max(0, self.index + 1 - rows) :]
        )
        lines = [*self._cover(columns, rows - len(lines) - 1), *lines]
        above = max(0, rows - len(lines)) // 2
        blank: list[Line] = [[]]
        body = blank * above + [centred(line, columns) for line in lines] + blank * rows
        return [top, *body[:rows], fit(keys, columns, "class:panel")]

    def _cover(self, columns: int, rows: int) -> list[Line]:
        poster = self.choice.poster
        if self._pictures and poster.pack.cover:
            for scale in (3, 2, 1):
                drawn = draw_art(poster.art[poster.pack.cover], scale=scale)
                if len(drawn) <= rows and length(drawn[0]) <= columns:
                    return [*drawn, []]
        return [[toned("title", poster.pack.title)], []] if rows > 0 else []

    def _menu(self, columns: int) -> list[Line]:
        labels = max(width(choice.label) for choice in self.choices)
        lines = []
        for index, choice in enumerate(self.choices):
            chosen = index == self.index
            label = [("", f" {'▸' if chosen else ' '} {index + 1}  {choice.label}")]
            button = fit(label, labels + 8, "class:chosen" if chosen else "class:plain")
            lines.append([*button, toned("faint", f"  {choice.detail}")])
        widest = min(columns, max(map(length, lines)))
        return [fit(line, widest) for line in lines]
