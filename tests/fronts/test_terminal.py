"""The full-screen front, in a real pseudo-terminal."""

import re
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.support.program import play_json
from tests.support.terminal import Terminal

UP, PAGE_UP, PAGE_DOWN = "\x1b[A", "\x1b[5~", "\x1b[6~"
OPENING = ("Day 100 of rain", "Serve the soup.", "Exits: west", "Stuck? hint")


@pytest.fixture
def game():
    with Terminal("play", "sprq", "--seed", 1) as terminal:
        terminal.shows(*OPENING)
        yield terminal


def commands_played(home):
    with closing(sqlite3.connect(home / "pentacade.db")) as store:
        return [
            line for (line,) in store.execute("SELECT input FROM journal WHERE kind = 'command'")
        ]


def test_a_newcomer_goes_from_the_lobby_to_a_fight_quits_and_resumes():
    with Terminal() as terminal:
        terminal.shows("P E N T A C A D E", "Play SPRQ")
        terminal.type("\r")
        terminal.shows(*OPENING, "HP", "20/20", "Carrying 0/10", "?───@")
        terminal.type("talk\rwest\rattack\r")
        terminal.shows("Entitled pigeon", "2/3", "soup ×2", "@───$")
        terminal.type("quit\r")
        terminal.shows("Continue SPRQ", "New game")
        terminal.type("1")
        terminal.shows("Entitled pigeon", "2/3")
        terminal.type("\x04")
        terminal.shows("Continue SPRQ")
        terminal.type("q")
        assert terminal.exit_status() == 0
        assert terminal.output.rindex(b"\x1b[?1049l") > terminal.output.rindex(b"\x1b[?1049h")


@pytest.mark.parametrize("keys", [b";\x08look\r", b";\x7flook\r\n", "é\x7flook\n".encode()])
def test_backspace_and_any_line_ending_give_the_command_once(game, home, keys):
    game.type(keys)
    game.shows("› look")
    game.type("quit\r")
    assert game.exit_status() == 0
    assert commands_played(home) == ["look", "quit"]


@pytest.mark.parametrize(
    "paste",
    ["\x1b[200~" + "west\n" * 20_000 + "\x1b[201~", "x" * 100_000 + "\r"],
    ids=["marked", "raw"],
)
def test_a_huge_paste_is_refused_and_play_goes_on(game, home, paste):
    game.type(paste)
    game.shows("1,000")
    game.type("inventory\r")
    game.shows("You have $12.")
    assert commands_played(home) == ["inventory"]


def test_tab_completes_and_up_recalls(game, home):
    game.type("x bi\t")
    game.shows("› x big pot")
    game.type("\r")
    game.shows("Great Fire")
    game.type(UP)
    game.until(lambda: "x big pot" in game.screen.display[-1])
    game.type("\rquit\r")
    assert game.exit_status() == 0
    assert commands_played(home) == ["examine big pot", "examine big pot", "quit"]


def test_the_story_scrolls_back_and_a_long_reply_starts_at_its_top(game):
    game.type("west\rquest\r")
    game.shows("› quest", "more: Enter")
    game.type("\r")
    game.shows("The sun")
    game.type(PAGE_UP * 9)
    game.shows("Day 100 of rain")
    game.type(PAGE_DOWN * 9)
    game.shows("The sun")


def test_it_survives_any_resize(game):
    for size in [(80, 90), (20, 5), (0, 0), (1, 1), (80, 24)] * 3 + [(20, 5)]:
        game.resize(*size)
    game.shows("too small")
    game.resize(150, 50)
    game.shows("unexplored", "Kitchen")
    game.resize(50, 16)
    game.shows("HP 20/20, SP 10/10")
    game.resize(80, 24)
    game.type("west\r")
    game.shows("Entitled pigeon", "Carrying 0/10")


def test_a_terminal_that_reports_no_size_is_taken_for_80_by_24():
    with Terminal("play", "sprq", size=(0, 0)) as terminal:
        terminal.shows(*OPENING)
        assert terminal.screen.display[0].startswith(" SPRQ")


