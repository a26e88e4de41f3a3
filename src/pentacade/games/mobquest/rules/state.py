"""One moment of an attempt. States are immutable, so undo and search can keep any of them."""

from msgspec import Struct


class Stats(Struct, frozen=True, omit_defaults=True):
    hp: int = 0
    mp: int = 0
    attack: int = 0
    speed: int = 0


class Lot(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """All that only an encounter or a free action can change. A plain step reuses it."""

    best: Stats
    """The best of each stat among the mob's classes."""
    boost: Stats = Stats()
    recruit_boost: int = 0
    extra_turns: int = 0
    footing: int = 0
    mp_spent: int = 0
    xp: int = 0
    gold: int = 0
    fallen: int = 0
    remainder: int = 0
    """Damage taken that hasn't yet added up to a death."""
    classes: tuple[str, ...] = ()
    learned: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    knacks: tuple[str, ...] = ()
    """Lasting ones, and tricks that are ready."""
    reward_used: bool = False
    cleared: int = 0
    """A bit for each of the board's pieces that has joined, fallen or been picked up."""
    wounds: tuple[tuple[int, int], ...] = ()
    """Each hurt monster's square, and the damage that it has taken."""

    @property
    def hp(self) -> int:
        return self.best.hp + self.boost.hp

    @property
    def max_mp(self) -> int:
        return self.best.mp + self.boost.mp

    @property
    def mp(self) -> int:
        return self.max_mp - self.mp_spent

    @property
    def attack(self) -> int:
        return self.best.attack + self.boost.attack

    @property
    def speed(self) -> int:
        return self.best.speed + self.boost.speed


class State(Struct, frozen=True):
    at: int
    turn: int
    size: int
    lot: Lot


def including(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Sorted, so that the same things gained in another order make an equal state."""
    return tuple(sorted((*names, name)))


def without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    at = names.index(name)
    return names[:at] + names[at + 1 :]
