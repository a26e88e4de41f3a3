"""What the game knows by name: classes, monsters, terrain, abilities and items."""

from functools import cached_property
from typing import Annotated, Literal

from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import Count, Entry, Line, Many, Model, Positive, refers_to
from pentacade.engine.packs.look import ArtId, TileId

AbilityId = Annotated[str, refers_to("abilities", "ability")]
ItemId = Annotated[str, refers_to("items", "item")]

Trick = Literal["charge", "brace", "vault", "anthem"]
"""Made ready now, and spent by the next round, step or group that it applies to."""
Knack = Literal["pierce", "haggle"]
"""Kept for the rest of the stage."""


class Boon(Entry):
    """What an ability, item or reward does. A raised figure stays raised for the stage."""

    text: Line
    hp: Count = 0
    mp: Count = 0
    attack: Count = 0
    speed: Count = 0
    recruit: Count = 0
    turns: Count = 0
    footing: Count = 0
    """Fewer members lost to each square of rough terrain."""
    knack: Knack | None = None
    trick: Trick | None = None
    heal: Count = 0
    blast: Count = 0
    """Damage to every adjacent monster."""
    volley: Count = 0
    """Damage for each member, to the first monster in each straight line."""

    @cached_property
    def needs_a_cause(self) -> bool:
        """Whether there are times when it would do nothing."""
        return not any(
            (self.hp, self.mp, self.attack, self.speed, self.recruit, self.turns, self.footing)
        )

    @cached_property
    def noun(self) -> Noun:
        return Noun(type(self).__name__.lower(), self.id, self.name, self.also)


class Ability(Boon):
    points: Positive = 1
    uses_mp: Positive | None = None
    """Without this it is a bonus, which takes effect when it is learned."""


class Item(Boon):
    price: Count


class Reward(Boon):
    """Unlocked for good by the sum of stage scores. One may be used in each attempt."""

    score: Count


class HeroClass(Entry):
    hp: Count = 0
    mp: Count = 0
    attack: Count = 0
    speed: Count = 0
    abilities: Many[AbilityId] = ()
    text: Line = "A hero, at a loose end."
    tile: TileId = "hero"


class Powers(Model):
    """A monster's special abilities. Each is off at 0."""

    armour: Count = 0
    """Taken from each member's attack."""
    regenerate: Count = 0
    """HP regained after each round that it survives."""
    terror: Count = 0
    """Members who leave whenever it strikes."""
    burst: Count = 0
    """An attack on the mob that kills it hand to hand, however fast."""
    leader: Count = 0
    """Added to every other monster's attack."""
    sentry: Count = 0
    """An attack on a mob that steps into a straight line with it. Only walls give cover."""
    ward: Count = 0
    """While it stands, the goal's monster can't be hurt."""

    @cached_property
    def active(self) -> list[tuple[str, int]]:
        return [
            (name, strength) for name in Powers.model_fields if (strength := getattr(self, name))
        ]


NO_POWERS = Powers.model_construct()


class Monster(Entry):
    hp: Positive
    attack: Count = 0
    speed: Count = 0
    xp: Count = 0
    gold: Count = 0
    abilities: Powers = NO_POWERS
    text: Line = "It is in the way, and knows it."
    tile: TileId = "monster"


class Terrain(Entry):
    loss: Count
    tile: TileId = "rough"


class Figures(Model):
    """Every number of the rules. The shipped rules.toml explains each."""

    levels: Many[Positive]
    recruit_per_level: Count
    points_per_level: Count
    xp_per_member: Count
    xp_per_class: Count
    xp_per_gold: Count
    score_per_win: Count
    score_per_member: Count
    score_per_gold: Count
    score_per_spare_turn: Count
    score_per_bonus: Count


class Picture(Model):
    """How the mob looks, and what it is called, from this size up."""

    size: Count
    name: Line
    art: ArtId | None = None
    tile: TileId = "mob"
