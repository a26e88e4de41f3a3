"""Foes and bosses. A boss's mechanic is a combination of the few things that can be said here."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pentacade.engine.conditions import ItemId
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import (
    Change,
    Count,
    Entries,
    Entry,
    Id,
    Line,
    Many,
    Model,
    Percent,
    Positive,
    Some,
    Text,
    did_you_mean,
    mistake,
)
from pentacade.engine.packs.look import ArtId

Ban = Literal["attacks", "items", "blocking"]
Plan = Many[Some[Id]]
"""Moves, taken in order and then again. Where a step is a list, the dice pick from it."""


class Shift(Model):
    """A change to a foe in mid-fight."""

    hp: Change = 0
    attack: Change = 0
    defence: Change = 0
    crowd: Change = 0
    """Helpers, each of whom adds a hit to a move that `swarms`."""
    flood: Change = 0
    """Damage taken after every turn, which nothing reduces."""


STEADY = Shift.model_construct()


class Move(Entry):
    """One turn of a foe. It is shown a turn ahead, and all that it says holds for that turn."""

    text: Some[Text]
    """One wording, or several to take turns."""
    tell: Text | None = None
    """The announcement of a big attack, or of anything else that calls for a decision."""
    power: Annotated[float, Field(ge=0, le=1000)] = 1
    """Times the foe's attack. At 0 the move does no damage, but for its `bonus`."""
    bonus: Count = 0
    """Damage on top of that."""
    chance: Percent | None = None
    """Of being picked, when there is no plan. The moves that have none share what is left."""
    at: Percent = 100
    """A move with a `chance` is made only once the foe's HP has fallen to this percent."""
    charges: Count = 0
    """Damage stored up, which `text` can give as {charge}. While there is any, the only moves
    with a `chance` are those that charge or release."""
    releases: bool = False
    """Deals all that is stored too. With a `chance`, it is made only when there is some."""
    swarms: bool = False
    drain: Count = 0
    """SP lost by the player."""
    snatch: bool = False
    """Takes the player's dearest item until the fight is over, unless blocked."""
    interrupt: Count = 0
    """Dealing this much damage first stops the move."""
    stance: Literal["mirror", "open"] | None = None
    """A mirror throws back any blow but a weakness. An open foe has no defence."""
    bans: Ban | None = None
    weak_to: Many[ItemId] = ()
    """Replaces the boss's weaknesses for this turn."""
    gains: Shift = STEADY

    @property
    def hurts(self) -> bool:
        return bool(self.power or self.bonus)


class Phase(Model):
    """What changes once a boss's HP has fallen to `at` percent."""

    at: Percent
    text: Text
    gains: Shift = STEADY
    plan: Plan = ()
    weak_to: Many[ItemId] = ()


class Foe(Entry):
    """An ordinary foe. With no plan, it picks among its moves."""

    look: Text
    intro: Some[Text]
    beaten: Some[Text]
    gloat: Text = "You sit down in a puddle."
    """Said when it wins."""
    talk: Many[Text] = ()
    """What comes of talking to it."""
    art: ArtId | None = None
    level: Positive
    hp: Positive
    attack: Count
    defence: Change = 0
    """Below zero, it adds to the damage."""
    armoured: bool = False
    """Whether its defence counts against items too."""
    xp: Count
    purse: Count
    drops: dict[ItemId, Percent] = {}
    moves: Annotated[Entries[Move], Field(min_length=1)]
    plan: Plan = ()
    phases: Many[Phase] = ()
    weak_to: Many[ItemId] = ()
    stung: Many[Text] = ()
    """Said when a weakness lands."""
    when_stung: Shift = STEADY
    regrows: Count = 0
    """HP regained after each turn on which no weakness landed."""
    jaded: bool = False
    """Whether the same blow twice running does nothing."""
    falls_to: ItemId | None = None
    """With this, the item beats it at a stroke, and nothing else can hurt it."""
    clincher: Text = "That does it."
    """Said when that item is used."""

    @cached_property
    def noun(self) -> Noun:
        return Noun("foe", self.id, self.name, self.also)

    @cached_property
    def weaknesses(self) -> tuple[str, ...]:
        """Every item that it is weak to at some point."""
        parts: list[Foe | Phase | Move] = [self, *self.phases, *self.moves.values()]
        return tuple(dict.fromkeys(item for part in parts for item in part.weak_to))

    @model_validator(mode="after")
    def _plans_its_own_moves(self) -> Self:
        plans = (self.plan, *(phase.plan for phase in self.phases))
        for move in (move for plan in plans for step in plan for move in step):
            if move not in self.moves:
                raise mistake(f"its plan has no move '{move}'{did_you_mean(move, self.moves)}")
        return self


class Clue(Model):
    """Once `flag` is set, the player's notes hold `note`, and fights name the boss's weaknesses."""

    flag: Id
    note: Text


class Boss(Foe):
    """Beating a boss sets the flag that has its id."""

    prize: Line
    """What the player wins back, as the quest log names it."""
    gloat: Text
    """Said when it wins."""
    clue: Clue
