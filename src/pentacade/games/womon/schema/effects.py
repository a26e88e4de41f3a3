"""What a pack can give, and what it can ask."""

from pentacade.engine.packs.fields import Change, Count, Id, Many, Model, Times
from pentacade.games.womon.schema.ids import PersonId, SpeciesId, SpellId, TopicId, TreatId


class Effect(Model):
    energy: Change = 0
    groats: Change = 0
    skill: dict[TopicId, Count] = {}
    """Points of practice."""
    treats: dict[TreatId, Count] = {}
    scroll: Many[SpellId] = ()
    scrolls: Times = 0
    """So many more, of any spell."""
    spells: Count = 0
    """So many of the spells that are still to be learned, in the pack's order."""
    books: Times = 0
    """So many of the books that are still to be had."""
    facts: Times = 0
    """So many tastes of wild monsters, for the bestiary."""
    rumours: Count = 0
    """The same, of the monster that is to be tamed in the trial."""
    training: Count = 0
    """Points of practice for each monster in the party."""
    bond: dict[PersonId, Change] = {}
    """What people think of the player."""
    company: Change = 0
    """The same, for all who are there."""
    mood: dict[PersonId, Change] = {}
    ties: Many[tuple[PersonId, PersonId, Change]] = ()
    """What two people think of each other."""
    set: Many[Id] = ()


NOTHING = Effect.model_construct()


class Condition(Model):
    """True when all of its parts are. Each figure is the least that will do."""

    day: Count = 0
    flag: Many[Id] = ()
    not_flag: Many[Id] = ()
    tamed: Count = 0
    monster: Many[SpeciesId] = ()
    """Each must have been tamed."""
    level: dict[TopicId, Count] = {}
    spells: Count = 0
    """Known by heart."""
    friends: Count = 0
    bond: dict[PersonId, Change] = {}
    partner: bool = False
    marks: Count = 0
    """In the trial."""


ALWAYS = Condition.model_construct()
