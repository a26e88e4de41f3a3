"""One attack, for Ted and for foes alike."""

from typing import Protocol

from msgspec import Struct

MISS = 4
CRITICAL = 5


class Roller(Protocol):
    def roll(self, low: int, high: int) -> int: ...


class Strike(Struct, frozen=True):
    """All that goes into an attack but the dice. `reroll` is a percentage."""

    atkbns: int = 0
    fxbns: int = 0
    crit: int = 0
    reroll: int = 0
    defence: int = 0

    def damage(self, die: int, *, is_critical: bool = False) -> int:
        crit = self.crit if is_critical else 0
        return max(0, die + crit + self.atkbns + self.fxbns - self.defence)

    @property
    def typical(self) -> int:
        """A plain hit, on a middling die."""
        return self.damage(3)


class Outcome(Struct, frozen=True):
    strike: Strike
    aims: tuple[int, ...]
    """The first die, and its reroll if there was one."""
    die: int = 0
    crit_die: int = 0

    @property
    def is_hit(self) -> bool:
        return self.aims[-1] != MISS

    @property
    def is_critical(self) -> bool:
        return self.is_hit and self.crit_die == CRITICAL

    @property
    def damage(self) -> int:
        return self.strike.damage(self.die, is_critical=self.is_critical) if self.is_hit else 0

    @property
    def working(self) -> str:
        """The dice and the sum, for a player who has asked to see them."""
        aim = f"aim {', then '.join(map(str, self.aims))}"
        if not self.is_hit:
            return f"{aim}: a miss"
        strike = self.strike
        terms = {
            "CRIT": strike.crit if self.is_critical else 0,
            "ATKBNS": strike.atkbns,
            "FXBNS": strike.fxbns,
            "DEF": -strike.defence,
        }
        sums = "".join(f" {value:+} {name}" for name, value in terms.items() if value)
        return f"{aim}, crit {self.crit_die}, damage {self.die}{sums} = {self.damage}"


def attack(dice: Roller, strike: Strike) -> Outcome:
    aims = [dice.roll(0, 5)]
    if aims[0] == MISS and strike.reroll and dice.roll(1, 100) <= strike.reroll:
        aims.append(dice.roll(0, 5))
    if aims[-1] == MISS:
        return Outcome(strike, tuple(aims))
    return Outcome(strike, tuple(aims), die=dice.roll(0, 5), crit_die=dice.roll(0, 10))
