"""Screens of every size, and text of every kind, make messages that Discord would take."""

import json
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from pentacade.engine.view import (
    Action,
    Block,
    Link,
    Prose,
    Reply,
    Span,
    Table,
    TileGrid,
    Tone,
    View,
)
from pentacade.fronts.discord import controls, embeds
from pentacade.fronts.discord.blocks import COLUMNS, Scribe
from pentacade.fronts.discord.controls import Ticket
from pentacade.fronts.discord.markup import lines_of
from tests.support.discord import limits
from tests.support.discord.reading import read, text_of
from tests.support.playing import Playing, shipped
from tests.support.walkthroughs import solution

TICKET = Ticket(2**64 - 1, "moonchild", "0123abcd")
HOSTILE = [
    *("<h1>x</h1>", "[red]x", "{0}", "%s", "```", "`", "\\", "@everyone", "@here", "<@1>", "<@&1>"),
    *("**", "_", "~~", "||", "# ", "-# ", "> ", "- ", "1. ", "[a](b)", "https://a.b", ":smile:"),
    *("discord.gg/x", "<t:1:R>", "🐎", "루시퍼", " ", "x" * 390),
]
texts = st.lists(st.sampled_from(HOSTILE), min_size=1, max_size=8).map("".join)
spans = st.lists(st.builds(Span, texts, st.sampled_from(get_args(Tone))), min_size=1, max_size=5)


def message(view, actions=(), page=0, story=""):
    buttons = controls.for_a_game(TICKET, Reply(True, [], view, actions), page, (0, 1))
    embed = embeds.screen(shipped("sprq").pack, view, story, "Ann")
    parts = {"embeds": [embed.to_dict()], "components": buttons.to_components()}
    limits.check_message(drawn := {"content": "", "attachments": [], **parts})
    return drawn


def options_in(drawn):
    rows = (row["components"][0] for row in drawn["components"])
    return [option["value"] for first in rows for option in first.get("options", [])]


@pytest.mark.parametrize("count", [0, 25, 26, 200])
@pytest.mark.parametrize("padding", ["", " and a long tail" * 10, " 🐎" * 40], ids=len)
def test_every_choice_can_be_reached(count, padding):
    commands = [f"take {number}{padding}" for number in range(count)]
    actions = [Action(command, command, command, featured=True) for command in commands]
    reply = Reply(True, [], view := View("A room", "", {}), actions)
    pages = [message(view, actions, page) for page in range(-(-count // 25) or 1)]
    values = [value for page in pages for value in options_in(page)]
    assert [controls.command_meant(value, reply) for value in values] == commands
    assert ("More choices" in json.dumps(pages)) == (count > 25)


def test_an_inventory_of_2001_characters_is_shown_whole():
    names = [f"thing number {number:03} of many" for number in range(80)]
    names.append("x" * (2001 - len("\n".join(names)) - 1))
    view = View("A room", "", {}, side=[Table("Carrying", [[Span(name)] for name in names])])
    assert set(names) <= {*text_of(message(view, story="y" * embeds.PAGE)).split("\n")}


@pytest.mark.parametrize("text", ["thing", "🐎" * 30], ids=len)
def test_a_screen_that_cannot_fit_says_so(text):
    tables = [Table(f"{text} {number}", [[Span(text)]] * 9) for number in range(40)]
    drawn = message(View(text * 99, text * 99, {}, side=tables), story="🐎" * 1200)
    assert "There is more than fits here" in text_of(drawn)


@settings(max_examples=150)
@given(spans)
def test_text_reads_back_as_it_was_written(spans):
    """But for a backtick in a command, which can't be escaped there."""
    lines = lines_of(spans)
    written = "".join(
        it.text.replace("`", "'") if it.tone == "command" else it.text for it in spans
    )
    assert "".join(read("\n".join(lines)).split()).replace("\u200b", "") == "".join(written.split())
    assert all(limits.length(line) <= 1024 for line in lines)


@settings(max_examples=50)
@given(spans, texts)
def test_no_part_of_a_screen_takes_text_for_markup(spans, text):
    view = View(text, "", {}, stage=[Prose(tuple(spans))], side=[Table(text, [spans], text)])
    assert "⟦" not in text_of(message(view, [Action(f"say {text}", text, text, featured=True)]))


def test_markup_in_a_name_a_line_and_a_room_is_inert(discord, host, village):
    nasty = "@everyone ``` <@1> **x** {0} %s"
    server = host(packs={"sprq": str(village.edit("rooms.toml", "A gate", nasty[:9]).path)})
    (ann := discord.person("``` @here _a_")).slash("play", game="sprq")
    assert nasty[:9] in ann.do("north")
    server.member("**Bo** <@1>").play().command("north", f"say {nasty}")
    seen = ann.do(f"say {nasty}")
    assert "**Bo** <@1>" in str([text_of(message) for message in discord.writes])
    assert nasty in seen


def blocks_met():
    tours = {
        "sprq": ["look", "yes setmode randomizer", "west", "east", "north", "south"],
        "mobquest": ["look", "stage"],
        "turkey": ["look", "practice", "skip"],
        "womon": [*solution("womon", 1)[:30], "chart"],
    }
    yield Link("Watch it again", "replay 1"), Scribe(shipped("turkey").pack)
    for game, commands in tours.items():
        playing, scribe = Playing(shipped(game), 1), Scribe(shipped(game).pack)
        for command in commands:
            playing.send(command)
            view = playing.reply.view
            for block in (*playing.reply.log, *view.stage, *view.side, *filter(None, [view.hand])):
                yield block, scribe


def test_every_kind_of_block_is_drawn_and_code_fits_a_phone():
    kinds = set()
    for block, scribe in blocks_met():
        for line in scribe.lines(block):
            kinds.add(type(block))
            assert not line.startswith("```") or max(map(wcswidth, line.split("\n"))) <= COLUMNS
    assert kinds == set(get_args(Block))


def test_a_grid_is_emoji_with_its_figures_or_else_glyphs():
    (game := Playing(shipped("mobquest"), 1))("stage")
    grid = next(block for block in game.reply.view.stage if isinstance(block, TileGrid))
    pack = shipped("mobquest").pack
    first, *_, key = map(read, Scribe(pack).lines(grid))
    assert (first, key) == ("😀🟩🟩👥🟩🟩👥 1 · +3 · (5)", "👥\xa0villagers 😀\xa0mob")
    bare = {id: look.model_copy(update={"emoji": ""}) for id, look in pack.tiles.items()}
    (code,) = Scribe(pack.model_copy(update={"tiles": bare})).lines(grid)
    assert "Folk" in code
