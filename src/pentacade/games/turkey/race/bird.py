"""A bird in mid-race: what its stats and perks come to, and how it is faring."""

from functools import lru_cache

from pentacade.games.turkey.race.entrant import Stats
from pentacade.games.turkey.race.luck import SIDES, BirdLuck, odds
from pentacade.games.turkey.race.updates import Pose
from pentacade.games.turkey.schema.figures import WHOLE, Figures
from pentacade.games.turkey.schema.perks import Effects


@lru_cache(maxsize=256)
def combined(*worn: Effects) -> Effects:
    """Of two perks with the same effect, the later counts."""
    return Effects.model_construct(
        **{name: effect for perk in worn for name, effect in perk if effect is not None}
    )


class Bird:
    def __init__(
        self, lane: int, stats: Stats, perks: Effects, figures: Figures, luck: BirdLuck
    ) -> None:
        levels = figures.levels
        self.lane = lane
        self.perks = perks
        self.luck = luck

        acceleration = levels.acceleration[stats.acceleration - 1]
        self.least_gain = acceleration * (WHOLE - figures.unevenness) // WHOLE
        self.lucky_gain = 2 * (acceleration - self.least_gain)
        self.ground_speed = levels.ground_speed[stats.speed - 1]
        self.air_speed = levels.air_speed[stats.wing_speed - 1]
        self.take_off_odds = odds(levels.take_off[stats.flight - 1])
        self.run_spell = levels.run_updates[stats.endurance - 1]
        self.flight_spell = levels.flight_updates[stats.endurance - 1]
        self.landing_speed = levels.landing_speed[stats.grace - 1]
        self.tumble_odds = odds(levels.tumble[stats.grace - 1])
        self.attack_odds = odds(levels.attack[stats.intelligence - 1])
        self.speed_kept = levels.speed_kept[stats.reflexes - 1]
        self.dodge_odds = odds(levels.dodge[stats.reflexes - 1])
        self.distraction_odds = odds(levels.distraction[stats.focus - 1])
        if perks.plump:
            self.ground_speed += self.ground_speed * perks.plump.gain // WHOLE

        self.pose: Pose = "running"
        self.distance = 0
        self.speed = 0
        self.breath = self.lasting(self.run_spell, 0)
        """For how many more updates it can run at top speed."""
        self.until = 0
        """The update at which it is done with anything but running."""
        self.sprint = 1
        """What its top speeds are multiplied by."""
        self.next_caw = 0
        self.pardons = perks.pardon.times if perks.pardon else 0

    def lasting(self, spell: int, now: int) -> int:
        """How many updates a run or flight that starts now will last: its average, give or take."""
        return (spell * (3 * SIDES + 2 * self.luck.stamina[now]) // (4 * SIDES) + 50) // 100

    def scale_top_speeds(self, change: int) -> None:
        """For the rest of the race. A slower bird still flies faster than it runs."""
        self.ground_speed = self.ground_speed * (WHOLE + change) // WHOLE
        self.air_speed = max(self.air_speed * (WHOLE + change) // WHOLE, self.ground_speed + 1)
