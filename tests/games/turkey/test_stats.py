"""Each stat's own effect, with the shipped figures for it and all else stilled."""

from itertools import pairwise

from pentacade.games.turkey.race.updates import INCHES_A_YARD
from tests.support.turkey import (
    ALWAYS,
    NEVER_ENDING,
    bird,
    calm,
    happenings,
    only_at,
    poses,
    race,
    shipped_pack,
    speeds,
    tally,
)

LEVELS = shipped_pack().figures.levels


def test_acceleration_is_how_soon_it_reaches_top_speed():
    slow, quick = (speeds(race(calm(), bird(acceleration=level))) for level in (1, 10))
    assert max(slow) == max(quick)
    assert quick.index(max(quick)) < slow.index(max(slow))


def test_speed_is_top_speed_on_the_ground():
    tops = [max(speeds(race(calm(), bird(speed=level)))) for level in range(1, 11)]
    assert tops == list(LEVELS.ground_speed) == sorted(set(tops))


def test_flight_is_the_chance_to_take_off():
    low, high = (tally(calm("take_off"), "take-off", bird(flight=level)) for level in (1, 10))
    assert 0 < low < high


def test_wing_speed_is_top_speed_in_the_air():
    pack = calm(take_off=ALWAYS, flight_updates=NEVER_ENDING)
    tops = [max(speeds(race(pack, bird(wing_speed=level)))) for level in range(1, 11)]
    assert tops == list(LEVELS.air_speed) == sorted(set(tops))


def test_a_bird_flies_faster_than_it_runs_whatever_its_stats():
    run = race(calm("take_off"), bird("prize-drumsticks", speed=10, wing_speed=1, acceleration=1))
    moments = list(zip(poses(run), speeds(run), strict=True))
    running = max(speed for pose, speed in moments if pose == "running")
    assert min(speed for pose, speed in moments if pose == "flying") > running


def test_endurance_is_how_long_it_holds_top_speed():
    pack = calm("run_updates")
    low, high = (speeds(race(pack, bird(endurance=level))) for level in (1, 10))
    assert 0 < low.count(max(low)) < high.count(max(low))


def test_a_tired_runner_drops_to_0_mph_for_one_update():
    run = race(calm("run_updates"), bird(reflexes=10))
    number, _ = happenings(run, "tired", 0)[0]
    assert poses(run)[number - 1 : number + 2] == ["running", "resting", "running"]
    assert speeds(run)[number - 1 : number + 2] == [
        LEVELS.ground_speed[4],
        0,
        LEVELS.acceleration[4],
    ]


def test_endurance_is_how_long_it_flies_and_a_tired_flyer_lands():
    pack = calm(take_off=ALWAYS, tumble=0)
    low, high = (tally(pack, "landing", bird(endurance=level)) for level in (1, 10))
    assert low > high > 0


def test_grace_is_its_speed_on_landing():
    def landing_speed(grace):
        run = race(calm("take_off", tumble=0), bird(grace=grace))
        return speeds(run)[happenings(run, "landing", 0)[0][0]]

    assert 0 < landing_speed(1) < landing_speed(5) < landing_speed(10)


def test_a_clumsy_bird_tumbles_more():
    low, high = (tally(calm("take_off"), "tumble", bird(grace=level)) for level in (1, 10))
    assert low > high


def test_a_tumble_is_0_mph_for_two_updates():
    run = race(calm("take_off", tumble=ALWAYS), bird(reflexes=1))
    number, _ = happenings(run, "tumble", 0)[0]
    assert poses(run)[number - 1 : number + 3] == ["flying", "tumbling", "tumbling", "running"]
    assert speeds(run)[number : number + 3] == [0, 0, LEVELS.acceleration[4]]


def test_intelligence_is_the_chance_to_attack():
    pack = calm("attack")
    low, high = (tally(pack, "attack", bird(intelligence=level)) for level in (2, 10))
    assert 0 < low < high


