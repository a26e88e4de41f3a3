"""Choosing a mode, and what keeps one apart from another."""

import pytest

from pentacade.engine.context import ARRIVAL
from pentacade.engine.packs.problems import BrokenPack
from pentacade.games.sprq.schema.modes import Hosting
from pentacade.studio.check import check
from tests.support.program import run
from tests.support.sprq import Adventure
from tests.support.walkthroughs import solution

NAMES = {
    "1.5": ("1.5", "sp", "remake"),
    "1.0": ("1.0", "classic", "rq1"),
    "1.1": ("1.1", "patched", "enhanced"),
    "coop": ("coop", "co-op"),
    "randomizer": ("randomizer",),
}


def test_setmode_takes_every_name_and_says_what_it_will_delete(game):
    for mode, names in NAMES.items():
        for name in names:
            before = game["mode"]
            assert "character and your stored items" in game(f"setmode {name.upper()}")
            assert game["mode"] == before
            game("yes")
            assert game["mode"] == mode
    assert "Which mode?" in game.refuses("setmode")
    assert all(mode in game("modes") for mode in NAMES)


@pytest.mark.parametrize("mode", NAMES)
def test_setmode_leaves_nothing_of_the_old_character(game, mode):
    fresh = game.documents.keys()
    game.in_mode(mode).arrange(room="market", inventory={"soup": 2, "hole": 1})
    game("store soup")
    game.arrange(room="lane")("east")
    game.in_mode("1.5")
    assert game.documents.keys() <= {*fresh, ("dice", "player")}
    assert game.timers == {}


def test_another_modes_verbs_give_way_to_a_rooms_name_and_to_shortened_words(village):
    village.edit("rooms.toml", 'name = "Lane"', 'name = "Old Clock Lane"')
    village.edit("rooms.toml", 'name = "Camp"', 'name = "Seed Farm"')
    game = Adventure(village.referee())
    assert check(village.folder()).findings == []
    assert game("ca cart", "seed farm").startswith("Welcome to the wilds")
    assert game.arrange(room="lane")("west", "clock").startswith("Old Clock Lane")


def test_players_of_different_modes_share_nothing(company):
    ann, bo, cy = company.player("Ann", "1.1"), company.player("Bo", "1.1"), company.player("Cy")
    ann("talk", "drop cake", "say hello")
    assert "hello" in bo.news
    assert "Ann  here" in bo("who")
    assert "cake" in bo("look")
    assert "hello" not in cy.news
    assert "Nobody" in cy("who")
    assert "cake" not in cy("look")


def test_a_host_can_have_prices_rise_with_time_up_to_a_limit(company):
    referee = company.referee
    referee.pack = referee.pack.hosted(Hosting(price_rise=10, price_rise_limit=50))
    ann = company.player("Ann")
    assert "for $100," in ann("west", "buy disk")
    company.wait(3 * 86_400)
    assert "up 30%" in ann("shop")
    assert "buy disk" not in ann.actions
    assert "for $50." in ann("sell disk")
    company.wait(300 * 86_400)
    assert "for $150," in ann("buy disk")


def test_a_character_whose_mode_is_edited_away_plays_on(game, village):
    game.in_mode("randomizer")("ride cart")
    village.edit("modes.toml", "run = {", "# run = {")
    game.referee = village.referee()
    game.wake(ARRIVAL)
    assert "seed" not in game.status
    assert "Randomizer" in game.refuses("time")


def test_a_mode_may_be_retitled_and_a_player_is_told_if_it_is_gone(game, village):
    game.in_mode("1.1").referee = village.edit("modes.toml", '"1.1"', '"Gold"').referee()
    game.wake(ARRIVAL)
    assert game["mode"] == "Gold"
    game.referee = village.edit("modes.toml", "patched", "fixed").referee()
    game.wake(ARRIVAL)
    assert "has no mode patched. This is 1.5" in game.text


def test_switches_that_cannot_go_together_are_refused(village):
    village.edit("modes.toml", "party = {", "errands = 2\nparty = {")
    with pytest.raises(BrokenPack, match="'party' can't go with"):
        village.referee()


def test_check_finds_an_errand_that_cannot_be_run(village):
    village.edit("errands.toml", 'room = "camp"', 'room = "bridge"')
    verdict = check(village.folder()).verdict
    assert (verdict.answer, verdict.reason.endswith("in 1.0")) == ("no", True)


def test_check_finds_a_keepsake_with_an_items_name(village):
    village.edit("errands.toml", 'name = "egg"', 'name = "soup"')
    (finding,) = check(village.folder()).findings
    assert "another item or keepsake" in finding.cause


def test_the_solution_of_the_first_release_is_far_longer_than_the_patched_one(scale):
    for seed in range(1, scale(2, 21)):
        assert len(solution("sprq:1.0", seed)) > 2.5 * len(solution("sprq:1.1", seed))


def test_solve_names_the_modes_that_there_are():
    assert "Choose from: 1.5, 1.0" in run("solve", "sprq", "--mode", "2.0").stderr
    assert run("solve", "mobquest", "--mode", "1.0").returncode == 2
