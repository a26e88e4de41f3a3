"""A pack's look: its colours and its art."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from pentacade.engine.packs.fields import Line, Model, mistake, refers_to

TRANSPARENT = "."


def _colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise mistake(f"{text!r} is not a colour; write one like '#ffb347'")
    return text.lower()


def _emoji(text: str) -> str:
    if not re.fullmatch(r"[\u200d\u2190-\U0001faff]{0,8}", text):
        raise mistake(f"{text!r} is not an emoji; paste the picture itself, like '🌲'")
    return text


def _printable(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        raise mistake("a glyph must be plain ASCII, so that every terminal keeps the grid straight")
    return text


Colour = Annotated[str, AfterValidator(_colour)]
Glyphs = Annotated[str, Field(max_length=5), AfterValidator(_printable)]
ArtId = Annotated[str, refers_to("art", "picture")]
TileId = Annotated[str, refers_to("tiles", "tile")]


class Palette(Model):
    """Two grounds, one colour for lines, and one for each tone of text."""

    paper: Colour
    panel: Colour
    rule: Colour
    plain: Colour
    title: Colour
    faint: Colour
    good: Colour
    bad: Colour
    warning: Colour
    thing: Colour
    place: Colour
    command: Colour
    player: Colour


class Theme(Model):
    """Every front uses the palettes. The rest is for the browser, which knows what each means."""

    dark: Palette
    light: Palette
    type: Literal["sans", "serif", "mono", "pixel"] = "sans"
    layout: Literal["story", "board", "arena"] = "story"
    """Which gets most of the room: the story, the stage, or a wide stage over story and chat."""
    texture: Literal["none", "rain", "stars"] = "none"


class TileLook(Model):
    """How a kind of square or piece is shown: a picture where there is room, or else `glyph`."""

    ink: Colour
    ground: Colour | None = None
    glyph: Glyphs = ""
    decor: Glyphs = ""
    """Scattered over this ground on a world map."""
    art: ArtId | None = None
    emoji: Annotated[str, AfterValidator(_emoji)] = ""
    """For a chat room. If any tile in sight has none, the grid is drawn in glyphs there."""


class Art(Model):
    """Pixel art: one character a pixel, coloured by `inks`. A terminal shows two rows a line."""

    alt: Line
    inks: dict[str, Colour]
    pixels: Annotated[str, AfterValidator(lambda text: "\n".join(text.split()))]

    @property
    def rows(self) -> list[str]:
        return self.pixels.split("\n")

    @model_validator(mode="after")
    def _is_a_whole_picture(self) -> Self:
        rows = self.rows
        if not self.pixels:
            raise mistake("the picture has no pixels")
        for number, row in enumerate(rows, start=1):
            if len(row) != len(rows[0]):
                raise mistake(f"row {number} has {len(row)} pixels, but row 1 has {len(rows[0])}")
        if unknown := sorted(set(self.pixels) - {*self.inks, TRANSPARENT, "\n"}):
            raise mistake(f"the pixel {unknown[0]!r} has no colour in 'inks'")
        return self
