"""What a newcomer would type, and what the notebook and the hints answer."""

import pytest

from pentacade.games.womon.wilds import combat
from tests.support.playing import Playing, shipped
from tests.support.womon import Term

PACK = shipped("womon").pack


def talking():
    (game := Term().at("kitchen", "bram", "dov"))("shadow bram")
    return game.holding("praise cookery", "ask lore")


@pytest.mark.parametrize("line", ["call me Al", "my name is Al", "I am Al"])
def test_a_name_can_be_given_in_other_words(line):
    (game := Playing(shipped("womon")))("continue", "continue", line)
    assert game["name"] == "Al"


@pytest.mark.parametrize(
    ("line", "period", "place"),
    [
        ("go to the library", "evening", "library"),
        ("explore", "morning", "fen"),
        ("go to the wilds", "morning", "fen"),
        ("visit Hal", "evening", "stables"),
        ("talk to Dov", "morning", "market"),
    ],
)
def test_a_day_can_be_planned_by_where_to_go_or_whom_to_see(game, line, period, place):
    game.given(day=8, expected={"stables": ["dov", "hal"], "market": ["dov"]})(line)
    assert game.screen["plan"][period] == place


def test_talking_to_someone_at_the_start_is_to_shadow_them(game):
    game.at("kitchen", "bram", "dov")
    assert "isn't here" in game.refuses("talk to hal")
    game("talk to dov")
    assert (game.screen["with"], game.screen["moves"]) == ("dov", 5)


@pytest.mark.parametrize("line", ["compliment Bram", "talk about food", "praise him about cooking"])
def test_a_card_can_be_played_in_other_words(line):
    (game := talking())(line)
    assert game["bonds"]["bram"] == 5


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("ask Bram about stars", "'ask lore'"),
        ("tease Bram", "'ask lore'"),
        ("give Bram a pretzel", "'deliver'"),
        ("hug Bram", "'confide'"),
    ],
)
def test_what_cannot_be_done_in_company_points_to_what_can(line, advice):
    assert advice in talking().refuses(line)


@pytest.mark.parametrize(
    ("line", "advice"),
    [("talk to it", "'soothe'"), ("pet it", "'hint'"), ("give 3 kippers", "One treat at a time")],
)
def test_what_cannot_be_done_with_a_monster_points_to_what_can(game, line, advice):
    assert advice in game.meeting("eelder", kipper=5).refuses(line)


def test_a_tamed_monster_can_be_petted(game):
    said = game.with_party("thistlepup")("pet thistlepup").lower()
    assert any(line.lower() in said for line in PACK.species["thistlepup"].at_home)


def test_whatever_the_game_names_can_be_looked_at(game):
    tables = (PACK.places, PACK.topics, PACK.kits, PACK.styles, PACK.spells, PACK.treats)
    game.given(books=dict.fromkeys(PACK.books, False))
    for table in (*tables, PACK.manners, PACK.books, PACK.sights, PACK.people):
        for entry in table.values():
            assert entry.name.lower() in game(f"x {entry.name}").lower()
    assert "temper" in game("x scroll")


def test_the_map_says_where_you_are_and_can_go(game):
    lines = game.at("kitchen", "dov")("map").splitlines()
    assert "Kitchen, with Dov" in lines[0]
    assert any("Sallow Fen" in line and "until day 7" in line for line in lines)
    assert "Kitchen (morning)" in game("where is dov")


def test_the_journal_and_the_status_keep_count(game):
    game.given(day=20, partner="dov").knowing("dov", 40).with_party("noonbuck")
    journal = game("quest").splitlines()
    assert "in 8 days" in journal[0]
    assert [line.split()[-1] for line in journal[1:]] == ["1/1", "4/35", "1/4", "1/1", "0/3"]
    assert all(part in game("stats") for part in ("Sam, the clerk", "1 of 20 tamed", "cookery"))


def test_the_planner_points_to_whoever_is_ready_for_more(game):
    game.knowing("hal", 90, heart_from=9).knowing("dov", 12)
    assert [cell.text for cell in game.reply.view.side[-1].rows[0]] == ["Dov", "12", "heart ready"]
    assert "Dov is ready for a heart-to-heart" in game("hint")


def test_the_planners_cards_fit_an_80_column_list_with_the_longest_names(game):
    longest = sorted(PACK.people, key=len)[-4:]
    game.given(day=20, expected=dict.fromkeys(PACK.activities, longest))
    for period in ("morning", "evening", "night"):
        game(period)
        cards = game.reply.view.hand.cards
        parts = ("title", "text", "note")
        widths = [max(len(getattr(card, part)) for card in cards) for part in parts]
        assert sum(widths) + len("1   ") <= 78


def test_a_hint_names_the_best_move_that_is_known_and_gives_away_no_taste():
    game = talking().holding("joke tactics", "ask lore")
    game.change(lambda turn: setattr(turn.outing.talks["bram"], "topic", "tactics"))
    game.change(lambda turn: turn.society.mood.update(bram=0))
    assert "'joke tactics'" in game("hint")
    game.knowing("bram", 0, known={"tactics"})
    assert "'joke tactics'" not in game("hint")


def test_a_hint_names_a_mood_or_a_treat_only_once_it_is_known(game):
    loved = next(it for it in PACK.treats.values() if it.flavour == PACK.species["eelder"].loves)
    game.meeting("eelder", **{loved.id: 3})
    assert "It is " not in game("hint")
    assert loved.name not in game("tame it")

    game.given(practice={"lore": 99})(loved.name)
    assert f"It is {game.screen['mood']}" in game("hint")
    assert loved.name in game("hint")


def test_the_screen_and_the_hint_warn_of_a_knockout(game):
    def corner(turn, wounds):
        combat.fight(turn).target, turn.outing.wounds = "you", {"you": wounds}

    game.with_party("slumbear").on_the_last_day()("continue")
    assert "knock you out" not in game.change(lambda turn: corner(turn, 4)).spoken
    assert "knock you out" in game.change(lambda turn: corner(turn, 5)).spoken
    assert "'guard slumbear'" in game("hint")
