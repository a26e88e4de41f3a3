"""A fight as it stands: both sides' figures, and what each of their moves would do."""

from collections.abc import Iterable
from functools import cached_property

from pentacade.engine.prose import capitalised
from pentacade.games.moonchild import gear, stats
from pentacade.games.moonchild.battle.attack import Strike
from pentacade.games.moonchild.documents import Statuses
from pentacade.games.moonchild.schema.fighting import Boss, Foe, FoeMove, Status, Trick
from pentacade.games.moonchild.schema.figures import STATS, Rating, Stat
from pentacade.games.moonchild.turn import Turn


def rating_of(turn: Turn, foe: Foe) -> int:
    """No area is ever outgrown."""
    return max(0, min(len(turn.pack.figures.ratings) - 1, turn.level + foe.offset))


def max_hp(foe: Foe, rating: Rating) -> int:
    return max(1, rating.hp * foe.hp // 100)


class Fight:
    def __init__(self, turn: Turn) -> None:
        battle, pack = turn.ted.battle, turn.pack
        assert battle, "the command's guard sees to that"
        self.turn = turn
        self.battle = battle
        self.boss: Boss | None = pack.bosses[battle.foe] if battle.is_boss else None
        self.foe: Foe = self.boss or pack.foes[battle.foe]
        self.rating = pack.figures.ratings[battle.rating]
        self.max_hp = max_hp(self.foe, self.rating)

    @property
    def name(self) -> str:
        return capitalised(self.foe.name)

    @cached_property
    def foe_stats(self) -> dict[Stat, int]:
        base = zip(STATS, self.rating.stats, strict=True)
        return {stat: value * self.foe.stats.get(stat, 100) // 100 for stat, value in base}

    @cached_property
    def ted_stats(self) -> dict[Stat, int]:
        own = stats.with_gear(self.turn)
        if self.boss is None or self.boss.evens_out is None:
            return own
        ceiling = min(own.values()) + self.boss.evens_out
        return {stat: min(value, ceiling) for stat, value in own.items()}

    @property
    def intent(self) -> FoeMove:
        """What the foe will do at the end of this round."""
        second_half = self.boss.second_half if self.boss and self.battle.in_second_half else None
        plan = second_half.plan if second_half else self.foe.plan or tuple(self.foe.moves)
        return self.foe.moves[plan[self.battle.step % len(plan)]]

    @property
    def on_ted(self) -> list[Status]:
        return self._statuses(self.battle.on_ted)

    @property
    def on_foe(self) -> list[Status]:
        return self._statuses(self.battle.on_foe)

    @property
    def is_silenced(self) -> bool:
        return any(status.silences for status in self.on_ted)

    @property
    def groove(self) -> int:
        """As a percentage of ATKBNS."""
        groove = self.boss.groove if self.boss else None
        return min(groove.most, groove.start + groove.step * self.battle.streak) if groove else 100

    def teds_strike(self, trick: Trick) -> Strike:
        own = self.ted_stats
        muscle = own["atk"] + gear.power(self.turn, "instrument")
        drowned = self.boss.drowns if self.boss else 0
        muscle, mojo = muscle * (100 - drowned), own["mojo"] * (100 + drowned)
        atkbns = (muscle * trick.weight + mojo * trick.mojo) * self.groove // 100**3
        fxbns = gear.power(self.turn, "pedal")
        return self._strike(own, atkbns, fxbns, self.on_ted, self.foe_stats["def"], self.on_foe)

    def foes_strike(self, move: FoeMove) -> Strike:
        """MOJO goes into the moves that it announces."""
        own = self.foe_stats
        built_up = 100 + (self.boss.builds * (self.battle.round - 1) if self.boss else 0)
        atkbns = own["atk"] + self.rating.power * move.power * built_up // 10_000
        atkbns += own["mojo"] if move.tell else 0
        defence = self.ted_stats["def"] + gear.power(self.turn, "headwear")
        return self._strike(own, atkbns, 0, self.on_foe, defence, self.on_ted)

    def reaching_foe(self, damage: int) -> int:
        return _reduced(damage, (status.guard for status in self.on_foe))

    def reaching_ted(self, damage: int, *, is_blocking: bool = False) -> int:
        blocked = self.turn.pack.figures.block if is_blocking else 0
        return _reduced(damage, [blocked, *(status.guard for status in self.on_ted)])

    def forecast(self, trick: Trick) -> int:
        """Its damage if every hit is a typical one."""
        return trick.hits * self.reaching_foe(self.teds_strike(trick).typical)

    @property
    def threat(self) -> int:
        return self.intent.hits * self.reaching_ted(self.foes_strike(self.intent).typical)

    @property
    def damage_to_break(self) -> int:
        """What it takes to cancel the foe's next move. It is 0 if no damage will."""
        return -(-self.max_hp * self.intent.broken_by // 100)

    @property
    def odds(self) -> int:
        """Ted's chance in a gamble, as a percentage."""
        own, theirs = self.ted_stats["luk"], self.foe_stats["luk"]
        return 100 * own // (own + theirs) if own else 0

    def _strike(
        self,
        own: dict[Stat, int],
        atkbns: int,
        fxbns: int,
        on_self: list[Status],
        defence: int,
        on_target: list[Status],
    ) -> Strike:
        figures = self.turn.pack.figures
        return Strike(
            atkbns=atkbns * max(0, 100 + sum(status.power for status in on_self)) // 100,
            fxbns=fxbns,
            crit=stats.crit(figures, own["luk"]),
            reroll=stats.reroll(figures, own["acc"]),
            defence=0 if any(status.strips_def for status in on_target) else defence,
        )

    def _statuses(self, held: Statuses) -> list[Status]:
        return [status for id, status in self.turn.pack.statuses.items() if id in held]


def _reduced(damage: int, shares: Iterable[int]) -> int:
    for share in shares:
        damage = damage * (100 - share) // 100
    return damage
