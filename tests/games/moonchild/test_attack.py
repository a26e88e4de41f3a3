"""The six steps, by enumerating the dice."""

from collections import Counter
from fractions import Fraction

import pytest

from pentacade.games.moonchild.battle.attack import Strike, attack
from pentacade.games.moonchild.battle.fight import Fight


class OutOfRolls(Exception):
    pass


class Script:
    """Dice that give these rolls, and then say which die is wanted next."""

    def __init__(self, rolls):
        self.rolls = list(rolls)

    def roll(self, low, high):
        if not self.rolls:
            raise OutOfRolls(range(low, high + 1))
        return self.rolls.pop(0)


def distribution(strike, rolls=(), chance=Fraction(1)):
    """Every way that the dice can fall, with None for a miss."""
    try:
        outcome = attack(Script(rolls), strike)
    except OutOfRolls as wanted:
        (faces,) = wanted.args
        ways = (distribution(strike, (*rolls, face), chance / len(faces)) for face in faces)
        return sum(ways, Counter())
    return Counter({outcome.damage if outcome.is_hit else None: chance})


def six_steps(crit, bonus=0, hit=Fraction(5, 6)):
    expected = Counter({None: 1 - hit})
    for die in range(6):
        expected[max(0, die + bonus)] += hit / 6 * Fraction(10, 11)
        expected[max(0, die + crit + bonus)] += hit / 6 * Fraction(1, 11)
    return expected


def test_a_four_misses_the_second_die_is_the_damage_and_a_five_adds_crit():
    assert not attack(Script([4]), Strike()).is_hit
    assert [attack(Script([aim, 2, 0]), Strike()).damage for aim in (0, 1, 2, 3, 5)] == [2] * 5
    crits = [attack(Script([0, 2, face]), Strike(crit=9)).damage for face in range(11)]
    assert crits == [2] * 5 + [11] + [2] * 5


@pytest.mark.parametrize(
    ("strike", "expected"),
    [
        (Strike(crit=5), six_steps(5)),
        (Strike(atkbns=7, fxbns=3, crit=20), six_steps(20, 10)),
        (Strike(atkbns=1, crit=5, defence=4), six_steps(5, -3)),
        (Strike(crit=5, reroll=50), six_steps(5, hit=Fraction(5, 6) + Fraction(5, 72))),
        (Strike(crit=5, reroll=100), six_steps(5, hit=Fraction(35, 36))),
    ],
)
def test_the_exact_distribution(strike, expected):
    assert distribution(strike) == expected


def test_with_no_gear_and_no_stats_an_attack_is_exactly_the_six_steps(duel):
    game = duel("offset = -30", "power = 0", level=1, worn={})
    fight = Fight(game.peek())
    assert set(fight.foe_stats.values()) == {0}
    assert distribution(fight.teds_strike(game.referee.pack.attack)) == six_steps(5)
    assert distribution(fight.foes_strike(fight.intent)) == six_steps(5)


def test_each_stat_and_each_piece_of_gear_goes_where_the_rules_say(duel):
    worn = {"instrument": "keytar", "pedal": "fuzz-box", "headwear": "bandana"}
    stats = {"atk": 10, "def": 7, "mojo": 20, "luk": 3, "acc": 4}
    game = duel(worn=worn, inventory=dict.fromkeys(worn.values(), 1), stats=stats)
    fight, pack = Fight(game.peek()), game.referee.pack
    assert fight.teds_strike(pack.attack) == Strike(10 + 16, 4, 5 + 4 * 3, 50, defence=8)
    assert fight.teds_strike(pack.moves["power-chord"]).atkbns == (26 * 115 + 20 * 130) // 100
    assert fight.foes_strike(fight.intent).defence == 7 + 1


def test_the_log_can_show_the_dice(duel):
    game = duel()
    assert "Dice" not in game("attack")
    assert "Dice: aim" in game("dice", "attack")
    assert attack(Script([4, 1, 0, 3, 5]), Strike(2, 1, 9, 50, 4)).working == (
        "aim 4, then 0, crit 5, damage 3 +9 CRIT +2 ATKBNS +1 FXBNS -4 DEF = 11"
    )
