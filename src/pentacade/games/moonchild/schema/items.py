"""Items."""

from typing import Literal, Self, get_args

from pydantic import model_validator

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.rooms import ReactionLists
from pentacade.engine.conditions import ItemId, Reactions
from pentacade.engine.packs.fields import Count, mistake
from pentacade.games.moonchild.schema.fighting import Trick
from pentacade.games.moonchild.schema.figures import ByStat
from pentacade.games.moonchild.schema.verbs import OnVerb

GearSlot = Literal["instrument", "pedal", "headwear"]
GEAR_SLOTS: tuple[GearSlot, ...] = get_args(GearSlot)


class Item(inventory.Item):
    """A `key` can't be sold, dropped or stored. A `curio` is for a joke, or for selling."""

    kind: Literal["key", "curio", "snack"] | GearSlot
    power: Count = 0
    """Of gear: what it adds to ATKBNS, to FXBNS or to DEF."""
    stats: ByStat = {}
    does: Trick | None = None
    """Of a snack, which is used up."""
    use: Reactions = ()
    on: OnVerb = {}
    combined: dict[ItemId, Reactions] = {}
    """It is enough to list a pair under one of the two."""

    @property
    def slot(self) -> GearSlot | None:
        return next((slot for slot in GEAR_SLOTS if slot == self.kind), None)

    def all_reactions(self) -> ReactionLists:
        yield ("use",), self.use
        yield from ((("on", verb), reactions) for verb, reactions in self.on.items())
        yield from ((("combined", item), reactions) for item, reactions in self.combined.items())

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if (self.kind == "snack") != (self.does is not None):
            raise mistake("a snack needs 'does', and no other kind of item can have it")
        if (self.power or self.stats) and not self.slot:
            raise mistake("only an instrument, a pedal or headwear has 'power' or 'stats'")
        return self
