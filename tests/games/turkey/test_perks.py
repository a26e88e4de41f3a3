"""Each perk's own effect."""

from itertools import pairwise

from tests.support.turkey import (
    ALWAYS,
    NEVER_ENDING,
    bird,
    calm,
    happenings,
    house_race,
    only_at,
    poses,
    race,
    shipped_pack,
    speeds,
    tally,
)

LEVELS = shipped_pack().figures.levels
FLYERS = {"take_off": only_at(10, ALWAYS), "flight_updates": NEVER_ENDING}
"""A bird with 10 in flight is in the air from start to finish."""


def test_a_sore_loser_caws_on_falling_to_last_and_the_others_slow_down_or_tumble():
    slowing = {"acceleration": 10, "speed": 1}
    run, quiet = (race(calm(), bird(*perks, **slowing)) for perks in (["sore-loser"], []))
    number, _ = happenings(run, "caw", 0)[0]
    assert run.at(number - 2).racing[-1] != 0 == run.at(number - 1).racing[-1]
    assert speeds(run)[number] == speeds(quiet)[number]
    assert all(speeds(run, lane)[number] < speeds(quiet, lane)[number] for lane in range(1, 5))
    others = [race(calm(), bird("sore-loser", **slowing), seed=seed) for seed in range(10)]
    after = [each.at(happenings(each, "caw")[0][0]).birds[1] for each in others]
    assert {it.pose for it in after} == {"running", "tumbling"}
    assert max(it.speed for it in after) < LEVELS.ground_speed[4]


def test_a_sore_loser_caws_at_each_fall_to_last_after_a_cooldown():
    cooldown = shipped_pack().perks["sore-loser"].does.caw.cooldown_updates
    told, held_back = 0, 0
    for seed in range(15):
        run = race(calm("take_off", "run_updates"), bird("sore-loser"), seed=seed)
        falls = [
            b.number for a, b in pairwise(run.updates[:-1]) if a.racing[-1] != 0 == b.racing[-1]
        ]
        due = []
        for fall in falls:
            if not due or fall + 1 - due[-1] >= cooldown:
                due.append(fall + 1)
        assert [number for number, _ in happenings(run, "caw")] == due
        told, held_back = max(told, len(due)), held_back + len(falls) - len(due)
    assert told > 1
    assert held_back


def test_last_place_counts_only_those_still_racing():
    pack = calm(distraction=only_at(1, ALWAYS), wander=ALWAYS)
    run = race(pack, bird("sore-loser", acceleration=10, speed=1), bird(focus=1))
    number, _ = happenings(run, "caw")[0]
    assert run.at(number - 1).order[-2:] == (0, 1)


def test_in_it_to_win_it_doubles_both_top_speeds_for_updates_109_to_120():
    pack = calm(acceleration=100_00, **FLYERS)
    run = race(pack, bird("in-it-to-win-it"), bird("in-it-to-win-it", flight=10))
    for lane, top in enumerate((LEVELS.ground_speed[4], LEVELS.air_speed[4])):
        assert speeds(run, lane)[1:] == [top] * 108 + [2 * top] * 12
    assert [number for number, _ in happenings(run, "sprint")] == [109, 109]
    assert speeds(run, 2)[120] == LEVELS.ground_speed[4]


def test_a_ninja_sends_its_wolf_to_the_leader():
    run = race(calm(wolf=ALWAYS, dodge=ALWAYS, dodge_speed=ALWAYS), bird("ninja"), bird(speed=10))
    late = [(at, it) for at, it in happenings(run, "redirect") if at > 20]
    assert {(it.bird, it.other, run.at(at).chased) for at, it in late} == {(0, 1, 1)}
    assert not happenings(run, "dodged", 0)


def test_a_leading_ninja_sends_its_wolf_to_second_place():
    pack = calm(wolf=ALWAYS, dodge=ALWAYS, dodge_speed=ALWAYS)
    run = race(pack, bird("ninja", speed=10), bird(), bird(speed=8))
    assert {it.other for at, it in happenings(run, "redirect") if at > 20} == {2}


def test_a_redirected_wolf_cannot_be_redirected_again():
    run = race(calm(wolf=ALWAYS, dodge=0), *[bird("ninja")] * 5)
    sent_to = [it.other for _, it in happenings(run, "redirect")]
    eaten = [it.bird for _, it in happenings(run, "eaten")]
    assert sent_to == eaten[:4]
    assert len(eaten) == 5  # The last has nobody to send its wolf to.


