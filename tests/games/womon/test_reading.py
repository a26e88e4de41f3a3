"""Scrolls, spells and books."""

import pytest

from tests.support.playing import shipped
from tests.support.womon import Term

PACK = shipped("womon").pack
LULL = PACK.spells["lull"]


def with_a_cross_monster():
    game = Term().meeting("eelder")
    game.answer_its_mood(rightly=False)
    return game


def test_a_scroll_read_aloud_triggers_its_spell_once_and_takes_no_move():
    game = with_a_cross_monster()
    moves = game.screen["moves"]
    assert LULL.scroll[:20] in game("read lull scroll")
    assert (game["state"], game["music"]) == ("reading", "reading")
    game("aloud")
    assert (game.screen["temper"], game.screen["moves"], game.tamer.scrolls) == (0, moves, {})


def test_a_scroll_is_not_wasted_where_it_would_do_nothing(game):
    game("read scroll of lull")
    assert "It works with a monster" in game.refuses("aloud")
    game("back")
    assert game["state"] == "planning"


def test_a_spell_is_cast_by_following_its_instructions_and_is_then_known_by_heart():
    game = with_a_cross_monster().given(spells={"lull": False})
    assert LULL.instructions[:20] in game("cast lull")
    game(*LULL.gestures)
    assert (game["state"], game.screen["temper"]) == ("encounter", 0)
    assert "no magic left" in game.refuses("cast lull")
    later = with_a_cross_monster().given(spells=game.tamer.spells)
    later("cast lull")
    assert later.screen["temper"] == 0


def test_a_wrong_gesture_wastes_a_casting():
    game = with_a_cross_monster().given(spells={"lull": False})
    game("cast lull")
    game(next(gesture for gesture in game.actions if gesture != LULL.gestures[0]))
    assert (game.screen["temper"], game.tamer.spells, game.tamer.casts) == (2, {"lull": False}, 1)


def test_a_spell_can_be_practised_for_nothing(game):
    game.given(spells={"lull": False})("cast lull", *LULL.gestures)
    assert (game.tamer.spells, game.tamer.casts) == ({"lull": True}, 0)


def somewhere_for(does):
    if does in ("charm", "cheer"):
        (game := Term().at("kitchen", "bram", "dov"))("defensive")
        return game.holding("tell music")
    game = with_a_cross_monster()
    while does in ("mend", "dazzle") and game["state"] == "encounter":
        game.answer_its_mood(rightly=False)
    game(*{"mend": ["strike"], "daylight": ["leave"]}.get(does, []))
    return game.change(lambda turn: turn.tamer.treats.update(kipper=1))


@pytest.mark.parametrize("spell", PACK.spells.values(), ids=lambda spell: spell.id)
def test_every_spell_changes_what_is_on_the_screen_and_works_once_in_an_outing(spell):
    game = somewhere_for(spell.does).given(spells={spell.id: True}, practice={"magic": 99})
    before = game.reply.view
    game(f"cast {spell.name}")
    assert game.reply.view != before
    assert "once in an outing" in game.refuses(f"cast {spell.name}")


def test_a_book_teaches_a_topic_once_and_says_who_loves_it(game):
    book = next(book for book in PACK.books.values() if book.topic == "stars")
    game.given(books={book.id: False})(f"read {book.name}")
    assert game("study").count("loves stars") == 2
    assert (game["skills"]["stars"], game["energy"], game["state"]) == (1, 9, "planning")
    game(f"read {book.id}")
    assert "all that it can teach" in game.refuses("study")
