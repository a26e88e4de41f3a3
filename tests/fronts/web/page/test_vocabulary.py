"""The page keeps up with what a view and a theme can say."""

from typing import get_args

from pentacade.engine.packs.look import Theme
from pentacade.engine.view import Block, Tone
from pentacade.fronts.web.pages import STATIC

STYLES = "".join(sheet.read_text(encoding="utf-8") for sheet in STATIC.glob("css/*.css"))


def test_every_type_of_block_has_a_module_in_the_registry():
    registry = (STATIC / "js/blocks/slot.js").read_text(encoding="utf-8")
    tags = [block.__struct_config__.tag for block in get_args(Block)]
    assert [tag for tag in tags if f'from "./{tag}.js"' not in registry] == []


def test_every_tone_and_every_word_of_a_theme_but_the_defaults_has_a_style():
    words = [("tone", tone) for tone in get_args(Tone) if tone != "plain"]
    for name, field in Theme.model_fields.items():
        words += [(name, word) for word in get_args(field.annotation) if word != field.default]
    assert [(name, word) for name, word in words if f'[data-{name}="{word}"]' not in STYLES] == []
