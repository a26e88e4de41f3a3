"""The full-screen front's drawing, which needs no terminal."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade import games
from pentacade.engine.view import Span, Table, Tile, TileGrid
from pentacade.fronts.terminal.abilities import Abilities
from pentacade.fronts.terminal.blocks import Painter
from pentacade.fronts.terminal.canvas import length, wrap
from pentacade.fronts.terminal.controls import SMALLEST
from pentacade.fronts.terminal.lobby_screen import LobbyScreen
from pentacade.fronts.terminal.play_screen import PlayScreen
from pentacade.fronts.terminal.tiles import TileSet
from pentacade.host.lobby import Choice
from tests.support.playing import Playing, shipped
from tests.support.walkthroughs import solution

SIZES = [
    (SMALLEST[0], SMALLEST[1] - 1),
    (69, 19),
    (70, 11),
    (80, 23),
    (80, 89),
    (120, 35),
    (250, 70),
]


def plain(lines):
    return "\n".join("".join(text for _, text in line) for line in lines)


@given(st.lists(st.text("ab 루🐎", max_size=30)), st.integers(4, 30))
def test_wrapping_keeps_every_letter_within_the_width(texts, columns):
    lines = wrap([("", text) for text in texts], columns, hang=2)
    assert all(length(line) <= columns for line in lines)
    assert "".join(plain(lines).split()) == "".join("".join(texts).split())


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("game_id", games.GAME_IDS)
def test_every_screen_of_a_whole_game_fills_its_window_exactly(game_id, pictures, scale):
    referee = shipped(game_id)
    game = Playing(referee, 1)
    screen = PlayScreen(
        "SPRQ", Painter.for_pack(referee.pack, Abilities(unicode=pictures)), game.reply
    )
    for number, command in enumerate(solution(game_id, 1)):
        screen.show(game.send(command), command)
        if number % scale(9, 1) == 0:
            extra = ("map", "look", "help", "inventory")[number % 4]
            screen.show(game.fork().send(extra), extra)
            columns, rows = SIZES[number % len(SIZES)]
            assert [length(line) for line in screen.draw(columns, rows)] == [columns] * rows


@pytest.mark.parametrize(("columns", "rows"), SIZES)
def test_the_lobby_fits_any_window(columns, rows):
    choices = [
        Choice("Play SPRQ", "It saves.", game, games.poster(game)) for game in games.GAME_IDS
    ]
    lines = LobbyScreen("루시퍼", choices, pictures=True).draw(columns, rows)
    assert len(lines) == rows
    assert max(map(length, lines)) == columns
    assert "Play SPRQ" in plain(lines)


@pytest.mark.parametrize(("columns", "rows"), SIZES)
def test_a_long_lobby_scrolls_to_keep_the_choice_in_sight(columns, rows, scale):
    poster = games.poster("sprq")
    choices = [Choice(f"Play {n}: {'루' * n}", "", f"sprq.{n}", poster) for n in range(30)]
    screen = LobbyScreen("Ann", choices, pictures=True)
    for screen.index in scale((0, 14, 29), range(30)):
        lines = screen.draw(columns, rows)
        assert (len(lines), max(map(length, lines))) == (rows, columns)
        shown = plain(lines)
        assert re.search(f"▸ . +Play {screen.index}:", shown)
        hidden = sum(map(int, re.findall(r"(\d+) more", shown)))
        assert shown.count("Play ") + hidden == 30


def test_a_long_answer_takes_the_boards_place_until_the_next_move():
    game = Playing(shipped("mobquest"))
    painter = Painter.for_pack(game.referee.pack, Abilities())
    screen = PlayScreen("Mob Quest", painter, game.send("stage 1"))

    def after(command):
        screen.show(game.send(command), command)
        return plain(screen.draw(80, 23))

    board = after("save").splitlines()[1:8]
    assert after("achievements").count("☆") >= 8
    assert after("save").splitlines()[1:8] == board


def test_a_long_answer_takes_the_hands_place_and_enter_never_plays_a_hidden_card():
    game = Playing(shipped("womon"))
    for command in solution("womon", 1):
        if game.send(command).view.status["state"] == "planning":
            break
    screen = PlayScreen("WoMon", Painter.for_pack(game.referee.pack, Abilities()), game.reply)
    hand = screen.draw(80, 23)[-6:]
    screen.show(game.send("help"), "help")
    assert "This morning" not in plain(screen.draw(80, 23))
    while screen.draw(80, 23)[-6:] != hand:
        assert screen.read_on()
    assert not screen.read_on()


def test_the_finish_of_a_race_is_read_from_its_first_line():
    game = Playing(shipped("turkey"))
    painter = Painter.for_pack(game.referee.pack, Abilities())
    screen = PlayScreen("Turkey Races", painter, game.send("queue"))
    while due := game.reply.view.changes_at:
        screen.show(game.wait(due - game.now), is_news=True)
    shown = plain(screen.draw(80, 23))
    assert game.text[:40] in shown
    assert "more: Enter" in shown


def test_the_lobby_shows_a_star_for_each_achievement():
    choice = Choice("Continue SPRQ", "Downtown", "sprq", games.poster("sprq"), slot=1, earned=3)
    shown = plain(LobbyScreen("Ann", [choice], pictures=True).draw(80, 24))
    assert "★★★☆☆☆☆☆☆☆☆☆ 3 of 12 achievements" in shown


def test_no_suggestion_gives_a_secret_away():
    referee = shipped("sprq")
    game = Playing(referee, 1)
    secrets = 0
    for command in solution("sprq", 1):
        screen = PlayScreen("SPRQ", Painter({}, None, None), game.send(command))
        for secret in (action for action in game.reply.actions if action.secret):
            secrets += 1
            assert secret.command not in plain(screen.draw(200, 50)[-1:])
    assert secrets


def test_columns_line_up_round_wide_text():
    rows = [(Span(name, "player"), Span("|")) for name in ("루시퍼", "🐎", "e\u0301", "Ann")]
    assert {length(line) for line in Painter({}, None, None).draw(Table("Best", rows), 40)[1:]} == {
        9
    }


@pytest.mark.parametrize(("columns", "rows"), [(4, 2), (3, 2), (4, 1), (3, 1)])
def test_a_tile_never_shows_part_of_a_figure(columns, rows):
    grid = TileGrid([[Tile("ground", "foe", label="Ogre", badge="3600", note="KO-80")]])
    shown = plain(TileSet({}, {}, colour=False).draw(grid, columns, rows, ()))
    assert set(re.findall(r"\d+", shown)) <= {"3600", "80"}
