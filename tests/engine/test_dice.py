from collections import Counter

from pentacade.engine.dice import Dice


def test_the_bits_are_those_of_splitmix64():
    dice = Dice(0)
    assert [dice.bits() for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_rolls_are_pinned_so_that_old_seeds_keep_their_games():
    dice = Dice(0)
    assert [dice.roll(1, 100) for _ in range(3)] == [89, 44, 3]


def test_a_seed_and_a_count_are_the_whole_state():
    dice = Dice(7)
    for _ in range(5):
        dice.roll(1, 6)
    assert Dice(7, count=5).bits() == dice.bits()


def test_a_roll_covers_both_ends_evenly():
    dice = Dice(3)
    counts = Counter(dice.roll(-1, 4) for _ in range(6000))
    assert sorted(counts) == [-1, 0, 1, 2, 3, 4]
    assert all(900 < count < 1100 for count in counts.values())


def test_no_chance_never_comes_up_and_a_certainty_always_does():
    dice = Dice(3)
    assert not any(dice.chance(0) for _ in range(500))
    assert all(dice.chance(100) for _ in range(500))


def test_a_weighted_pick_follows_the_weights():
    dice = Dice(3)
    counts = Counter(dice.weighted({"common": 3, "rare": 1}) for _ in range(4000))
    assert 900 < counts["rare"] < 1100
