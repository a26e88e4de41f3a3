"""Each achievement is earned by the real rules, and not by a near miss."""

import pytest

from pentacade.engine.achievements import Trophies
from pentacade.games.womon.social import pact
from pentacade.games.womon.states import State
from pentacade.games.womon.wilds import bestiary
from tests.support.playing import shipped

PACK = shipped("womon").pack
RARE = [species.id for species in PACK.wildlife if species.rare]


def earned(game):
    return game.peek().document(Trophies, game.player.id).earned


def back_to_dawn(game):
    return game.given(state=State.PLANNING, outing=None, period="morning", energy=10)


def all_but_tame(game, species, short=1):
    trust = PACK.rank_of(PACK.species[species]).trust - short
    return game.change(lambda turn: setattr(bestiary.page(turn, species), "trust", trust))


def tame(game, *species, companion="", spare_moves=5, short=1):
    def set_up(turn):
        turn.outing.companion, turn.outing.encounter.patience = companion, 1 + spare_moves

    for id in species:
        all_but_tame(game.meeting(id), id, short).change(set_up).answer_its_mood()


def followed_home(game, hit):
    tame(game, "puddlehen", short=1 if hit else 9)


def house_on_fire(game, hit):
    game.at("kitchen", "bram")("defensive")
    game.change(lambda turn: setattr(turn.outing.talks["bram"], "warmth", 11 + hit))("listen")


def honest_face(game, hit):
    """The near miss is to be seen at the third."""
    for place in ("kitchen", "fitness", "market"):
        back_to_dawn(game).knowing("dov", 0).at(place, "dov")
        is_to_be_seen = place == "market" and not hit
        for roll in range(100):
            attempt = game.fork().change(lambda turn, n=roll: setattr(turn.dice, "count", 1000 * n))
            attempt("dirty")
            outing = attempt.tamer.outing
            wins = PACK.activities[place].variants[outing.variant].well
            report = attempt("leave")
            if any(line in report for line in wins) and outing.was_caught == is_to_be_seen:
                break
        game.documents = attempt.documents


def whisker(game, hit):
    tame(game, "puddlehen", spare_moves=0 if hit else 1)


def look_no_book(game, hit):
    game.given(spells=dict.fromkeys(PACK.spells, False))
    for spell in list(PACK.spells.values())[: 3 + hit]:
        game(f"cast {spell.name}", *spell.gestures)


def witnesses(game, hit):
    for species, person in zip(RARE, ("dov", "hal", "ines" if hit else "dov"), strict=False):
        tame(game, species, companion=person)


def no_trouble(game, hit):
    game.with_party("thistlepup", "balewether", "kettletoad")
    game.given(treats={"kipper": 4, "sugar-lump": 3})
    for person in ("bram", "jory", "farid", "effie", "hal")[: 4 + hit]:
        back_to_dawn(game).knowing(person, 0, favour="asked").at("kitchen", person)
        game("defensive", "deliver")


def stone(game, hit):
    def nearly_there(turn):
        dearest = sorted(PACK.vows, key=lambda id: -PACK.vows[id].worth)
        pact.current(turn).made = (dearest[: 6 * hit], [])
        pact.current(turn).round = PACK.figures.pact.rounds

    game.knowing("bram", 60, chapters=3).at("kitchen", "bram")("defensive", "pact")
    game.change(nearly_there)("breathe")


def whole_story(game, hit):
    game.knowing("bram", 99, chapters=2 + hit).at("kitchen", "bram")("defensive")
    game.given(state=State.HEART)(game.actions[0])


def seldom_seen(game, hit):
    tame(game, *RARE[:3], RARE[3] if hit else "slumbear")


def tenancy(game, hit):
    game.on_the_last_day()("continue", "flee", "continue")
    all_but_tame(game, "tenant", 1 if hit else 9).answer_its_mood()


def good_company(game, hit):
    for person in list(PACK.people)[: 2 + hit]:
        game.knowing(person, 40)
    game.on_the_last_day()("continue", "flee", "continue", "back away")


def test_there_are_a_dozen():
    assert len(PACK.achievements) == 12


@pytest.mark.parametrize("id", PACK.achievements)
@pytest.mark.parametrize("hit", [True, False], ids=["earned", "missed"])
def test_an_achievement(game, id, hit):
    globals()[id.replace("-", "_")](game, hit)
    assert (id in earned(game)) == hit
