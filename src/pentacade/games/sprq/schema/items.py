"""Items."""

from functools import cached_property
from typing import Literal

from pentacade.engine.adventure import inventory
from pentacade.engine.packs.fields import Count

Power = Literal[
    "half-fare", "light", "glimmer", "repel", "remote-storage", "pierce", "block", "dig"
]


class Item(inventory.Item):
    kind: Literal["healing", "battle", "powerup", "special", "errand"]
    damage: Count = 0
    hp: Count = 0
    sp: Count = 0
    power: Power | None = None
    capacity: Count = 0
    """How many items its carrier has room for."""
    storage: Count = 0
    """How many items its carrier may store."""
    essential: bool = False
    """If so it can't pass to another player, and goes back to where it was found when lost."""

    @cached_property
    def is_powerup(self) -> bool:
        return self.kind == "powerup"

    @property
    def sting(self) -> int:
        """Its damage to a foe that is weak to it."""
        return 2 * self.damage

    @cached_property
    def figures(self) -> str:
        """What it does, in a few words."""
        parts = (
            self.hp and f"+{self.hp} HP",
            self.sp and f"+{self.sp} SP",
            self.damage and f"{self.damage} damage{', once' if self.kind == 'battle' else ''}",
            self.capacity and f"carry {self.capacity}",
            self.storage and f"store {self.storage}",
            self.power and _POWERS[self.power],
        )
        return ", ".join(part for part in parts if part)


_POWERS: dict[Power, str] = {
    "half-fare": "half fare",
    "light": "shows exits",
    "glimmer": "names next door",
    "repel": "no ordinary foes",
    "remote-storage": "storage anywhere",
    "pierce": "ignores defence",
    "block": "a free block",
    "dig": "joins two rooms",
}