def test_a_redirected_wolf_reaches_a_flyer():
    run = race(calm(wolf=ALWAYS, dodge=0, **FLYERS), bird(flight=10), *[bird("ninja")] * 4)
    number, eaten = happenings(run, "eaten")[0]
    assert (eaten.bird, poses(run)[number - 1]) == (0, "flying")


def test_dive_bomb_attacks_while_flying_other_flyers_too():
    pack = calm(attack=only_at(10, ALWAYS), **FLYERS)
    diver = {"flight": 10, "intelligence": 10}
    run = race(pack, bird("dive-bomb", **diver), bird(flight=10))
    number, dive = happenings(run, "dive")[0]
    assert poses(run, dive.other)[number - 1 : number + 1] == ["flying", "tumbling"]
    assert poses(run)[number] == "flying"
    assert "tumbling" not in poses(race(pack, bird(**diver), bird(flight=10)), 1)


def test_dive_bomb_attacks_runners_from_the_air():
    pack = calm(attack=only_at(10, ALWAYS), truce_updates=0, **FLYERS)
    run = race(pack, bird("dive-bomb", flight=10, intelligence=10))
    number, dive = happenings(run, "dive")[1]
    assert poses(run, dive.other)[number - 1 : number + 1] == ["running", "tumbling"]


def test_a_tailgater_close_behind_another_bird_does_not_stop_to_rest():
    pack = calm(run_updates=only_at(1, 8_00, otherwise=NEVER_ENDING))
    run = race(pack, bird("tailgater", endurance=1, acceleration=4))
    assert happenings(run, "draft", 0)
    assert "resting" not in poses(run)
    assert "resting" in poses(race(pack, bird(endurance=1, acceleration=4)))


def test_a_tailgater_tires_when_it_leads_or_is_far_behind():
    pack = calm(run_updates=only_at(1, 80_00, otherwise=NEVER_ENDING))
    for speed in (1, 10):
        run = race(pack, bird("tailgater", endurance=1, speed=speed))
        assert happenings(run, "tired", 0)
        assert not happenings(run, "draft")


def test_ruffled_feathers_makes_it_faster_with_every_fall():
    pack = calm("take_off", tumble=ALWAYS)
    ruffled, placid = (race(pack, bird(*perks)) for perks in (["ruffled-feathers"], []))
    assert len(happenings(ruffled, "temper")) == len(happenings(ruffled, "tumble", 0)) > 1
    assert max(speeds(ruffled)) > max(speeds(placid)) == LEVELS.air_speed[4]
    assert max(speeds(race(calm(), bird("ruffled-feathers")))) == LEVELS.ground_speed[4]


def test_prize_drumsticks_run_faster_and_draw_wolves():
    assert max(speeds(race(calm(), bird("prize-drumsticks")))) > LEVELS.ground_speed[4]
    pack = calm(wolf=ALWAYS, dodge=ALWAYS)
    assert tally(pack, "wolf", bird("prize-drumsticks")) > 1.5 * tally(pack, "wolf", bird())


def test_a_pardon_saves_it_from_a_wolf_once():
    run = race(calm(wolf=ALWAYS, dodge=0), bird("mayors-pardon"))
    own = [it.kind for update in run.updates for it in update.events if it.bird == 0]
    assert [kind for kind in own if kind != "lead"] == ["wolf", "pardon", "wolf", "eaten"]


def test_a_pardon_saves_it_from_wandering_off_once():
    run = race(calm(distraction=only_at(1, ALWAYS), wander=ALWAYS), bird("mayors-pardon", focus=1))
    own = [it.kind for update in run.updates for it in update.events if it.bird == 0]
    assert own == ["distracted", "pardon", "distracted", "wandered"]


def test_two_perks_both_work():
    run = race(calm(wolf=ALWAYS, dodge=ALWAYS), bird("ninja", "in-it-to-win-it"))
    assert happenings(run, "redirect", 0)
    assert happenings(run, "sprint", 0)


def test_no_harm_carries_over_between_races():
    before = race(shipped_pack(), *house_race(3).entrants, seed=3)
    race(calm(wolf=ALWAYS, dodge=0, attack=ALWAYS), *before.entrants)
    assert race(shipped_pack(), *before.entrants, seed=3) == before
