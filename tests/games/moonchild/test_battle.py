"""Moves, statuses, cues, bosses' ways, and how a fight ends."""

import pytest

from pentacade.games.moonchild.battle.fight import Fight
from tests.support.moonchild import Tour

SURE = {"acc": 100_000, "atk": 20}
"""He can still miss, one time in 36."""
CREW = {"gaffer", "lugs", "spots", "one-two", "capo"}


def loss(game, *commands):
    """On the same dice as any other call."""
    (fork := game.fork())(*commands)
    return game["hp"] - fork["hp"]


def test_a_move_costs_mp_by_level_and_an_attack_earns_some(duel):
    game = duel(level=10)
    game("power chord")
    assert game["mp"] == 250 - 60
    game("attack")
    assert game["mp"] == 250 - 60 + 20
    assert "takes 60 MP, and you have 59" in game.given(mp=59).refuses("Power Chord")


@pytest.mark.parametrize(
    "line", ["atack", "north", "take tea", "use tea", "long solo", "raise atk"]
)
def test_a_mistake_in_a_fight_costs_no_turn(duel, line):
    assert duel(inventory={"tea": 1}, worn={}).refuses(line)


@pytest.mark.parametrize("line", ["a", "hit him", "kick neighbour", "play", "play power chord"])
def test_there_are_many_ways_to_say_attack(duel, line):
    game = duel(stats=SURE)
    game(line)
    assert game["foe"]["hp"] < game["foe"]["max_hp"]


def test_a_foe_shows_what_it_will_do_and_a_block_keeps_most_of_it_off(duel):
    game = duel(moan='power = 500, tell = "He inhales.", inflicts = "muted"')
    assert "He inhales. (about" in game.text
    assert abs(loss(game, "wait") - game["foe"]["next"]["damage"]) <= 3
    assert loss(game, "block") == loss(game, "wait") // 5
    game("block")
    assert game["foe"]["your_statuses"] == []


def test_a_status_lasts_its_rounds_and_can_be_cured(duel):
    game = duel(
        boss='plan = ["moan", "doze", "doze", "doze"]\nmoves.doze = { hits = 0, text = "Zz." }',
        moan='inflicts = "muted"',
        inventory={"lozenge": 1},
        worn={},
    )
    game("wait")
    assert "no longer muted" in game.fork()("use lozenge")
    for _ in range(2):
        assert "muted" in game.refuses("power chord")
        game("attack")
    game("power chord")


def test_statuses_change_the_strike(duel):
    game = duel(
        stats=SURE, flags={"learned-blue-note", "learned-death-growl", "learned-four-on-the-floor"}
    )
    attack = game.referee.pack.attack

    def after(command):
        (fork := game.fork())(command)
        return Fight(fork.peek())

    before = Fight(game.peek())
    assert (
        after("crank it").teds_strike(attack).atkbns == before.teds_strike(attack).atkbns * 3 // 2
    )
    assert after("death growl").teds_strike(attack).defence == 0
    assert after("blue note").threat < before.threat * 0.72
    assert after("four on the floor").threat == before.threat * 67 // 100
    assert "is ringing" in game("feedback", "block")


def test_only_a_slow_move_can_be_interrupted(duel, garage):
    game = duel(moan='slow = true, foiled = "He forgets."', stats=SURE)
    assert "He forgets." in game.fork()("pick slide")
    assert "He moans." in game.fork()("attack")
    game.referee = garage.change("slow = true", "slow = false").referee()
    assert "He moans." in game("pick slide")


def test_enough_damage_breaks_a_move(duel):
    game = duel(
        "hp = 100",
        'hits = 0, heals = 50, broken_by = 12, foiled = "Jogged."',
        stats=SURE | {"mojo": 20},
    )
    assert "it regains" in game.fork()("attack")
    assert "Jogged." in game("power chord")


def test_a_gamble_goes_by_luk(duel):
    game = duel(moan='gamble = 1, foiled = "Backfire."')
    assert not any("Backfire." in game("block") for _ in range(20))
    game.given(14, stats={"luk": 8})
    assert game["foe"]["next"]["backfire"] == 50
    assert 10 <= sum("Backfire." in game("block") for _ in range(40)) <= 30


def test_a_groove_builds_with_each_hit_and_a_miss_breaks_it(duel):
    groove = 'groove = { start = 20, step = 40, most = 140, stings = 10, stumble = "Oops." }'
    game, grooves = duel(f"hp = 2000\n{groove}", "hits = 0"), []
    while "Oops. (-105 HP)" not in game("attack") or len(grooves) < 4:
        grooves = [*grooves, Fight(game.peek()).groove] if "Oops" not in game.text else []
        game.given(14)
    assert grooves[:4] == [60, 100, 140, 140]
    assert Fight(game.peek()).groove == 20


