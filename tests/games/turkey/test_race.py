"""The race as a whole: its length, its winner, and that it is the same everywhere."""

import hashlib
from itertools import pairwise

import msgspec
import pytest

from pentacade.games.turkey.race.entrant import Entrant, Stats
from pentacade.games.turkey.race.run import rules_stamp, run_race
from pentacade.games.turkey.race.updates import SECONDS_APART
from tests.support.turkey import (
    ALWAYS,
    bird,
    calm,
    happenings,
    house_field,
    house_race,
    only_at,
    race,
    shipped_pack,
    with_figures,
)


@pytest.fixture(scope="module")
def races(scale):
    return [house_race(seed) for seed in range(scale(60, 2000))]


def test_a_race_is_120_updates_in_ten_minutes():
    assert [update.number for update in house_race(1).updates] == list(range(1, 121))
    assert len(house_race(1).updates) * SECONDS_APART == 600
    assert {(it.distance, it.pose) for it in house_race(1).at(0).birds} == {(0, "ready")}


def test_a_race_takes_five_birds():
    with pytest.raises(ValueError, match="takes 5 turkeys, not 4"):
        run_race(shipped_pack(), 1, [bird()] * 4)


@pytest.mark.parametrize("level", [0, 11])
def test_each_stat_is_from_1_to_10(level):
    with pytest.raises(ValueError, match="wing-speed must be 1 to 10"):
        Stats(wing_speed=level)


def test_a_new_turkey_has_5_in_each_stat_which_is_the_whole_budget():
    assert set(Stats().levels.values()) == {5}
    assert Stats().spent == shipped_pack().stable.budget == 45


def test_a_race_is_computed_again_from_its_seed_and_stored_entrants():
    stored = msgspec.json.encode(house_field(7))
    again = run_race(shipped_pack(), 7, msgspec.json.decode(stored, type=list[Entrant]))
    assert again == house_race(7)
    assert run_race(shipped_pack(), 8, again.entrants).updates != again.updates


def test_the_same_stamp_gives_the_same_races_on_every_machine():
    """If only the races differ, the rules have changed: raise RULES_VERSION."""
    perks = ["caw", "sprint", "redirect", "dive", "draft", "temper", "pardon"]
    races = [house_race(seed) for seed in range(40)]
    assert all(any(happenings(each, kind) for each in races) for kind in perks)
    digest = hashlib.sha256(msgspec.json.encode([each.updates for each in races])).hexdigest()
    assert (rules_stamp(shipped_pack()), digest[:16]) == ("1-f31f0bb3d8328ebb", "e6541031b5161157")


def test_the_stamp_follows_the_figures_and_not_the_wording():
    pack = shipped_pack()

    def with_perk(**changes):
        perks = pack.perks | {"ninja": pack.perks["ninja"].model_copy(update=changes)}
        return rules_stamp(pack.model_copy(update={"perks": perks}))

    assert with_perk(name="Shadow", price=99) == rules_stamp(pack)
    assert with_perk(does=pack.perks["tailgater"].does) != rules_stamp(pack)
    assert rules_stamp(with_figures(pack, wolf=1)) != rules_stamp(pack)


def test_a_perk_that_the_pack_has_lost_does_nothing():
    assert race(shipped_pack(), bird("jet-pack")).updates == race(shipped_pack()).updates


def test_distance_is_speed_over_five_seconds():
    run = race(calm(ground_speed=18_00))
    assert run.at(120).birds[0].mph == 18
    assert run.at(120).birds[0].yards - run.at(110).birds[0].yards == 1760 * 18 * 50 // 3600


def test_the_greatest_distance_wins(races):
    for each in races:
        distances = [each.at(120).birds[lane].distance for lane in each.order]
        assert distances == sorted(distances, reverse=True)
        assert sorted(each.order) == [0, 1, 2, 3, 4]


def test_the_seed_breaks_ties():
    tied = [race(calm(), seed=seed) for seed in range(30)]
    assert len({it.distance for each in tied for it in each.at(120).birds}) == 1
    assert {each.order[0] for each in tied} == {0, 1, 2, 3, 4}


def test_a_bird_that_is_out_can_win_on_distance_but_does_not_lead():
    pack = calm(
        ground_speed=only_at(10, 20_00, otherwise=10),
        distraction=only_at(1, 5_00),
        wander=ALWAYS,
    )
    run = race(pack, bird(speed=10, focus=1))
    assert run.at(120).birds[0].pose == "wandered"
    assert run.order[0] == 0
    assert 0 not in run.at(120).racing


def test_a_bird_that_is_out_stays_at_the_distance_it_had(races):
    fates = set()
    for each in races:
        for number, event in happenings(each, "eaten") + happenings(each, "wandered"):
            had = each.at(number - 1).birds[event.bird].distance
            since = {update.birds[event.bird] for update in each.updates[number - 1 :]}
            assert [(it.distance, it.speed, it.pose) for it in since] == [(had, 0, event.kind)]
            later = [it for update in each.updates[number:] for it in update.events]
            assert all(it.bird != event.bird for it in later)
            fates.add(event.kind)
    assert fates == {"eaten", "wandered"}


def test_each_change_of_leader_is_an_event(races):
    for each in races:
        changes = [
            (now.number, now.racing[0], before.racing[0])
            for before, now in pairwise(each.updates)
            if now.racing and now.racing[0] != before.racing[0]
        ]
        assert [(at, it.bird, it.other) for at, it in happenings(each, "lead")] == changes


def test_something_happens_at_least_every_half_minute(races):
    for each in [*races, race(calm("lull_updates"))]:
        busy = [it.number for it in each.updates if it.events or not it.racing]
        assert max(b - a for a, b in pairwise([0, *busy, 120])) <= 6


def test_a_gust_lifts_the_hindmost_bird():
    run = race(calm("lull_updates"), bird(acceleration=1))
    number, gust = happenings(run, "gust")[0]
    assert (gust.bird, run.at(number).birds[0].pose) == (0, "flying")


def test_a_race_goes_its_full_length_when_everyone_is_out():
    run = race(calm(wolf=ALWAYS, dodge=0))
    assert run.at(120).racing == []
    assert run.order[0] == happenings(run, "eaten")[-1][1].bird
