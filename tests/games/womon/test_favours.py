"""What people ask of the player, and who comes on an expedition."""

import pytest

from pentacade.games.womon.documents import Trail
from pentacade.games.womon.wilds import bestiary
from tests.support.playing import shipped
from tests.support.womon import Term

PACK = shipped("womon").pack
everyone = pytest.mark.parametrize("person", PACK.people.values(), ids=lambda it: it.id)


def asked_by(person):
    game = Term().given(day=10, treats={}).knowing(person, 0).at("kitchen", person)
    game("defensive")
    return game


def meet_the_need(game, favour):
    needs, levels = favour.needs, PACK.figures.days.levels
    game.given(practice={topic: levels[level - 1] for topic, level in needs.level.items()})
    game.given(treats=dict(favour.takes)).with_party(*needs.monster)
    for person, bond in needs.bond.items():
        game.knowing(person, bond)


@everyone
def test_everyone_asks_a_favour_which_is_done_once_and_takes_no_move(person):
    game = asked_by(person.id)
    assert person.favour.ask in game.text
    assert person.favour.goal in game("journal")
    assert person.favour.goal in game.refuses("deliver")

    meet_the_need(game, person.favour)
    assert "deliver" in game.actions
    assert person.favour.thanks in game("deliver")
    assert (game["bonds"][person.id], game.screen["moves"]) == (8, 3)
    assert not game["treats"].keys() & person.favour.takes.keys()
    assert person.favour.goal not in game("journal")
    assert "isn't waiting" in game.refuses("deliver")


def test_nobody_asks_a_favour_too_early_of_a_stranger_or_while_cross():
    games = (
        Term().knowing("hal", 0),
        Term().given(day=10),
        Term().given(day=10).knowing("hal", -1),
    )
    for game in games:
        game.at("kitchen", "hal")("defensive")
        assert game.tamer.ties["hal"].favour == "unasked"


def test_a_favour_that_is_nearly_met_takes_nothing():
    game = asked_by("hal").given(treats={"sugar-lump": 2})
    assert "Not yet" in game.refuses("deliver")


def packing(*friends):
    game = Term().given(day=2)
    for friend in friends:
        game.knowing(friend, 12)
    game("morning meadow", "begin")
    return game


def out_with(person):
    game = Term().knowing(person, 12).meeting("eelder")
    return game.change(lambda turn: setattr(turn.outing, "companion", person))


def test_one_classmate_who_likes_you_will_come_and_then_not_for_some_days():
    game = packing("gudrun", "dov").knowing("hal", 11)
    assert [it for it in game.actions if "invite" in it] == ["invite Dov", "invite Gudrun"]
    assert "below a bond of 12" in game.refuses("invite hal")
    assert "Gudrun:" in game("invite gudrun")
    assert "a crowd" in game.refuses("invite dov")

    game("take satchel", "home", "continue", "defensive", "leave", "continue", "continue", "begin")
    assert "until day 6" in game.refuses("invite gudrun")


def test_a_knack_adds_to_the_kit():
    (game := packing("gudrun"))("invite gudrun", "take boots")
    assert game.screen["hours"] == 8 + 2 + 2


def test_each_classmate_has_a_knack_of_their_own():
    def in_the_field(person):
        game = packing(*PACK.people)
        game(*[f"invite {person}"] * bool(person), "take satchel")
        trails = game.tamer.outing.trails
        found = {"hours": game.screen["hours"], "treats": game["treats"]}
        found["rare"] = "noonbuck" in [trail.id for trail in trails]

        game.change(lambda turn: setattr(turn.outing, "trails", [Trail("monster", "eelder", 1)]))
        game("go left")
        found |= {key: game.screen[key] for key in ("moves", "limit", "talk", "mood")}
        found["tastes"] = game.tamer.monsters["eelder"].flavours

        game.change(lambda turn: setattr(bestiary.page(turn, "eelder"), "trust", 39))
        (left := game.fork())("back away")
        game.answer_its_mood()
        return found | {"kept": left.tamer.monsters["eelder"].trust, "groats": game["groats"]}

    alone = in_the_field("")
    gains = {
        person: [key for key, it in in_the_field(person).items() if it != alone[key]]
        for person in PACK.people
    }
    assert gains == {
        "agnes": ["kept"], "bram": ["treats"], "cleo": ["talk"], "dov": ["rare"],
        "effie": ["mood"], "farid": ["groats"], "gudrun": ["hours"], "hal": ["limit"],
        "ines": ["tastes"], "jory": ["moves"],
    }  # fmt: skip


def test_a_companion_has_something_to_say_and_warms_to_you_for_a_taming():
    game = out_with("dov").change(lambda turn: setattr(bestiary.page(turn, "eelder"), "trust", 39))
    cross = game.fork()
    assert "Dov:" in game.answer_its_mood()
    assert game["bonds"]["dov"] == 15

    while cross["state"] == "encounter":
        said = cross.answer_its_mood(rightly=False)
    assert any(line in said for line in PACK.people["dov"].companion.trouble)