def test_a_boss_can_drown_out_muscle_or_even_out_stats(duel):
    game = duel("drowns = 50\nevens_out = 10", stats={"atk": 40, "mojo": 40}, worn={})
    fight = Fight(game.peek())
    assert fight.ted_stats == {"atk": 10, "def": 0, "mojo": 10, "luk": 0, "acc": 0}
    assert (
        fight.teds_strike(game.referee.pack.moves["power-chord"]).atkbns
        == (5 * 115 + 15 * 130) // 100
    )


def test_a_boss_builds_up_and_changes_its_plan_at_half_hp(duel):
    half = 'second_half = { text = "Right.", plan = "shout" }\nmoves.shout = { text = "OI." }'
    game = duel(f'builds = 10\nplan = "moan"\n{half}', stats={"atk": 60})
    threat = game["foe"]["next"]["damage"]
    game("block")
    assert game["foe"]["next"]["damage"] > threat
    while 2 * game["foe"]["hp"] > game["foe"]["max_hp"]:
        assert game["foe"]["next"]["name"] == "moan"
        game("attack")
    assert "Right." in game.text
    assert game["foe"]["next"]["name"] == "shout"


def test_a_cue_takes_no_turn_and_comes_once_a_fight(duel):
    game = duel(flags=CREW, hp=500, mp=0)
    assert loss(game, "cue gaffer") == -262
    assert loss(game, "cue lugs", "attack") == 0 < loss(game, "cue lugs", "attack", "attack")
    assert loss(game, "cue spots", "attack") == 0 < loss(game, "cue spots", "attack", "attack")
    assert "amped" in game.fork()("cue ingrid")
    game("cue one-two")
    assert (game["mp"], game["hp"]) == (175, 500)
    assert "one cue a fight" in game.refuses("cue gaffer")


def test_a_stage_dive_never_takes_the_last_hp(duel):
    game = duel(moan="hits = 0", hp=5, flags={"learned-stage-dive"})
    game("stage dive")
    assert (game["hp"], game["in_battle"]) == (1, True)


def test_defeat_wakes_ted_in_the_van_with_fewer_floyds_and_every_item(duel):
    game = duel(floyds=1000, inventory={"key": 1, "tea": 2}, worn={})
    assert "Try harder." in game.fight_it_out("wait")
    assert (game["room"], game["floyds"], game["hp"]) == ("The Van", 800, game["max_hp"])
    assert game["inventory"] == {"key": 1, "tea": 2}
    assert "You face the neighbour again" in game("out", "east")
    assert game["foe"]["hp"] == game["foe"]["max_hp"]


def test_a_boss_always_lets_ted_go(duel):
    game = duel()
    game("flee")
    assert (game["room"], game["in_battle"]) == ("The Street", False)
    assert "(boss)" in game.text


def test_luk_helps_with_escapes_and_drops(game):
    def tally(luk, command, sign):
        game.given(14, stats={"luk": luk, "atk": 999})
        found = 0
        for _ in range(40):
            game.given(14, inventory={}, worn={})("jam", command)
            found += sign in game.text
            game.fight_it_out()
        return found

    assert tally(0, "flee", "goodnight") < 33 < tally(20, "flee", "goodnight")
    assert tally(0, "attack", "You get: tea") < 18 < tally(40, "attack", "You get: tea")


def test_a_foe_waits_in_a_room_only_once(game):
    assert "A dummy!" in game.given(5, stats=SURE)("east")
    assert "Green." in game.fight_it_out()
    assert "A dummy!" not in game("west", "east")


def test_a_foe_is_introduced_before_it_is_said_to_be_back(garage):
    garage.change('meeting = "A dummy!"', 'meeting = ["A dummy!", "It is back."]')
    for turns in (0, 1):
        game = Tour(garage.referee()).given(14, room="drive", stats={"atk": 999}, turns=turns)
        assert "A dummy!" in game("jam")
        game.fight_it_out()
        assert "It is back." in game.given(turns=1)("jam")


@pytest.mark.parametrize("moan", ["power = 100", 'tell = "He inhales."'])
def test_looking_at_a_foe_tells_its_next_move_once(duel, moan):
    (game := duel(moan=moan))("look")
    assert game.spoken.count("(about ") == 1


def test_a_defeat_points_to_what_ted_has_neglected(game):
    game.given(2, hp=1)("jam")
    assert "points to 'raise'" in game.fight_it_out("wait")
    assert "the cigar-box guitar is 120 Floyds, at The Garage" in game.text
    game.given(floyds=999)("raise evenly", "out", "north", "buy cigar-box guitar", "buy hat", "jam")
    assert game.fight_it_out("wait").endswith("the poorer.")
