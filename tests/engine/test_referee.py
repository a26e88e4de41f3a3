from datetime import timedelta

import pytest

from pentacade.engine.nouns import Noun
from pentacade.engine.parser import Memory
from tests.support import tiny
from tests.support.playing import Playing
from tests.support.tiny import GAME, REFEREE


@pytest.fixture
def game():
    return Playing(REFEREE)


def test_a_refusal_halfway_through_a_rule_keeps_nothing_of_it(game):
    game("take knife")
    assert game.refuses("take fuel, knife") == "The knife has gone."
    assert game.status["held"] == ["knife"]


def test_a_document_that_was_only_read_is_not_written(game):
    game("roll")
    assert REFEREE.command(game.seat, "x knife", Memory()).changes.documents == {}


def test_the_journal_gets_the_resolved_command(game):
    game("x blade")
    assert REFEREE.command(game.seat, "pick it up", game.memory).command == "take knife"


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("cellar", "cellar"),
        ("Examine Point", "Examine Point"),
        ("roll", "walk roll"),
        ("take knife", "walk take knife"),
        ("again", "walk again"),
        ("no", "walk no"),
        ("Yes Room", "walk Yes Room"),
    ],
)
def test_a_bare_command_keeps_its_verb_if_it_would_be_misread_without(monkeypatch, name, kept):
    monkeypatch.setattr(tiny, "DOORS", [Noun("door", "door", name, ("way on",))])
    for line in (f"walk {name}", "way on"):
        game = Playing(REFEREE)
        assert REFEREE.command(game.seat, line, Memory()).command == kept
        assert game(line, "again") == "walk / 1 door"


def test_a_confirmation_runs_the_command_only_on_yes(game):
    assert game("reset") == "Really? Type 'yes' or 'no'."
    assert game.actions[:2] == ["yes reset", "no"]
    assert game("yes") == "reset"


@pytest.mark.parametrize("instead", ["no", "n", "roll", "nonsense"])
def test_anything_but_yes_cancels_a_confirmation(game, instead):
    game("reset")
    game.send(instead)
    assert game.refuses("yes") == "There is nothing to say yes to."


def test_a_confirming_button_needs_no_open_question(game):
    assert game("yes reset") == "reset"


def test_again_asks_again(game):
    assert game("reset", "yes", "again").startswith("Really?")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("   ", "Type a command"),
        ("shout " + "x" * 995, "at most 1,000 characters"),
        ("shout \x1b[2J", "control character"),
        ("shout \u202eevil", "control character"),
        ("shout \udcff", "isn't UTF-8"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(game, line, reason):
    assert reason in game.refuses(line)


def test_a_line_at_the_limit_is_accepted(game):
    assert game("shout " + "x" * 994).endswith("x" * 994)


def test_help_is_made_from_the_commands(game):
    assert all(command.verb in game("?") for command in GAME.commands)
    assert game("help x") == "examine: Help on examine.\nYou can also say 'x' and 'look at'."
    assert "Help on smash." in game("help play")
    assert "no help on" in game.refuses("help me")


def test_quit_says_farewell(game):
    assert game.send("quit").farewell


def test_a_timer_wakes_at_its_due_time_unless_cancelled(game):
    game("alarm")
    game.wait(timedelta(hours=1))
    game("alarm", "disarm")
    game.wait(timedelta(hours=1))
    assert game.status["rung"] == ["00:01"]


def test_a_fork_leaves_its_original_alone(game):
    game.fork()("take knife")
    assert game("take knife") == "take / 1 knife"
