"""The frame of a term: arriving, the days going by, and leaving."""

from pentacade.engine.packs.fields import (
    Entry,
    Id,
    Line,
    Model,
    Name,
    NamedById,
    Positive,
    Some,
    Text,
)
from pentacade.games.womon.schema.effects import ALWAYS, NOTHING, Condition, Effect
from pentacade.games.womon.schema.ids import SpeciesId
from pentacade.games.womon.schema.people import AboutSomeone
from pentacade.games.womon.schema.talk import Because, Motive

AboutAMonster = AboutSomeone


class Past(NamedById):
    """What the player did before."""

    about: Line
    say: Text
    gives: Effect


class Sight(NamedById):
    """Someone or something that is only spoken of, for a player who asks."""

    about: Line


class Trial(Model):
    champion: SpeciesId
    beast: SpeciesId
    """Its tastes are drawn afresh for each term."""
    opening: Text
    bout_won: Text
    bout_lost: Text
    nearly: Text
    """The beast has gone untamed."""


class Review(Model):
    """Word on how the player is doing. Of those for a day, the first whose condition holds."""

    id: str
    day: Positive
    when: Condition = ALWAYS
    text: Text
    then: Effect = NOTHING


class Ending(Entry):
    """The first whose condition holds is the one."""

    passes: bool = False
    when: Condition = ALWAYS
    text: Text


class Asides(Model):
    """The narrator's lines for whatever happens often."""

    sleep: Some[Line]
    nap: Some[Line]
    too_tired: Some[Line]
    listening: AboutSomeone
    chatting: AboutSomeone = ("You pass the time of day with {name}.",)
    confiding: AboutSomeone
    flirting: AboutSomeone
    prying: AboutSomeone
    """For a heart-to-heart that fails."""
    caught: AboutSomeone
    fizzle: Some[Line]
    soothed: AboutAMonster
    romped: AboutAMonster
    admired: AboutAMonster
    misread: AboutAMonster
    enjoys: AboutAMonster
    nibbles: AboutAMonster
    sated: AboutAMonster
    snaps: AboutAMonster
    you_strike: Some[Line] = ("You strike.",)
    ally_strikes: AboutSomeone = ("{name} strikes.",)
    """Of a tamed monster or the partner."""
    yields: AboutAMonster


class Story(Model):
    intro: Some[Text]
    """Its pages."""
    names: Some[Name]
    start: Effect
    first_plan: tuple[Id, Id, Id]
    bulletins: Some[Text]
    """One for each morning."""
    trial: Trial
    asides: Asides
    because: dict[Motive, Some[Because]]
    """How people explain themselves."""