def test_the_attacked_bird_is_at_0_mph_for_two_updates_and_loses_some_speed():
    run = race(calm(attack=only_at(10, ALWAYS)), bird(intelligence=10), *[bird(reflexes=1)] * 4)
    number, attack = happenings(run, "attack")[0]
    assert speeds(run, attack.other)[number : number + 2] == [0, 0]
    assert 0 < speeds(run, attack.other)[number + 2] < speeds(run, attack.other)[120]
    assert speeds(run, attack.other)[120] < speeds(run)[120] == LEVELS.ground_speed[4]
    assert poses(run)[number] == "fighting"


def test_only_a_nearby_bird_is_attacked():
    pack = calm("run_updates", attack=ALWAYS // 4)
    run = race(pack)
    gaps = [
        abs(run.at(at - 1).birds[it.bird].distance - run.at(at - 1).birds[it.other].distance)
        for at, it in happenings(run, "attack")
    ]
    assert 0 < max(gaps) <= pack.figures.reach_yards * INCHES_A_YARD


def test_a_fight_needs_both_birds_on_the_ground():
    pack = calm(
        take_off=only_at(10, ALWAYS), flight_updates=NEVER_ENDING, attack=ALWAYS, reach_yards=9999
    )
    fights = happenings(race(pack, bird(flight=10)), "attack")
    assert {lane for _, it in fights for lane in (it.bird, it.other)} == {1, 2, 3, 4}


def test_reflexes_are_the_speed_kept_after_a_tumble():
    def kept(reflexes):
        run = race(calm("take_off", tumble=ALWAYS), bird(reflexes=reflexes))
        return speeds(run)[happenings(run, "tumble", 0)[0][0]]

    assert 0 == kept(1) < kept(5) < kept(10)


def test_reflexes_are_the_speed_kept_after_an_attack():
    def kept(reflexes):
        victims = [bird(reflexes=reflexes)] * 4
        run = race(calm(attack=only_at(10, ALWAYS)), bird(intelligence=10), *victims)
        number, attack = happenings(run, "attack")[0]
        return speeds(run, attack.other)[number]

    assert 0 == kept(1) < kept(5) < kept(10)


def test_reflexes_are_the_chance_to_dodge_a_wolf():
    pack = calm(wolf=ALWAYS // 10)
    low, high = (tally(pack, "eaten", bird(reflexes=level), seeds=30) for level in (1, 10))
    assert low > high


def test_focus_lowers_the_chance_of_wandering_off():
    pack = calm("distraction", wander=ALWAYS // 4)
    low, high = (tally(pack, "wandered", bird(focus=level), seeds=20) for level in (1, 10))
    assert low > high


def test_a_distracted_bird_dawdles_and_may_come_back():
    run = race(calm(distraction=5_00, wander=0))
    number, _ = happenings(run, "distracted", 0)[-1]
    assert speeds(run)[number] < speeds(run)[number - 1]
    assert ("straying", "running") in pairwise(poses(run))
    assert happenings(run, "refocused", 0)


def test_wolves_and_wandering_do_not_reach_a_flyer():
    pack = calm(
        take_off=only_at(10, ALWAYS), flight_updates=NEVER_ENDING, wolf=ALWAYS, distraction=5_00
    )
    run = race(pack, bird(flight=10))
    assert happenings(run, "wolf")
    assert happenings(run, "distracted")
    assert set(poses(run)[1:]) == {"flying"}
    assert not happenings(run, "wolf", 0)


def test_a_bird_that_takes_off_in_time_escapes_its_wolf():
    run = race(calm(take_off=30_00, wolf=ALWAYS, dodge=ALWAYS))
    escapes = happenings(run, "outflown")
    assert {poses(run, it.bird)[at] for at, it in escapes} == {"flying"}
    assert all(run.at(at - 1).chased == it.bird for at, it in escapes)
    assert all(poses(run, it.bird)[at] != "flying" for at, it in happenings(run, "dodged"))