@pytest.mark.parametrize(
    ("environment", "has_colour", "is_ascii"),
    [
        ({"NO_COLOR": "1"}, False, False),
        ({"TERM": "vt100"}, False, True),
        ({"LANG": "C"}, True, True),
        ({"COLORFGBG": "0;15", "COLORTERM": "truecolor"}, True, False),
    ],
)
def test_it_is_playable_on_a_modest_terminal(environment, has_colour, is_ascii):
    with Terminal("play", "sprq", **environment) as terminal:
        terminal.shows(*OPENING)
        terminal.type("talk\rwest\rattack\r")
        terminal.shows("Entitled pigeon", "2/3", "Next: ", "@", "$")
        assert bool(re.search(rb"\x1b\[[\d;]*\b[34][0-8][;m]", terminal.output)) == has_colour
        assert terminal.output.isascii() == is_ascii
        if "COLORFGBG" in environment:
            assert terminal.screen.buffer[23][40].bg == "fbf6ec"


def test_keys_move_at_once_and_commands_can_still_be_typed(home):
    with Terminal("play", "mobquest") as terminal:
        terminal.shows("Lord Solitude has banned", "[1]")
        terminal.type("\r")
        terminal.shows("Goal: grow to 16", "0/30", "Legend")
        terminal.type("s\x1b[BDa")
        terminal.shows("Size 3", "4/30")
        terminal.type("zrestart\rhint\r")
        terminal.shows("Try south")
        terminal.type("a")
        terminal.shows("There is a wall to the west.")
        terminal.type("quit\r")
        assert terminal.exit_status() == 0
    played = ["stage", "south", "south", "east", "west", "undo", "restart", "hint", "quit"]
    assert commands_played(home) == played


def test_a_dumb_terminal_gets_plain_lines():
    with Terminal("play", "sprq", TERM="dumb") as terminal:
        terminal.shows("[HP 20/20")
        terminal.type(";\x08west\r")
        terminal.shows("Entitled pigeon")
        assert b"\x1b" not in terminal.output


def test_markup_in_a_name_or_a_chat_line_is_inert():
    markup = "<b>[red]{0}%s```@everyone"
    with Terminal("play", "sprq") as terminal:
        terminal.shows(*OPENING)
        play_json("--player", markup, typed=f"say {markup}\nsay \x1b[2Jboo\n")
        terminal.shows(f"{markup} says,", f'"{markup}"', "dry off")
        assert "boo" not in terminal.text


@pytest.mark.parametrize("front", [[], ["--plain"]])
def test_an_interrupt_or_a_closed_window_ends_the_program_quietly(front, home):
    with Terminal("play", "sprq", *front) as terminal:
        terminal.shows("Stuck?")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.exit_status() in (0, 130)
        assert b"Traceback" not in terminal.output
    with Terminal("play", "sprq", *front) as terminal:
        terminal.shows("Welcome back")
        terminal.hang_up()
        terminal.process.wait(60)
    assert not (home / "pentacade.log").exists()


def test_closing_the_window_takes_leave_of_the_other_players(home):
    def present():
        with closing(sqlite3.connect(home / "pentacade.db")) as connection:
            return connection.execute("SELECT count(*) FROM presence").fetchone()[0]

    with Terminal("play", "sprq") as terminal:
        terminal.shows("Auntie's Kitchen")
        assert present() == 1
        terminal.process.send_signal(signal.SIGHUP)
        assert (terminal.exit_status(), present()) == (0, 0)


def test_quitting_a_run_leaves_its_score_on_the_screen():
    with Terminal("play", "sprq", "--seed", 1) as terminal:
        terminal.shows("Auntie's Kitchen")
        terminal.type("yes setmode randomizer\rwest\r")
        terminal.shows("Ends in")
        terminal.type("quit\r")
        assert terminal.exit_status() == 0
        assert b"plays that city again" in terminal.output


def test_a_hand_of_cards_is_played_by_its_keys():
    with Terminal("play", "womon", "--seed", 1) as terminal:
        for shown, key in (
            ("Arriving", "\r"),
            ("eyebrow", "\r"),
            ("Your name", "2"),
            ("face", "1"),
        ):
            terminal.shows(shown)
            terminal.type(key)
        terminal.shows("Your past")
        terminal.type("1\r1")
        terminal.shows("Your hand, with 3 moves left", "♪ a chatty jig")
