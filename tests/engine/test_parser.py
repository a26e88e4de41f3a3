import pytest

from pentacade.engine.nouns import Noun
from tests.support import tiny
from tests.support.playing import Playing
from tests.support.tiny import REFEREE


@pytest.fixture
def game():
    return Playing(REFEREE)


@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("examine knife", "examine / 1 knife"),
        ("  EXAMINE \t the   Knife!  ", "examine / 1 knife"),
        ("x blade", "examine / 1 knife"),
        ("look at a knife please", "examine / 1 knife"),
        ("exa kni", "examine / 1 knife"),
        ("x creme pot", "examine / 1 pot"),
        ("x fuel", "examine / 1 fuel"),
        ("x cell light", "examine / 1 lamp"),
        ("pick up the knife", "take / 1 knife"),
        ("pick the knife up", "take / 1 knife"),
        ("take 3 fuel cells", "take / 3 fuel"),
        ("take fuel cell 3", "take / 3 fuel"),
        ("take two blades", "take / 2 knife"),
        ("take all fuel", "take / all fuel"),
        ("take fuel, 2 light and knife", "take / 1 fuel / 2 lamp / 1 knife"),
        ("take all", "take / all fuel / all lamp / all knife / all pot / all jam"),
        ("put knife in fuel", "put / 1 knife / fuel"),
        ("put pot of jam on toast on knife", "put / 1 jam / knife"),
        ("pantry", "walk / 1 pantry"),
        ("pan", "walk / 1 pantry"),
        ("examine point", "walk / 1 point"),
    ],
)
def test_a_line_is_understood(game, line, understood):
    assert game(line) == understood


def test_which_one_takes_the_next_line_as_its_answer(game):
    assert game.refuses("x cell") == "Which one: 'fuel cell' or 'light cell'?"
    assert game("light") == "examine / 1 lamp"


def test_an_answer_goes_back_into_the_middle_of_its_command(game):
    game.refuses("take knife, 2 cell, creme")
    assert game("the fuel one") == "take / 1 knife / 2 fuel / 1 pot"


def test_any_other_command_cancels_a_question(game):
    game.refuses("x cell")
    game("roll")
    assert "don't understand" in game.refuses("light")


@pytest.mark.parametrize(
    ("name", "nickname", "line", "is_an_answer"),
    [("roll", "bun", "roll", True), ("bun", "roll", "roll", False), ("bun", "put", "put", True)],
)
def test_an_action_on_offer_answers_a_question_only_if_the_question_named_it(
    monkeypatch, name, nickname, line, is_an_answer
):
    monkeypatch.setattr(tiny, "THINGS", [Noun("thing", "bread", name, (nickname,))])
    (game := Playing(REFEREE)).refuses("examine")
    assert (game(line) == "examine / 1 bread") == is_an_answer
    assert len(game["rolls"]) == (not is_an_answer)


def test_a_bare_verb_asks_for_what_is_missing(game):
    assert game.refuses("put").startswith("Which thing? You could say 'fuel cell'")
    assert game.refuses("knife") == "Which thing?"
    assert game("fuel") == "put / 1 knife / fuel"


def test_it_is_the_last_thing_named(game):
    assert "not sure what" in game.refuses("take it")
    assert game("x knife", "roll", "pantry", "pick it up") == "take / 1 knife"


def test_again_repeats_the_last_accepted_command(game):
    assert game.refuses("again") == "There is nothing to repeat yet."
    game("x knife")
    game.refuses("xyzzy")
    assert game("g", "again") == "examine / 1 knife"


@pytest.mark.parametrize(
    ("line", "meant"), [("exmaine knife", "examine"), ("x knfie", "knife"), ("pantyr", "pantry")]
)
def test_a_slip_gets_a_suggestion_and_does_nothing(game, line, meant):
    assert f"Did you mean '{meant}'?" in game.refuses(line)


@pytest.mark.parametrize("line", ["sma knife", "smash kni", "smash light", "smash all"])
def test_a_destructive_command_is_never_guessed(game, line):
    game.refuses(line)
    assert game("smash knife") == "smash / 1 knife"


def test_a_whole_name_is_not_taken_for_part_of_another(game):
    assert game.refuses("spend cell").startswith('No "cell" here.')


def test_a_secret_works_when_typed_whole_and_is_never_shown(game):
    assert "ruby" not in game.refuses("x rub") + game.refuses("x rubu") + game.refuses("x")
    assert not game.referee.complete(game.seat, "take ru")
    assert game("x ruby") == "examine / 1 ruby"


@pytest.mark.parametrize("count", ["0", "-1", "\u22121"])
def test_a_count_must_be_positive(game, count):
    assert game.refuses(f"take {count} knife") == "The number must be 1 or more."


def test_free_text_is_kept_as_typed(game):
    assert game("please SHOUT  The `end`, {0} %s") == "Heard by 0: The `end`, {0} %s"


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("r", ["reset", "roll"]),
        ("pa", ["pantry"]),
        ("take f", ["take fuel cell"]),
        ("x cell", ["x fuel cell", "x light cell"]),
        ("put knife on li", ["put knife on light cell"]),
    ],
)
def test_completion_offers_a_verb_and_then_its_nouns(game, line, offered):
    assert game.referee.complete(game.seat, line) == offered
