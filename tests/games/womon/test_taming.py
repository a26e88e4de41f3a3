"""Treats, talk and the trail."""

import pytest

from pentacade.games.womon.bots import tactics, trials
from pentacade.games.womon.wilds import appetite, bestiary
from tests.support.playing import shipped
from tests.support.womon import Term

PACK = shipped("womon").pack


def treat_for(species, taste, *, rich=False):
    flavour = getattr(PACK.species[species], taste)
    return next(it.id for it in PACK.treats.values() if (it.flavour, it.rich) == (flavour, rich))


@pytest.mark.parametrize(("turns", "plain", "rich"), [(1, 4, 6), (4, 2.536, 3.56)])
def test_both_formulas_for_a_treats_history(turns, plain, rich):
    assert appetite.history_after(3, turns, 0.8, rich=False) == pytest.approx(plain)
    assert appetite.history_after(3, turns, 0.8, rich=True) == pytest.approx(rich)


@pytest.mark.parametrize(("history", "pull"), [(1, 1), (3, 1.5), (5, 2), (10, 0.5805)])
def test_pull_starts_at_one_peaks_at_five_and_decays(history, pull):
    assert appetite.pull(history) == pytest.approx(pull, abs=0.0001)


def test_pull_multiplies_liking_and_the_appetite_on_show_is_what_happens(game):
    rich = treat_for("tenant", "loves", rich=True)
    game.given(beast=(PACK.species["tenant"].loves, *game.tamer.beast[1:])).meeting(
        "tenant", **{rich: 9}
    )
    gains = []
    for _ in range(4):
        shown, trust = game.screen["appetite"][PACK.treats[rich].name], game.screen["trust"]
        game(f"give {rich}")
        gains.append((shown["pull"], game.screen["trust"] - trust))
    assert gains == [(1, 6), (1.16, 7), (1.84, 11), (0.89, 5)]


def test_each_move_and_each_night_is_a_turn_in_which_history_fades(game):
    plain = treat_for("tenant", "likes")
    game.given(beast=("green", "sour", "sweet")).meeting("tenant", **{(plain := "crab-apple"): 9})

    def history():
        return game.tamer.monsters["tenant"].gifts[plain].history

    game(plain, plain, plain)
    assert history() == 3
    game.answer_its_mood()
    game.given(day=game["day"] + 2)(plain)
    assert history() == 2.536


def test_a_taste_is_hidden_until_it_is_tried_and_then_in_the_bestiary(game):
    hated = treat_for("puddlehen", "hates")
    game.meeting("puddlehen", **{hated: 1})
    assert [it["taste"] for it in game.screen["appetite"].values()] == [None]
    game(f"give {hated}")
    assert (game.screen["temper"], game.screen["trust"]) == (3, 0)
    assert f"hates\xa0{PACK.species['puddlehen'].hates}" in game("bestiary")
    assert "no " in game.refuses(f"give {hated}")


def test_reading_its_mood_calms_it_and_misreading_does_not(game):
    game.meeting("puddlehen").change(lambda turn: turn.tamer.practice.clear())
    assert game.screen["mood"] is None
    game.answer_its_mood(rightly=False)
    assert (game.screen["temper"], game.screen["trust"]) == (2, 0)
    game.answer_its_mood()
    assert (game.screen["temper"], game.screen["trust"]) == (0, 2)


def test_one_that_leaves_keeps_half_its_trust(game):
    game.meeting("eelder").change(lambda turn: setattr(bestiary.page(turn, "eelder"), "trust", 20))
    game("back away")
    assert (game["state"], game.tamer.monsters["eelder"].trust) == ("exploring", 10)


def test_a_tamed_monster_joins_the_party_and_leaves_the_wild(game):
    loved = treat_for("puddlehen", "loves", rich=True)
    game.meeting("puddlehen", **{loved: 3})
    assert "You have tamed the puddlehen" in game(*[f"give {loved}"] * 3)
    assert (game["tamed"], game["state"]) == (1, "exploring")
    assert "puddlehen" in game("party")
    assert "puddlehen" not in [trail["name"] for trail in game.screen["trails"].values()]


def test_every_species_can_be_tamed_and_varying_treats_beats_repeating_the_favourite():
    game = trials.enrolled(PACK, 1)
    varying, repeating = (
        [trials.meetings_to_tame(game, it, feeding)[0] or 99 for it in PACK.wildlife]
        for feeding in (tactics.vary_treats, tactics.repeat_the_favourite)
    )
    assert max(varying) <= trials.MOST_MEETINGS
    assert varying.count(1) > repeating.count(1)


def setting_off(kit, seed=1, wild="meadow"):
    (game := Term(seed).given(day=20, groats=9))(f"morning {wild}", "begin", f"take {kit}")
    return game


def test_exploring_goes_on_until_time_is_up():
    game, hours = setting_off("boots"), []
    assert game["groats"] == 6
    while game["state"] != "expedition-report":
        if game["state"] == "exploring":
            hours.append(game.screen["hours"])
        game(game.actions[0] if game["state"] == "exploring" else "leave")
    assert hours == sorted(set(hours), reverse=True)
    assert (hours[0], game.tamer.outing.hours < 2) == (10, True)


def test_a_lantern_finds_the_rare_one():
    def finds(kit):
        games = (setting_off(kit, seed) for seed in range(6))
        return sum("noonbuck" in [trail.id for trail in it.tamer.outing.trails] for it in games)

    assert (finds("lantern"), finds("satchel") < 3) == (6, True)


def test_a_trail_does_not_name_a_monster_that_the_bestiary_lacks():
    game = setting_off("satchel")
    shown = str(game.reply.view.hand) + str(game.actions) + str(game.status)
    assert not any(species.name in shown for species in PACK.wildlife)


def test_a_wild_is_out_of_bounds_until_its_day_and_kit_must_be_paid_for(game):
    assert "until day 7" in game.refuses("morning sallow fen")
    game.given(day=2, groats=0)("morning meadow", "begin")
    assert "to hire" in game.refuses("take lantern")


def test_talk_alone_wears_thin_until_there_is_a_treat(game):
    game.meeting("balewether", kipper=1).given(practice={"handling": 99})
    earned = []
    for move in ("talk", "talk", "talk", "talk", "give it a kipper", "talk"):
        before = game.screen["trust"]
        game.answer_its_mood() if move == "talk" else game(move)
        earned.append(game.screen["trust"] - before)
    assert earned[0] == earned[5] == 2 * earned[1] > earned[3] == 0


def test_a_treat_keeps_its_key_when_another_runs_out(game):
    def keys():
        return {action.command: action.key for action in game.reply.actions}

    game.meeting("thistlepup", sugar_lump=1, clover=1)
    before = keys()
    game("sugar lump")
    assert keys()["give clover"] == before["give clover"] == "9"
