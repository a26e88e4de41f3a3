"""Back pay, and the cues that it earns."""

import pytest

from pentacade.engine.context import ARRIVAL


def test_wages_are_mentioned_listed_and_paid_once(game):
    assert "nobody on the payroll" in game.refuses("pay")
    game.given(flags={"gaffer", "lugs"}, floyds=500)
    assert "Wages: 1,200 Floyds still to" in game("journal")
    assert "in the van" in game.refuses("pay gaffer")
    game("van")
    assert [it for it in game.actions if it.startswith("pay")] == ["pay Gaffer"]
    assert "owed 800 Floyds, and you have 500" in game.refuses("pay lugs")
    assert "clipboard" in game("pay maureen")
    assert (game["floyds"], game["paid"]) == (100, ["Gaffer"])
    assert "owe Gaffer nothing" in game.refuses("pay gaffer")
    assert "paid" in game("pay")
    assert "800 F" in game.text


@pytest.mark.parametrize("first", [("gaffer", "lugs"), ("lugs", "gaffer")])
def test_a_paid_roadie_takes_one_cue_a_fight_on_top_of_the_usual_one(duel, first):
    game = duel(flags={"gaffer", "lugs", "spots"}, paid={"gaffer"})
    game(*(f"cue {roadie}" for roadie in first))
    assert "Gaffer takes one cue" in game.refuses("cue gaffer")
    assert "The crew take one cue" in game.refuses("cue spots")
    assert not any(it.startswith("cue") for it in game.actions)
    game("flee", "east", "cue gaffer")


def test_a_roadie_with_a_new_id_stays_paid(game, garage):
    game.given(flags={"lugs"}, paid={"lugs"})
    garage.edit("moves.toml", "[roadies.lugs]", "[roadies.muscle]")
    garage.change("[deeds]", '[renamed]\nroadies = { lugs = "muscle" }\n\n[deeds]')
    game.referee = garage.referee()
    game.wake(ARRIVAL)
    assert game["paid"] == ["Lugs"]
