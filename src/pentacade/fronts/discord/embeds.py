"""A screen as one embed, within Discord's limits."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import discord

from pentacade.engine.packs.manifest import Pack
from pentacade.engine.view import Block, Picture, View
from pentacade.fronts.discord.blocks import Scribe, title_of
from pentacade.fronts.discord.markup import clipped, heading, packed, size

PAGE = 2400
"""The most of a story that is shown at once. Its fields have the rest of an embed's 6,000."""

_ALL_TEXT, _FIELD, _MOST_FIELDS = 6000, 1024, 25
_AROUND = 600
"""Kept for the author, the title, the footer and the last field."""
_UNNAMED = "\u200b"
_CUT = "There is more than fits here."


def plain(pack: Pack, title: str, text: str) -> discord.Embed:
    colour = discord.Colour.from_str(pack.theme.dark.title) if pack.theme else None
    embed = discord.Embed(title=heading(title), description=text or None, colour=colour)
    return embed.set_author(name=clipped(pack.pack.title, 100))


def picture_in(pack: Pack, view: View) -> str:
    """The id of the art that is shown as the thumbnail, if any is."""
    found = (it.art for it in view.stage if isinstance(it, Picture) and not it.backdrop)
    return next((art for art in found if art in pack.art), "")


def screen(pack: Pack, view: View, story: str, player: str) -> discord.Embed:
    embed = plain(pack, view.title, story)
    mood = f" · ♪ {view.sound.mood}" if view.sound else ""
    embed.set_footer(text=clipped(f"{player} · {view.summary}{mood}", 200))
    if art := picture_in(pack, view):
        embed.set_thumbnail(url=f"attachment://{art}.png")
    stage = [block for block in view.stage if not isinstance(block, Picture)]
    parts = (stage, [view.hand] if view.hand else [], view.side)
    room = _ALL_TEXT - _AROUND - size(story)
    for name, value in (field for blocks in parts for field in _fields(Scribe(pack), blocks)):
        room -= size(name) + size(value)
        if room < 0 or len(embed.fields) == _MOST_FIELDS - 1:
            return embed.add_field(name=_UNNAMED, value=_CUT, inline=False)
        embed.add_field(name=name, value=value, inline=False)
    return embed


def _fields(scribe: Scribe, blocks: Sequence[Block]) -> Iterator[tuple[str, str]]:
    """Blocks with no title share a field."""
    for title, group in groupby(blocks, key=title_of):
        lines = [line for block in group for line in scribe.lines(block) if line.strip()]
        for number, value in enumerate(packed(lines, _FIELD)):
            yield heading(title) if title and not number else _UNNAMED, value
