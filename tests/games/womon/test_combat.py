"""When an encounter goes badly."""

from itertools import pairwise

import pytest

from pentacade.games.womon.wilds import combat, party
from tests.support.womon import Term


def brawl(foe="eelder", *allies):
    game = Term().with_party(*allies).meeting(foe, kipper=5)
    while game["state"] == "encounter":
        game.answer_its_mood(rightly=False)
    return game


def aimed_at(game, member, **fight):
    def aim(turn):
        for field, value in {"target": member, **fight}.items():
            setattr(combat.fight(turn), field, value)

    return game.change(aim)


def wounded(game, **wounds):
    return game.change(lambda turn: turn.outing.wounds.update(wounds))


def test_an_encounter_turns_to_combat_and_combat_returns_to_exploring():
    game = brawl("puddlehen", "slumbear", "moonwyrm")
    assert game["state"] == "combat"
    while game["state"] == "combat":
        game("strike")
    assert (game["state"], game["tamed"]) == ("exploring", 2)
    assert game.tamer.monsters["puddlehen"].flavours


def test_whoever_acts_is_winded_for_a_round_unless_alone():
    game = brawl("eelder", "slumbear")
    game("strike with slumbear")
    assert "winded" in game.refuses("select slumbear")
    game("strike", "strike with slumbear")
    assert brawl()("strike", "strike")


def test_the_blow_that_is_shown_is_the_one_that_lands():
    game = aimed_at(brawl("eelder", "slumbear"), "you")
    shown = game.screen["blow"]
    game("strike")
    assert game.tamer.outing.wounds == {"you": shown}


def test_a_guard_takes_half_of_a_heavy_blow_and_the_foe_loses_its_next():
    game = aimed_at(brawl("eelder", "slumbear"), "slumbear", round=3)
    game("guard with me")
    power = game.referee.pack.rank_of(game.referee.pack.species["eelder"]).power
    assert (game.tamer.outing.wounds, game.screen["blow"]) == ({"you": power}, 0)
    assert "off balance" in game("strike")


def test_each_nature_beats_one_other():
    turn = brawl("eelder", "slumbear").peek()
    member, foe = party.members(turn)["slumbear"], combat.foe(turn)
    strengths = [combat.strength(turn, member._replace(nature=it)) for it in turn.pack.natures]
    assert sorted(strengths) == [member.power, member.power, member.power * 3 // 2]
    assert (
        turn.pack.natures[list(turn.pack.natures)[strengths.index(max(strengths))]].beats
        == foe.nature
    )


@pytest.mark.parametrize("does", ["mend", "stun", "pounce", "rally"])
def test_a_trick_does_more_than_a_strike_and_works_once(does):
    ally = next(it for it in Term().referee.pack.wildlife if it.trick.does == does and it.rank < 6)
    start = aimed_at(wounded(brawl("moonwyrm", ally.id), you=2), ally.id)
    struck, tricked = start.fork(), start.fork()
    struck(f"strike with {ally.name}")
    tricked(f"trick with {ally.name}")
    one, other = struck.tamer.outing, tricked.tamer.outing
    assert {
        "mend": "you" not in other.wounds,
        "stun": ally.id not in other.wounds,
        "pounce": other.fight.fury < one.fight.fury,
        "rally": other.fight.rally > 0,
    }[does]
    tricked.change(lambda turn: turn.outing.wounds.clear())
    assert "once" in aimed_at(tricked, "you", winded="").refuses(f"trick with {ally.name}")


def test_the_music_says_who_is_hurt():
    game = brawl("eelder", "slumbear")
    assert game["music"] == "combat"
    wounded(game, you=10)("select me")
    assert game["music"] == "urgent"
    game("select slumbear")
    assert game["music"] == "foreboding"


def test_going_down_ends_the_expedition_and_costs_half_the_treats():
    game = aimed_at(wounded(brawl(), you=14), "you")
    game("strike")
    assert (game["state"], game["treats"]) == ("expedition-report", {"kipper": 3})


def test_fleeing_always_works_and_takes_an_hour():
    game = brawl()
    game("flee")
    assert (game["state"], game.screen["hours"]) == ("exploring", 3)


def rounds_of_the_bout(count):
    (game := Term().with_party("puddlehen", "thistlepup").on_the_last_day())("continue")
    for _ in range(count):
        yield game
        game.change(lambda turn: turn.outing.wounds.clear())("guard")


def test_the_champion_changes_her_nature_after_each_heavy_blow_and_says_so():
    seen = [(combat.foe(it.peek()).nature, "Now " in it.text) for it in rounds_of_the_bout(10)]
    natures, announced = zip(*seen, strict=True)
    assert natures == (*["fierce"] * 3, *["swift"] * 3, *["stout"] * 3, "fierce")
    assert [round for round, was in enumerate(announced, start=1) if was] == [4, 7, 10]


def test_nobody_is_aimed_at_twice_running():
    targets = [game.screen["target"] for game in rounds_of_the_bout(15)]
    assert all(one != other for one, other in pairwise(targets))
