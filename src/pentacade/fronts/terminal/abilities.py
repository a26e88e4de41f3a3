"""What a terminal can show, and the styles and characters that follow from that."""

from collections.abc import Mapping
from dataclasses import dataclass

from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from pentacade.engine.packs.look import Palette, Theme
from pentacade.fronts.charset import has_unicode, in_ascii

# With no colour, weight and underlining say the same things.
_WITHOUT_COLOUR = {
    "title": "bold",
    "warning": "bold",
    "command": "bold",
    "thing": "underline",
    "bar": "reverse",
    "here": "reverse bold",
    "chosen": "reverse bold",
    "completion-menu": "reverse",
    "completion-menu.completion.current": "noreverse bold",
}


@dataclass(frozen=True)
class Abilities:
    depth: ColorDepth = ColorDepth.DEPTH_24_BIT
    unicode: bool = True
    light: bool = False
    remote: bool = False
    """If so it shares the process, and must leave the signals and the error handler alone."""

    @classmethod
    def from_environment(cls, environ: Mapping[str, str]) -> "Abilities":
        """Takes a mapping, since a remote terminal's environment is not this process's."""
        term = environ.get("TERM", "")
        if environ.get("NO_COLOR") or term.startswith("vt"):
            depth = ColorDepth.DEPTH_1_BIT
        elif environ.get("COLORTERM") in ("truecolor", "24bit"):
            depth = ColorDepth.DEPTH_24_BIT
        else:
            depth = ColorDepth.DEPTH_4_BIT if term in ("linux", "ansi") else ColorDepth.DEPTH_8_BIT
        on_white = environ.get("COLORFGBG", "").endswith((";7", ";15"))
        theme = environ.get("PENTACADE_THEME", "light" if on_white else "dark")
        return cls(depth, has_unicode(environ), theme == "light")

    @property
    def colour(self) -> bool:
        """Sixteen colours are too few to trust a palette to: its text could vanish."""
        return self.depth in (ColorDepth.DEPTH_8_BIT, ColorDepth.DEPTH_24_BIT)

    @property
    def pictures(self) -> bool:
        return self.colour and self.unicode

    def style(self, theme: Theme | None) -> Style:
        if theme is None or not self.colour:
            return Style.from_dict(_WITHOUT_COLOUR)
        return _in_colour(theme.light if self.light else theme.dark)

    def spell(self, text: str) -> str:
        return text if self.unicode else in_ascii(text)


def _in_colour(palette: Palette) -> Style:
    tones = {name: colour for name, colour in palette if name not in ("paper", "panel")}
    return Style.from_dict(
        {
            "": f"{palette.plain} bg:{palette.paper}",
            **tones,
            "title": f"{palette.title} bold",
            "command": f"{palette.command} bold",
            "panel": f"bg:{palette.panel}",
            "bar": f"{palette.paper} bg:{palette.title} bold",
            "here": f"{palette.paper} bg:{palette.title} bold",
            "chosen": f"{palette.paper} bg:{palette.title} bold",
            "auto-suggestion": palette.faint,
            "completion-menu": f"{palette.plain} bg:{palette.rule}",
            "completion-menu.completion.current": f"noreverse {palette.paper} bg:{palette.title}",
        }
    )
